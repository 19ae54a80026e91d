/**
 * Commands that draw on a layer: brush strokes, lines, curves and shapes.
 */
@NullMarked
package org.pegbar.commands.draw;

import org.jspecify.annotations.NullMarked;
