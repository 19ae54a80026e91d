package org.pegbar.puppet;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Point;
import org.pegbar.timing.Refusal;

/**
 * All that was added to a puppet by hand.
 *
 * @param person whether the puppet has a person's skeleton, on which its drawn bones hang
 * @param bones parents first
 * @param rules by joint
 * @param actsKeys whether its pose keys are acted
 */
public record Rigging(
        boolean person,
        List<DrawnBone> bones,
        Map<String, JointRule> rules,
        Map<String, KeptMove> moves,
        Map<String, PoseDial> dials,
        boolean actsKeys) {
    /** A person's skeleton and no more. */
    public static final Rigging NONE = new Rigging(true, List.of(), Map.of(), Map.of(), Map.of(), false);

    /** The joint where the first bone starts, in a rig that is not a person. Pulling it moves the whole rig. */
    public static final String ROOT = "root";

    private static final int MOST_BONES = 200;

    public Rigging {
        bones = List.copyOf(bones);
        rules = Collections.unmodifiableMap(new TreeMap<>(rules));
        moves = Collections.unmodifiableMap(new TreeMap<>(moves));
        dials = Collections.unmodifiableMap(new TreeMap<>(dials));
        if (bones.size() > MOST_BONES) {
            throw new Refusal("a puppet has at most " + MOST_BONES + " drawn bones, not " + bones.size());
        }
        if (bones.isEmpty() && !person) {
            throw new Refusal("a rig needs at least one bone; delete its layer to start again");
        }
    }

    public JointRule rule(String joint) {
        return rules.getOrDefault(joint, JointRule.FREE);
    }

    public boolean isDrawn(String joint) {
        return bones.stream().anyMatch(bone -> bone.name().equals(joint));
    }

    public Rigging actingKeys(boolean acts) {
        return new Rigging(person, bones, rules, moves, dials, acts);
    }

    /** How long its springs go on swinging once it has stopped. */
    public int swingingFrames() {
        return BoneSprings.SWINGS
                * rules.values().stream()
                        .mapToInt(JointRule::springFrames)
                        .max()
                        .orElse(0);
    }

    /** A stance with no bone past its limits. */
    public Stance limited(Stance stance) {
        Stance limited = stance;
        for (Map.Entry<String, JointRule> rule : rules.entrySet()) {
            double degrees = stance.bend(rule.getKey()).degrees();
            double excess = degrees - rule.getValue().limited(degrees);
            limited = excess == 0 ? limited : limited.turned(rule.getKey(), -excess);
        }
        return limited;
    }

    public Rigging withBones(List<DrawnBone> changed) {
        return new Rigging(person, changed, rules, moves, dials, actsKeys);
    }

    Rigging moved(UnaryOperator<Point> move) {
        return withBones(bones.stream().map(bone -> bone.moved(move)).toList());
    }

    /** Without some bones and their rules. */
    Rigging without(Set<String> gone) {
        Map<String, JointRule> kept = new HashMap<>(rules);
        kept.keySet().removeAll(gone);
        return new Rigging(
                person,
                bones.stream().filter(bone -> !gone.contains(bone.name())).toList(),
                kept,
                moves,
                dials,
                actsKeys);
    }

    public Rigging with(String joint, JointRule rule) {
        return new Rigging(person, bones, put(rules, joint, rule), moves, dials, actsKeys);
    }

    public Rigging with(String name, KeptMove move) {
        return new Rigging(person, bones, rules, put(moves, name, move), dials, actsKeys);
    }

    public Rigging with(String name, PoseDial dial) {
        return new Rigging(person, bones, rules, moves, put(dials, name, dial), actsKeys);
    }

    public Rigging withoutMove(String name) {
        Map<String, KeptMove> kept = new HashMap<>(moves);
        kept.remove(name);
        return new Rigging(person, bones, rules, kept, dials, actsKeys);
    }

    public Rigging withoutDial(String name) {
        Map<String, PoseDial> kept = new HashMap<>(dials);
        kept.remove(name);
        return new Rigging(person, bones, rules, moves, kept, actsKeys);
    }

    private static <T> Map<String, T> put(Map<String, T> all, String name, T value) {
        Map<String, T> changed = new HashMap<>(all);
        changed.put(name, value);
        return changed;
    }
}
