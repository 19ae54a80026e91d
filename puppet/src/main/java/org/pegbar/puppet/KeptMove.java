package org.pegbar.puppet;

import java.util.List;
import java.util.Set;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Refusal;

/** A pose, or a clip of several, that is kept to use again. Its frames count from 0. */
public record KeptMove(List<Step> steps) {
    /** One of its keys. */
    public record Step(int frame, Stance stance, Ease ease) {}

    public KeptMove {
        steps = List.copyOf(steps);
        if (steps.isEmpty()) {
            throw new Refusal("there are no pose keys on those frames to keep");
        }
    }

    /** The joints that it turns. */
    public List<String> joints() {
        return steps.stream()
                .flatMap(step -> step.stance().bends().keySet().stream())
                .distinct()
                .toList();
    }

    /** Whether some bones have any of the joints that it turns, if it turns any. */
    public boolean suits(Armature armature) {
        Set<String> tangents = armature.place(Stance.REST).tangents().keySet();
        return joints().isEmpty()
                || joints().stream()
                        .anyMatch(joint -> armature.indexOf(joint) != Armature.NONE || tangents.contains(joint));
    }

    public Stance first() {
        return steps.getFirst().stance();
    }
}
