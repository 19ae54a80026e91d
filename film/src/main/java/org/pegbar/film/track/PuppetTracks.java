package org.pegbar.film.track;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Memo;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.BoneSprings;
import org.pegbar.puppet.Facing;
import org.pegbar.puppet.GroundCollision;
import org.pegbar.puppet.JointRule;
import org.pegbar.puppet.Posing;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Rigging;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.ActedKeys;
import org.pegbar.puppet.act.PoseKey;
import org.pegbar.puppet.act.Role;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;

/** A layer's tracks as its puppet reads them: pose keys, or a take in their place, and the swaps of each part. */
public record PuppetTracks(Tracks tracks) {
    /** The property whose keys are stances. */
    public static final String POSE = "pose";

    /** The property that says how many seconds into its take the puppet is. */
    public static final String TAKE = "take";

    /** The property that says by how many degrees the head nods, on top of its pose or take. */
    public static final String NOD = "nod";

    private static final String SWAP = "swap-";
    private static final long BYTES_A_BONE = 150;

    /** Where the bones would be without their springs. Every frame asks for the same ones as the frame before, and one more. */
    private static final Memo<Moment, Armature.Placing> STIFF =
            new Memo<>(placing -> BYTES_A_BONE * placing.bones().size());

    /** A role and its tracks are told apart by identity, since comparing them would take longer than placing the bones. */
    private record Moment(Role role, Tracks tracks, int frame) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(Object other) {
            return other instanceof Moment that && role == that.role && tracks == that.tracks && frame == that.frame;
        }

        @Override
        public int hashCode() {
            return Objects.hash(System.identityHashCode(role), System.identityHashCode(tracks), frame);
        }
    }

    /** The property that says which of a part's drawings shows. */
    public static String swap(String part) {
        return SWAP + part;
    }

    /** The stance on a frame, on the role's ones or twos, if the layer stands still. */
    public Stance stance(Role role, int frame) {
        return stance(role, frame, Journey.onTheSpot(frame));
    }

    /** The same, at the end of a journey. */
    public Stance stance(Role role, int frame, Journey journey) {
        RigTracks added = new RigTracks(tracks);
        Rigging rigging = role.puppet().byHand();
        int beat = frame - (frame - 1) % role.step();
        Stance keyed = bare(role, frame);
        Stance body = acted(role)
                .map(acted -> new GroundCollision(role.puppet()).under(acted.over(keyed, beat)))
                .orElse(keyed);
        Stance stance =
                added.over(new OverdubTracks(tracks).over(nodding(body, role, frame), role, frame), role, frame);
        if (rigging.swingingFrames() > 0) {
            stance = rigging.limited(stance.plus(swing(role, journey, frame - beat)));
        }
        return added.stacked(stance, role.puppet(), frame);
    }

    /** What the springs added so many frames before a journey's end. Earlier places are given as they lie on the layer then. */
    private Stance swing(Role role, Journey journey, int held) {
        RigTracks added = new RigTracks(tracks);
        Role onOnes = role.withStep(1);
        Armature armature = new Armature(role.puppet());
        Affine now = journey.carried().apply(held);
        return new BoneSprings(armature, role.puppet().byHand()).swing(ago -> {
            int frame = journey.shown().applyAsInt(held + ago);
            Armature.Placing stiff = STIFF.draft(
                    new Moment(role, tracks, frame),
                    () -> armature.place(added.over(body(onOnes, frame, UnaryOperator.identity()), onOnes, frame)));
            Affine then = journey.carried().apply(held + ago);
            return then.equals(now) || now.determinant() == 0 ? stiff : stiff.moved(then.then(now.inverse()));
        });
    }

    /** What the role has stored of the acting of these pose keys, if it acts them. */
    public Optional<ActedKeys> acted(Role role) {
        return hasTake()
                ? Optional.empty()
                : role.actedKeys().stream()
                        .filter(acted -> acted.keys().equals(poseKeys()))
                        .findFirst();
    }

    /** The {@link #stance} without what {@link RigTracks}, {@link OverdubTracks}, springs, nods and the acting of keys add. */
    public Stance bare(Role role, int frame) {
        return body(role, frame, posed -> new GroundCollision(role.puppet()).under(posed))
                .withVariants(variantsOn(frame));
    }

    private Stance nodding(Stance body, Role role, int frame) {
        double nod = tracks.get(NOD).number(frame, 0) * (role.puppet().facing() == Facing.LEFT ? -1 : 1);
        return nod == 0 ? body : body.turned(Armature.HEAD, nod);
    }

    private Stance body(Role role, int frame, UnaryOperator<Stance> grounding) {
        return role.acted()
                .filter(_ -> hasTake())
                .map(acted -> acted.at(secondsOn(frame, role.step())))
                .orElseGet(() -> grounding.apply(posed(role, frame)));
    }

    public boolean hasTake() {
        return !tracks.get(TAKE).isEmpty();
    }

    /** How far into its take it is on a frame. Each stretch of the take keeps the beat that it began on. */
    public double secondsOn(int frame, int step) {
        return secondsOn(tracks.get(TAKE), frame, step);
    }

    static double secondsOn(Track take, int frame, int step) {
        int index = take.indexOn(frame);
        if (index < 0) {
            return take.number(frame, 0);
        }
        Track.Key latest = take.keys().get(index);
        boolean ended = index > 0
                && (latest.ease().equals(Ease.HOLD) || index == take.keys().size() - 1)
                && !take.keys().get(index - 1).ease().equals(Ease.HOLD);
        int start = ended ? take.keys().get(index - 1).frame() : latest.frame();
        int shown = ended ? latest.frame() : frame;
        return take.number(shown - (shown - start) % step, 0);
    }

    /** The stance that the pose keys alone come to on a frame. */
    public Stance posed(Role role, int frame) {
        Track pose = tracks.get(POSE);
        int index = pose.indexOn(frame);
        if (index < 0
                || index == pose.keys().size() - 1
                || role.puppet().byHand().rules().values().stream().noneMatch(JointRule::pinned)) {
            return stanceOf(pose, frame, role.step());
        }
        Track.Key from = pose.keys().get(index);
        int until = pose.keys().get(index + 1).frame();
        double time = (shownOn(pose, frame, role.step()) - from.frame()) / (double) (until - from.frame());
        return new Posing(role.puppet())
                .between(
                        stanceOf(pose, from.frame(), 1),
                        stanceOf(pose, until, 1),
                        from.ease().progress(time));
    }

    /** The frame whose value shows, on ones or twos. A key is always shown, on whatever frame it lies. */
    static int shownOn(Track track, int frame, int step) {
        int index = track.indexOn(frame);
        return Math.max(
                frame - (frame - 1) % step,
                index < 0 ? 1 : track.keys().get(index).frame());
    }

    static Stance stanceOf(Track track, int frame, int step) {
        return track.at(shownOn(track, frame, step)).orElse(null) instanceof Value.Standing(Stance stance)
                ? stance
                : Stance.REST;
    }

    /** The drawings that parts have been swapped to on a frame. */
    public Map<String, String> variantsOn(int frame) {
        Map<String, String> variants = new HashMap<>();
        tracks.byProperty().forEach((property, track) -> {
            if (property.startsWith(SWAP) && track.at(frame).orElseThrow() instanceof Value.Choice(String name)) {
                variants.put(property.substring(SWAP.length()), name);
            }
        });
        return variants;
    }

    /** The last frame on which the puppet changes. */
    public int lastFrame() {
        Tracks heeded = hasTake() ? tracks.with(POSE, Track.NONE) : tracks;
        return Math.max(
                1,
                heeded.all()
                        .filter(Track::drawn)
                        .mapToInt(Track::lastFrame)
                        .max()
                        .orElse(1));
    }

    public List<PoseKey> poseKeys() {
        return tracks.get(POSE).keys().stream()
                .flatMap(key -> key.value() instanceof Value.Standing(Stance stance)
                        ? Stream.of(new PoseKey(key.frame(), stance, key.ease()))
                        : Stream.empty())
                .toList();
    }

    /** Moved by pose keys, with these among them, and no longer by a take. */
    public Tracks posing(List<PoseKey> keys) {
        List<Track.Key> more = keys.stream()
                .map(key -> new Track.Key(key.frame(), new Value.Standing(key.stance()), key.ease()))
                .toList();
        return tracks.with(TAKE, Track.NONE).change(POSE, pose -> pose.withAll(more));
    }

    /** With a part's drawing on some frames. Afterwards it goes back to what it showed, unless they have no end. */
    public Tracks showing(PuppetPart part, String variant, Frames frames) {
        return tracks.change(swap(part.name()), track -> {
            Track old = track.isEmpty()
                    ? track.with(choice(1, part.variants().getFirst().name()))
                    : track;
            return old.cutAt(IntStream.of(frames.last() + 1)).without(frames).with(choice(frames.first(), variant));
        });
    }

    /** The frames from one on, up to a part's next swap. */
    public Frames untilNextSwap(PuppetPart part, int frame) {
        Track swaps = tracks.get(swap(part.name()));
        int next = swaps.indexOn(frame) + 1;
        return new Frames(
                frame, next < swaps.keys().size() ? swaps.keys().get(next).frame() - 1 : Frames.LIMIT);
    }

    private static Track.Key choice(int frame, String variant) {
        return new Track.Key(frame, new Value.Choice(variant), Ease.HOLD);
    }
}
