/**
 * The Combine panel: every layer's sections as a table of pictures, to copy by dragging, and to mesh and reverse by
 * pointing.
 */
@NullMarked
package org.pegbar.studio.rework;

import org.jspecify.annotations.NullMarked;
