package org.pegbar.film.track;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.PoseDial;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Rigging;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.feature.FaceDial;
import org.pegbar.timing.ChoiceNames;

/** The tracks that add to a puppet's pose or take without changing it: adjustments, dials and drawing order. */
public record RigTracks(Tracks tracks) {
    /** The property whose keys are differences, which are added to the pose or the take. */
    public static final String ADJUST = "adjust";

    private static final String DIAL = "dial-";
    private static final String ORDER = "order-";

    /** Where a bone, and all that hangs on it, is drawn among the puppet's parts. */
    public enum Stacking {
        BEHIND,
        DRAWN,
        FRONT;

        @Override
        public String toString() {
            return ChoiceNames.of(this);
        }
    }

    /** The property that says where a dial stands. */
    public static String dial(String name) {
        return DIAL + name;
    }

    /** The property that holds a bone's {@link Stacking}. */
    public static String order(String joint) {
        return ORDER + joint;
    }

    /** A stance with these tracks and the puppet's limits applied. A dial with no keys follows the stance's face. */
    Stance over(Stance body, Role role, int frame) {
        Stance stance = tracks.get(ADJUST).isEmpty() ? body : body.plus(adjustment(frame, role.step()));
        Rigging rigging = role.puppet().byHand();
        for (Map.Entry<String, PoseDial> dial : rigging.dials().entrySet()) {
            Track keys = tracks.get(dial(dial.getKey()));
            double acted = body.drawnFace()
                    .map(face -> FaceDial.setting(dial.getKey(), face))
                    .orElse(0.0);
            stance = dial.getValue().over(stance, keys.number(PuppetTracks.shownOn(keys, frame, role.step()), acted));
        }
        return rigging.limited(stance);
    }

    /** What is added on a frame. */
    public Stance adjustment(int frame, int step) {
        return PuppetTracks.stanceOf(tracks.get(ADJUST), frame, step);
    }

    /** Parents come first, so a hand can be in front while its arm is behind. */
    Stance stacked(Stance stance, Puppet puppet, int frame) {
        if (tracks.byProperty().keySet().stream().noneMatch(property -> property.startsWith(ORDER))) {
            return stance;
        }
        Armature armature = new Armature(puppet);
        Stance stacked = stance;
        for (int link = 0; link < armature.links().size(); link++) {
            Stacking place = stacking(armature.links().get(link).name(), frame);
            for (String joint : place == Stacking.DRAWN ? Set.<String>of() : armature.branch(link)) {
                Stance.Bend bend = stance.bend(joint);
                stacked = stacked.with(
                        joint, new Stance.Bend(bend.degrees(), bend.length(), place == Stacking.FRONT ? 1 : -1));
            }
        }
        return stacked;
    }

    public Stacking stacking(String joint, int frame) {
        Optional<Value> keyed = tracks.get(order(joint)).at(frame);
        return Arrays.stream(Stacking.values())
                .filter(place -> keyed.equals(Optional.of(new Value.Choice(place.toString()))))
                .findFirst()
                .orElse(Stacking.DRAWN);
    }
}
