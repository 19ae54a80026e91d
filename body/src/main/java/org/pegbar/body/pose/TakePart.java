package org.pegbar.body.pose;

import java.util.Set;
import org.pegbar.timing.ChoiceNames;

/** The parts of a performance that can be recorded and replaced apart. */
public enum TakePart {
    BODY,
    FACE,
    HANDS;

    public static final Set<TakePart> ALL = Set.of(values());

    public static TakePart parse(String text) {
        return ChoiceNames.parse(text, values(), "part of a take");
    }

    @Override
    public String toString() {
        return ChoiceNames.of(this);
    }
}
