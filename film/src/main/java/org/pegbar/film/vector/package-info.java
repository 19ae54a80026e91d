/**
 * Puts vector strokes on a layer's drawings, and changes the ones that are there.
 */
@NullMarked
package org.pegbar.film.vector;

import org.jspecify.annotations.NullMarked;
