/**
 * Brushes as data, the stroke in progress that lays one on a cel, and the paths of lines, curves and shapes.
 */
@NullMarked
package org.pegbar.cel.brush;

import org.jspecify.annotations.NullMarked;
