/**
 * Vector ink in the window: the tool that picks and changes strokes, and the actions for tracing and SVG.
 */
@NullMarked
package org.pegbar.studio.vector;

import org.jspecify.annotations.NullMarked;
