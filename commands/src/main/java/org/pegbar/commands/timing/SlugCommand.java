package org.pegbar.commands.timing;

import java.util.List;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.timing.Frames;
import org.pegbar.timing.units.Beat;
import org.pegbar.timing.units.Span;
import org.pegbar.timing.units.Stopwatch;

@Declared(
        help =
                "Marks the x-sheet at times read off a stopwatch. Each mark goes on the nearest drawing, and nothing is taken off for reaction time.",
        examples = {"slug 0s 0.4s 1.25s 2s --on 2", "slug 0s 1.5s --frame 49 --label step"})
public record SlugCommand(
        @Param(value = "the times since the watch was started", positional = true, label = "TIME")
        List<Span> times,

        @Param(
                value = "the frame on which it was started",
                fallback = "1",
                min = 1,
                max = Frames.LIMIT,
                role = Param.Role.FRAME)
        int frame,

        @Param(value = "frames to hold each drawing", fallback = "1", label = "K", min = 1)
        int on,

        @Param(value = "the word before each mark's number", fallback = "beat")
        String label)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Beat beat = new Beat(project.scene().rate(), on);
        List<Integer> frames =
                new Stopwatch(times.stream().map(time -> time.seconds(beat)).toList()).frames(frame, beat);
        return project.changeScene(scene -> scene.changeNotes(notes -> {
            for (int i = 0; i < frames.size(); i++) {
                notes.merge(Frames.of(frames.get(i)).first(), label + " " + (i + 1), (old, mark) -> old + "; " + mark);
            }
        }));
    }
}
