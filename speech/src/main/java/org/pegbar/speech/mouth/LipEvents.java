package org.pegbar.speech.mouth;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.speech.hearing.Heard;
import org.pegbar.speech.hearing.Phone;
import org.pegbar.speech.hearing.Steps;

/** Finds each moment at which the lips shut, or the lip touches the teeth, as a peak in the chance of those phones. */
final class LipEvents {
    private static final int APART_STEPS = 3;

    /** Both are under a half, since so brief a sound shares its steps with its neighbours. */
    private static final double SURE_OF_CLOSURE = 0.2;

    private static final double SURE_OF_BITE = 0.25;

    /** A closure or a bite, and the step on which it is surest. */
    record Event(Steps steps, int peak) {}

    private final Heard heard;

    LipEvents(Heard heard) {
        this.heard = heard;
    }

    List<Event> closures() {
        return peaks(Phone.SHUT, SURE_OF_CLOSURE);
    }

    List<Event> bites() {
        return peaks(Phone.BITTEN, SURE_OF_BITE);
    }

    private List<Event> peaks(List<Phone> phones, double sure) {
        float[] chances = new float[heard.steps()];
        for (int step = 0; step < chances.length; step++) {
            chances[step] = heard.chance(step, phones);
        }
        List<Event> events = new ArrayList<>();
        for (int step = 0; step < chances.length; step++) {
            if (chances[step] > sure && isHighest(chances, step)) {
                int first = step;
                int end = step + 1;
                while (first > 0 && chances[first - 1] > chances[step] * 0.6) {
                    first--;
                }
                while (end < chances.length && chances[end] > chances[step] * 0.6) {
                    end++;
                }
                events.add(new Event(new Steps(first, end), step));
                step = end - 1;
            }
        }
        return events;
    }

    private static boolean isHighest(float[] chances, int step) {
        for (int other = Math.max(0, step - APART_STEPS);
                other <= Math.min(chances.length - 1, step + APART_STEPS);
                other++) {
            if (chances[other] > chances[step]) {
                return false;
            }
        }
        return true;
    }
}
