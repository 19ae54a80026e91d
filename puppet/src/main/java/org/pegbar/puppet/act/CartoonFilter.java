package org.pegbar.puppet.act;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Posing;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.timing.FrameRate;

/**
 * Acts the keys of bones that are no part of a person, and so mean nothing to the stages of augmentation. Each bone, and a rig's
 * root, is pushed away from where it is about to be and from where it has just been, as in Wang and others' cartoon animation
 * filter (2006). Then every bone but the spine's is dragged by the one that carries it, and swings on until it settles.
 */
final class CartoonFilter {
    /** How far ahead a wind-up looks, and how long a settle lasts. */
    private static final double WINDOW_SECONDS = 0.25;

    private static final int SAMPLES = 6;
    private static final double WIND_UP = 0.8;
    private static final double OVERSHOOT = 0.45;

    /** The most that the root is moved, in the puppet's heights, however far it is about to go. */
    private static final double FURTHEST = 0.15;

    private static final double WIDEST_DEGREES = 40;
    private static final double SWING_SECONDS = 0.36;

    /** Each bone of a chain swings the next, so looser springs would have a long neck flail. */
    private static final double DAMPING = 0.55;

    private static final double DRAG = 0.5;

    /** A pinned joint counts as held within this share of the puppet's height. */
    private static final double SLIP = 0.001;

    private static final int HALVINGS = 8;

    private final Puppet puppet;
    private final Armature armature;
    private final Posing posing;
    private final Acting acting;
    private final FrameRate rate;
    private final Set<String> joints = new HashSet<>();

    /** Takes the bones of a puppet that pass a test, but not those that bear it on its feet or reach a pinned joint. */
    CartoonFilter(Puppet puppet, Predicate<String> wanted, Acting acting, FrameRate rate) {
        this.puppet = puppet;
        this.acting = acting;
        this.rate = rate;
        armature = new Armature(puppet);
        posing = new Posing(puppet);
        List<Armature.Link> links = armature.links();
        Set<String> legs = links.stream()
                .filter(link ->
                        armature.kindOf(link).filter(Appendage.Kind::isLeg).isPresent())
                .map(Armature.Link::name)
                .collect(Collectors.toSet());
        for (int index = 0; index < links.size(); index++) {
            if (wanted.test(links.get(index).name()) && Collections.disjoint(armature.branch(index), legs)) {
                joints.add(links.get(index).name());
            }
        }
        pins().forEach(pin -> armature.chain(pin)
                .forEach(link -> joints.remove(links.get(link).name())));
    }

    /** What the acting adds to each of some stances in turn. */
    List<Stance> added(List<Stance> keyed) {
        Map<String, double[]> paths = new HashMap<>();
        joints.forEach(joint -> paths.put(joint, path(keyed, joint)));
        double[] travels = keyed.stream().mapToDouble(Stance::travel).toArray();
        double[] lifts = keyed.stream().mapToDouble(Stance::lift).toArray();
        double furthest = puppet.byHand().person() ? 0 : FURTHEST;
        Set<Armature.Link> dragged =
                armature.links().stream().filter(this::isDragged).collect(Collectors.toSet());
        SecondaryAction overlap = new SecondaryAction(
                armature,
                dragged::contains,
                () -> Spring.bouncy(SWING_SECONDS * acting.style().slowness(), DAMPING));
        List<Stance> added = new ArrayList<>();
        for (Stance stance : keyed) {
            int frame = added.size();
            Map<String, Stance.Bend> bends = new HashMap<>();
            paths.forEach((joint, path) ->
                    bends.put(joint, new Stance.Bend(Ramp.limit(push(path, frame), WIDEST_DEGREES), 1, 0)));
            Stance pushed = held(
                    stance,
                    new Stance(
                            Ramp.limit(push(travels, frame), furthest),
                            Ramp.limit(push(lifts, frame), furthest),
                            1,
                            1,
                            bends,
                            Map.of()));
            added.add(overlap.swing(pushed, rate.seconds(1), DRAG * Math.min(1.5, acting.strengthOf(Principle.OVERLAP)))
                    .minus(stance));
        }
        return added;
    }

    /** A bone with a spring of its own swings by that, and one that carries a pinned joint must not. */
    private boolean isDragged(Armature.Link link) {
        int index = armature.indexOf(link.name());
        return joints.contains(link.name())
                && !(link.bone().trunk()
                        && (link.parent() == Armature.NONE
                                || armature.curveOf(index).isEmpty()))
                && armature.branch(index).stream()
                        .map(puppet.byHand()::rule)
                        .noneMatch(rule -> rule.pinned() || rule.springFrames() > 0);
    }

    /** A stance with as much of a push added as leaves its pinned joints within reach. */
    private Stance held(Stance keyed, Stance push) {
        Armature.Placing wanted = armature.place(keyed);
        Stance held = keyed;
        double share = 0;
        for (int halving = 0; halving <= HALVINGS && share < 1; halving++) {
            double tried = share + 1.0 / (1 << halving);
            Stance pushed = posing.pinnedAs(keyed.plus(Stance.REST.towards(push, tried)), keyed);
            Armature.Placing placing = armature.place(pushed);
            if (pins().allMatch(pin -> placing.end(pin).distanceTo(wanted.end(pin)) < SLIP * armature.height())) {
                held = pushed;
                share = tried;
            }
        }
        return held;
    }

    private IntStream pins() {
        return IntStream.range(0, armature.links().size())
                .filter(link ->
                        puppet.byHand().rule(armature.links().get(link).name()).pinned());
    }

    /** A bone's turn on each frame, with no jump where it passes a half turn. */
    private static double[] path(List<Stance> stances, String joint) {
        double[] path = new double[stances.size()];
        for (int at = 1; at < path.length; at++) {
            path[at] = path[at - 1]
                    + Math.IEEEremainder(
                            stances.get(at).bend(joint).degrees()
                                    - stances.get(at - 1).bend(joint).degrees(),
                            360);
        }
        return path;
    }

    /** How far a value is pushed from its path on a frame. */
    private double push(double[] path, int frame) {
        double now = sample(path, frame);
        double coming = 0;
        double gone = 0;
        for (int step = 1; step <= SAMPLES; step++) {
            double weight = 2.0 * (SAMPLES + 1 - step) / (SAMPLES * (SAMPLES + 1));
            double apart = rate.frames(WINDOW_SECONDS * step / SAMPLES);
            coming += weight * (sample(path, frame + apart) - now);
            gone += weight * (sample(path, frame - apart) - now);
        }
        return -WIND_UP * acting.strengthOf(Principle.ANTICIPATION) * coming
                - OVERSHOOT * acting.strengthOf(Principle.WEIGHT) * gone;
    }

    /** The first and last frames are held. */
    private static double sample(double[] path, double frame) {
        double within = Math.clamp(frame, 0, path.length - 1);
        int before = (int) within;
        return path[before] + (path[Math.min(before + 1, path.length - 1)] - path[before]) * (within - before);
    }
}
