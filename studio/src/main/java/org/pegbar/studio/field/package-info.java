/**
 * The field on the canvas: its guide and peg bar, choosing its size, and the lines between its sections.
 */
@NullMarked
package org.pegbar.studio.field;

import org.jspecify.annotations.NullMarked;
