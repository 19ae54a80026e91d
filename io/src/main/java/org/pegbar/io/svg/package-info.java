/**
 * Reads the shapes of an SVG as vector strokes, and writes strokes as SVG.
 */
@NullMarked
package org.pegbar.io.svg;

import org.jspecify.annotations.NullMarked;
