/**
 * Lays live in-betweens out on the x-sheet, and lays them out again when the frames between their keys change. Keeps
 * their matches, hints, arcs and loops in step with the keys.
 */
@NullMarked
package org.pegbar.film.inbetween;

import org.jspecify.annotations.NullMarked;
