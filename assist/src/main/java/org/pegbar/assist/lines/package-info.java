/**
 * Tells a picture's ink from its paint, finds the centre lines of the ink, traces them to vector strokes, and measures
 * how well other lines fit them.
 */
@NullMarked
package org.pegbar.assist.lines;

import org.jspecify.annotations.NullMarked;
