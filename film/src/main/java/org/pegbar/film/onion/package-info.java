/**
 * The light table: the drawings before and after the one in hand, for onion skins, flipping and shift-and-trace.
 */
@NullMarked
package org.pegbar.film.onion;

import org.jspecify.annotations.NullMarked;
