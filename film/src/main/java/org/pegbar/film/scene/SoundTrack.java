package org.pegbar.film.scene;

/**
 * A sound of the library, playing from a frame on.
 *
 * @param gain 1 leaves it as it is
 */
public record SoundTrack(int sound, int frame, double gain, boolean muted) {}
