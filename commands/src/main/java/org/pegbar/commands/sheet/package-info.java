/**
 * The commands of the x-sheet: which drawing shows on which frame, marks and notes, and where sounds and keys fall.
 */
@NullMarked
package org.pegbar.commands.sheet;

import org.jspecify.annotations.NullMarked;
