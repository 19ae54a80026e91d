package org.pegbar.studio.inbetween;

import java.util.List;
import java.util.concurrent.Executor;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Point;
import org.pegbar.commands.inbetween.HintCommand;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.TimedLeg;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Shelf;
import org.pegbar.studio.widget.WorkerThreads;
import org.pegbar.timing.Refusal;

/**
 * Tries some hints on the leg in hand and throws the results away, so that its first real hint shows as soon as any other.
 * That makes the match which hints start from, which a project does not store, and sets the JIT compiler to work.
 */
final class HintRehearsal {
    private static final int FIRST_TIME = 4;

    private final GapInHand gap;
    private final Executor worker = WorkerThreads.latest("Hint rehearsal");
    private List<Object> rehearsed = List.of();

    HintRehearsal(GapInHand gap) {
        this.gap = gap;
    }

    /** Does nothing if the leg's drawings are those of the last time. */
    void start() {
        Project project = gap.document().project();
        gap.in(project)
                .ifPresent(found -> found.liveLegs().stream()
                        .filter(timed ->
                                timed.from() == gap.ends(found).getFirst().frame())
                        .forEach(timed -> start(project, timed)));
    }

    private void start(Project project, TimedLeg timed) {
        Shelf<Drawing> drawings = project.library().drawings();
        List<Object> keys = List.of(
                drawings.get(timed.leg().from()), drawings.get(timed.leg().to()));
        if (!keys.equals(rehearsed)) {
            int times = rehearsed.isEmpty() ? FIRST_TIME : 1;
            rehearsed = keys;
            String layer = gap.layer();
            worker.execute(() -> rehearse(project, layer, timed, times));
        }
    }

    private static void rehearse(Project project, String layer, TimedLeg timed, int times) {
        int frame = (timed.from() + timed.to()) / 2;
        Point middle = project.scene().field().centre();
        try {
            for (int time = 0; time < times; time++) {
                Point aside = Point.heading(100 * time).times(middle.y() / 4);
                Hint hint = new Hint(middle.plus(aside), middle.plus(aside.times(1.5)));
                Project hinted = new HintCommand(layer, List.of(hint), frame, false).apply(project);
                hinted.library().cel(hinted.scene().layer(layer).column().drawingOn(frame));
            }
        } catch (Refusal _) {
            // A locked layer takes no hints.
        }
    }
}
