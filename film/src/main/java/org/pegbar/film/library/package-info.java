/**
 * What scenes are made from: drawings, palettes and sounds, each kept once and referred to by number.
 */
@NullMarked
package org.pegbar.film.library;

import org.jspecify.annotations.NullMarked;
