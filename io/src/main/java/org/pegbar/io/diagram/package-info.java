/**
 * Drawings that explain: spacing charts and verdicts as lines, rings and labels, for the canvas and as PNG, SVG and
 * PDF.
 */
@NullMarked
package org.pegbar.io.diagram;

import org.jspecify.annotations.NullMarked;
