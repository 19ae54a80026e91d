/** Has a puppet's face and hands follow a player's, by choosing among the drawings of its parts by their names. */
@NullMarked
package org.pegbar.film.face;

import org.jspecify.annotations.NullMarked;
