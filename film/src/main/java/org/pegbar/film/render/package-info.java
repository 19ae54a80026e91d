/**
 * The one renderer, for the canvas, playback, exports and boards: it turns scenes into plans and mixes their sound.
 */
@NullMarked
package org.pegbar.film.render;

import org.jspecify.annotations.NullMarked;
