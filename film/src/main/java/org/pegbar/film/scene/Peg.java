package org.pegbar.film.scene;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.film.effect.Applied;
import org.pegbar.film.effect.EffectStack;
import org.pegbar.film.track.TimeMap;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Tracks;
import org.pegbar.film.track.Value;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/**
 * What animates a layer, a group or the camera: its tracks of keys, and its pans. Those tracks that are {@link Channel}s
 * add up with the pans: it scales, skews and turns about its pivot, then moves.
 *
 * @param parent the name of the scene's peg that this one hangs on
 * @param step 2 to move on twos, and so on
 * @param effects those of a layer, a group or the camera, whose keys are among the tracks
 */
public record Peg(
        Optional<String> parent, Point pivot, Tracks tracks, List<Pan> pans, int step, List<Applied> effects) {
    public Peg {
        effects = List.copyOf(effects);
        if (step < 1) {
            throw new Refusal("a peg moves on ones, twos or more, not on " + step);
        }
        pans = List.copyOf(pans);
    }

    /** A peg with no effects. */
    public Peg(Optional<String> parent, Point pivot, Tracks tracks, List<Pan> pans, int step) {
        this(parent, pivot, tracks, pans, step, List.of());
    }

    /** A peg on which only channels are keyed. */
    public Peg(Optional<String> parent, Point pivot, Map<Channel, Curve> curves, List<Pan> pans, int step) {
        this(
                parent,
                pivot,
                new Tracks(curves.entrySet().stream()
                        .collect(Collectors.toMap(
                                keyed -> keyed.getKey().property(), keyed -> Track.of(keyed.getValue())))),
                pans,
                step);
    }

    /** A peg that does not move. */
    public static Peg at(Point pivot) {
        return new Peg(Optional.empty(), pivot, Map.of(), List.of(), 1);
    }

    public EffectStack stack() {
        return new EffectStack(effects, tracks);
    }

    /** {@code changed} has come from this peg's {@link #stack}, and so has all its tracks. */
    public Peg withStack(EffectStack changed) {
        return new Peg(parent, pivot, changed.tracks(), pans, step, changed.effects());
    }

    /** Without its effects and their keys. */
    public Peg withoutEffects() {
        return effects.isEmpty() ? this : withStack(stack().without(_ -> true));
    }

    public Curve curve(Channel channel) {
        return tracks.get(channel.property()).curve();
    }

    /** The names of the channels, and then of whatever else it has keys for. */
    public List<String> properties() {
        return Stream.concat(
                        Arrays.stream(Channel.values()).map(Channel::property), tracks.byProperty().keySet().stream())
                .distinct()
                .toList();
    }

    /** The curves of those channels that have keys. */
    public Map<Channel, Curve> curves() {
        Map<Channel, Curve> curves = new EnumMap<>(Channel.class);
        Arrays.stream(Channel.values()).forEach(channel -> curves.put(channel, curve(channel)));
        curves.values().removeIf(Curve.NONE::equals);
        return curves;
    }

    /** A channel's keyed value on a frame, pans aside. */
    public double value(Channel channel, double frame) {
        return tracks.get(channel.property()).number(stepped(frame), channel.rest());
    }

    /** How far keys and pans together have moved it. */
    public Point offset(double frame) {
        Point offset = new Point(value(Channel.X, frame), value(Channel.Y, frame));
        for (Pan pan : pans) {
            offset = offset.plus(pan.offset(stepped(frame)));
        }
        return offset;
    }

    /** Where this peg alone puts things on a frame. */
    public Pose pose(double frame) {
        Affine transform = Affine.scale(value(Channel.SCALE_X, frame), value(Channel.SCALE_Y, frame))
                .then(Affine.skew(value(Channel.SKEW, frame)))
                .then(Affine.turn(value(Channel.ROTATION, frame)))
                .about(pivot)
                .then(Affine.shift(offset(frame)));
        return new Pose(transform, value(Channel.DEPTH, frame), Math.clamp(value(Channel.OPACITY, frame), 0, 1));
    }

    /** The last frame that has a key or ends a pan, or 0. A puppet's keys count through its column instead. */
    public int lastFrame() {
        int last = 0;
        for (Track track : tracks.byProperty().values()) {
            last = Math.max(last, track.drawn() ? 0 : track.lastFrame());
        }
        for (Pan pan : pans) {
            last = Math.max(last, pan.frames().openEnded() ? 0 : pan.frames().last());
        }
        return last;
    }

    /** The last frame on which it may move, turn or scale what hangs on it, or 0. */
    int lastMove() {
        int last = pans.stream().mapToInt(pan -> pan.frames().last()).max().orElse(0);
        for (Channel channel : Channel.values()) {
            Track track = tracks.get(channel.property());
            if (channel != Channel.OPACITY
                    && channel != Channel.DEPTH
                    && track.keys().size() > 1) {
                last = Math.max(last, track.lastFrame());
            }
        }
        return last == 0 ? 0 : (int) Math.min(Frames.LIMIT, (long) last + step - 1);
    }

    public Peg withCurve(Channel channel, Curve curve) {
        return withTracks(tracks.with(channel.property(), Track.of(curve)));
    }

    public Peg withKey(Channel channel, Curve.Key key) {
        return withTracks(tracks.change(
                channel.property(),
                track -> track.with(new Track.Key(key.frame(), new Value.Amount(key.value()), key.ease()))));
    }

    public Peg withTracks(Tracks changed) {
        return new Peg(parent, pivot, changed, pans, step, effects);
    }

    /** Without what moves it: its channels' keys, its pans and its parent. Its other tracks stay. */
    public Peg atRest() {
        Tracks others = tracks;
        for (Channel channel : Channel.values()) {
            others = others.with(channel.property(), Track.NONE);
        }
        return new Peg(Optional.empty(), pivot, others, List.of(), 1, effects);
    }

    /** With its keys and pans carried through an edit of time. */
    public Peg retimed(TimeMap map) {
        return new Peg(
                parent,
                pivot,
                tracks.changeAll((_, track) -> map.apply(track)),
                pans.stream().map(pan -> pan.retimed(map)).toList(),
                step,
                effects);
    }

    /** With a key on frame 1, unless the channel rests at that value anyway. */
    public Peg startingAt(Channel channel, double value) {
        return value == channel.rest() ? this : withKey(channel, new Curve.Key(1, value, Ease.EVEN));
    }

    /** Moved, and scaled evenly, from frame 1. */
    public Peg startingAt(Point offset, double scale) {
        return startingAt(Channel.X, offset.x())
                .startingAt(Channel.Y, offset.y())
                .startingAt(Channel.SCALE_X, scale)
                .startingAt(Channel.SCALE_Y, scale);
    }

    public Peg withParent(Optional<String> changed) {
        return new Peg(changed, pivot, tracks, pans, step, effects);
    }

    public Peg withPivot(Point changed) {
        return new Peg(parent, changed, tracks, pans, step, effects);
    }

    public Peg withPans(List<Pan> changed) {
        return new Peg(parent, pivot, tracks, changed, step, effects);
    }

    public Peg withStep(int changed) {
        return new Peg(parent, pivot, tracks, pans, changed, effects);
    }

    private double stepped(double frame) {
        return step == 1 ? frame : 1 + Math.floor((frame - 1) / step) * step;
    }

    /** Where a peg puts things on one frame. */
    public record Pose(Affine transform, double depth, double opacity) {
        /** The pose that changes nothing. */
        public static final Pose REST = new Pose(Affine.IDENTITY, 0, 1);

        /** This pose, carried by another. */
        public Pose on(Pose parent) {
            return new Pose(transform.then(parent.transform), depth + parent.depth, opacity * parent.opacity);
        }
    }
}
