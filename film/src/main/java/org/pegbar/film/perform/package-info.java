/**
 * Puts puppets into scenes: makes them from drawings and cut-out parts, works out their layers from their roles, and
 * bakes them.
 */
@NullMarked
package org.pegbar.film.perform;

import org.jspecify.annotations.NullMarked;
