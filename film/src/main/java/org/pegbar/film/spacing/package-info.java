/**
 * Spacing in a scene: charts laid along a path, moves put on pegs, the subject of a layer, and the fixes that a
 * verdict calls for.
 */
@NullMarked
package org.pegbar.film.spacing;

import org.jspecify.annotations.NullMarked;
