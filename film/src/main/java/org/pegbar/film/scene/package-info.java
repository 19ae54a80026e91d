/**
 * A scene: its field, its layers with their columns of exposures, the pegs that move them, its camera and its sound
 * tracks. All of it is immutable.
 */
@NullMarked
package org.pegbar.film.scene;

import org.jspecify.annotations.NullMarked;
