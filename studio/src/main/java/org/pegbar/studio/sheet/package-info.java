/**
 * The timeline and the x-sheet: one view of a scene's tracks and frames, laid across or down.
 */
@NullMarked
package org.pegbar.studio.sheet;

import org.jspecify.annotations.NullMarked;
