/**
 * The tool that moves, turns and scales a peg or the camera on the canvas, and so sets its keys.
 */
@NullMarked
package org.pegbar.studio.peg;

import org.jspecify.annotations.NullMarked;
