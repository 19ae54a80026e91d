/**
 * Vector ink: strokes that are kept as paths, drawn with the brushes at any size, reshaped, cut and traced from
 * pictures.
 */
@NullMarked
package org.pegbar.cel.vector;

import org.jspecify.annotations.NullMarked;
