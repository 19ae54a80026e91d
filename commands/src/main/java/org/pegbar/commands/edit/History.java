package org.pegbar.commands.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.pegbar.film.Project;

/** The versions that a project has been through, and which of them is current. Undo is the version before. */
final class History {
    /** What a step is reckoned to cost in the heap, beside what it adds to the file. */
    private static final long STEP_BYTES = 16 << 10;

    private final long budgetBytes;
    private final List<Step> steps = new ArrayList<>();
    private int current = -1;
    private long droppedBytes;

    /** {@code bytes} is filled in when the step reaches the file. */
    record Step(String label, Project project, AtomicLong bytes) {}

    History(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    int index() {
        return current;
    }

    Step current() {
        return steps.get(current);
    }

    /** Adds a step after the current one, in place of any that could be redone. */
    void add(String label, Project project) {
        drop(steps.subList(current + 1, steps.size()));
        steps.add(new Step(label, project, new AtomicLong(STEP_BYTES)));
        int oldest = steps.size() - 1;
        // The step just made can always be undone, however large it is.
        for (long bytes = 0; oldest > 0 && (bytes <= budgetBytes || oldest == steps.size() - 1); oldest--) {
            bytes += steps.get(oldest).bytes().get();
        }
        drop(steps.subList(0, oldest));
        current = steps.size() - 1;
    }

    void goTo(int index) {
        current = Math.clamp(index, 0, steps.size() - 1);
    }

    /** Whether steps worth so many bytes have been dropped since this last said so. */
    boolean hasDropped(long bytes) {
        boolean enough = droppedBytes >= bytes;
        droppedBytes = enough ? 0 : droppedBytes;
        return enough;
    }

    private void drop(List<Step> dropped) {
        droppedBytes += dropped.stream().mapToLong(step -> step.bytes().get()).sum();
        dropped.clear();
    }
}
