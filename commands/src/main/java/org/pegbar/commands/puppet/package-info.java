/**
 * Commands that make puppets and correct them: joints, limbs, outlines, props and swapped drawings.
 */
@NullMarked
package org.pegbar.commands.puppet;

import org.jspecify.annotations.NullMarked;
