/**
 * The Board panel: a board's wiring, set by pointing at a diagram, and the connection that mirrors the canvas on it.
 */
@NullMarked
package org.pegbar.studio.board;

import org.jspecify.annotations.NullMarked;
