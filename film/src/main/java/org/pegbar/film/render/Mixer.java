package org.pegbar.film.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.picture.Soundtrack;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Sound;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.SoundTrack;

/** Mixes the sound tracks of scenes that follow one another. A sound stops where its scene does, unless it runs on. */
final class Mixer implements Soundtrack {
    private final List<Cue> cues;

    private record Cue(Sound sound, long start, long end, float gain) {}

    private Mixer(List<Cue> cues) {
        this.cues = cues;
    }

    /** One scene's sound, from its first frame; empty if it has none. */
    static Optional<Soundtrack> of(Scene scene, Library library) {
        return of(
                List.of(scene), new long[] {0, scene.rate().ticks(scene.length(library), SAMPLES_PER_SECOND)}, library);
    }

    /** {@code edges} has the sample on which each scene starts, and then that on which the last one ends. */
    static Optional<Soundtrack> of(List<Scene> scenes, long[] edges, Library library) {
        List<Cue> cues = new ArrayList<>();
        for (int i = 0; i < scenes.size(); i++) {
            for (SoundTrack track : scenes.get(i).sounds()) {
                if (!track.muted()) {
                    long start = edges[i] + scenes.get(i).rate().ticks(track.frame() - 1, SAMPLES_PER_SECOND);
                    long end = edges[track.runsOn() ? scenes.size() : i + 1];
                    cues.add(new Cue(library.sounds().get(track.sound()), start, end, (float) track.gain()));
                }
            }
        }
        return cues.isEmpty() ? Optional.empty() : Optional.of(new Mixer(cues));
    }

    @Override
    public void read(long firstSample, short[] stereo) {
        float[] sums = new float[stereo.length];
        for (Cue cue : cues) {
            int heard = Math.clamp(cue.end() - firstSample, 0, stereo.length / 2);
            cue.sound().addTo(sums, firstSample - cue.start(), heard, cue.gain());
        }
        for (int i = 0; i < stereo.length; i++) {
            stereo[i] = (short) Math.clamp(Math.round(sums[i]), Short.MIN_VALUE, Short.MAX_VALUE);
        }
    }
}
