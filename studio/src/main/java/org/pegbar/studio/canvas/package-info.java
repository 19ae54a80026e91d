/**
 * The canvas: it draws the current frame off the UI thread, hands the mouse and pen to the current tool, and pans,
 * zooms, turns and mirrors the view.
 */
@NullMarked
package org.pegbar.studio.canvas;

import org.jspecify.annotations.NullMarked;
