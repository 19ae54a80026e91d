package org.pegbar.film.scene;

/**
 * A sound of the library, playing from a frame on.
 *
 * @param gain 1 leaves it as it is
 * @param runsOn whether it plays on through the scenes that follow, as music does, and so has no say in the length of its own
 */
public record SoundTrack(int sound, int frame, double gain, boolean muted, boolean runsOn) {
    /** One that stops where its scene does. */
    public SoundTrack(int sound, int frame, double gain, boolean muted) {
        this(sound, frame, gain, muted, false);
    }

    public SoundTrack withSound(int changed) {
        return new SoundTrack(changed, frame, gain, muted, runsOn);
    }

    public SoundTrack withFrame(int changed) {
        return new SoundTrack(sound, changed, gain, muted, runsOn);
    }
}
