/**
 * A board of lights: how its lamps are chained, what each is sent, and how a film is fitted to it.
 */
@NullMarked
package org.pegbar.film.board;

import org.jspecify.annotations.NullMarked;
