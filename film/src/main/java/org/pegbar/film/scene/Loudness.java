package org.pegbar.film.scene;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.pegbar.film.track.TimeMap;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Value;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/**
 * The keys of a sound's loudness. They are in the sound's own time, so they stay with it however it is moved or trimmed,
 * and whatever the rate of the scene that it is heard in.
 *
 * @param track its frames are ticks, and the first is at the start of the whole sound
 */
public record Loudness(Track track) {
    /** The most that a sound is made louder by. */
    public static final int MOST = 16;

    /** The usual frame rates divide this. A tick is also the time that a sudden change takes, which keeps it from clicking. */
    public static final int TICKS_A_SECOND = 120;

    public Loudness {
        if (track.isEmpty() || !track.numeric()) {
            throw new Refusal("a sound's loudness needs keys that are numbers");
        }
    }

    /** Empty if there are no keys. */
    public static Optional<Loudness> of(Track track) {
        return track.isEmpty() ? Optional.empty() : Optional.of(new Loudness(track));
    }

    /** A key so long into the sound. */
    public static Track.Key key(double seconds, double gain, Ease ease) {
        long tick = 1 + Math.round(seconds * TICKS_A_SECOND);
        if (tick > Frames.LIMIT) {
            throw new Refusal("loudness can be keyed only in the first " + Frames.LIMIT / TICKS_A_SECOND / 60
                    + " minutes of a sound");
        }
        return new Track.Key((int) tick, new Value.Amount(gain), ease);
    }

    /** How long into the sound a key is. */
    public static double seconds(Track.Key key) {
        return (key.frame() - 1.0) / TICKS_A_SECOND;
    }

    /** With time put in so long into the sound, or taken out from there if it is negative. Empty if no key is left. */
    public Optional<Loudness> spliced(double atSeconds, double addedSeconds) {
        long first = 1 + Math.round(atSeconds * TICKS_A_SECOND);
        long ticks = Math.round(Math.abs(addedSeconds) * TICKS_A_SECOND);
        if (ticks == 0 || first > track.keys().getLast().frame()) {
            return Optional.of(this);
        }
        Frames span = new Frames((int) first, (int) Math.min(Frames.LIMIT - 1, first + ticks - 1));
        return of((addedSeconds > 0 ? TimeMap.inserting(span) : TimeMap.removing(span)).apply(track));
    }

    /** The gain so long into the sound. */
    public double at(double seconds) {
        return reader().applyAsDouble(seconds);
    }

    /** The same for one thread that asks for every sample: it works the keys out only once a tick. */
    public DoubleUnaryOperator reader() {
        return new DoubleUnaryOperator() {
            private double tick = Double.NaN;
            private double first;
            private double next;

            @Override
            public double applyAsDouble(double seconds) {
                double now = 1 + seconds * TICKS_A_SECOND;
                if (Math.floor(now) != tick) {
                    tick = Math.floor(now);
                    first = onTick(tick);
                    next = onTick(tick + 1);
                }
                return first + (next - first) * (now - tick);
            }
        };
    }

    /** An ease may overshoot its keys. */
    private double onTick(double tick) {
        return Math.clamp(track.number(tick, 1), 0, MOST);
    }
}
