/**
 * The Time workspace: charts dragged out on the canvas, the scale, the stopwatch, the motion graph, and the check
 * that follows every stroke.
 */
@NullMarked
package org.pegbar.studio.time;

import org.jspecify.annotations.NullMarked;
