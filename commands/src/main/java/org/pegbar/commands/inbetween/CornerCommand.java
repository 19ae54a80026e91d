package org.pegbar.commands.inbetween;

import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.LegMeeting;
import org.pegbar.film.library.Passage;
import org.pegbar.film.scene.Column;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Makes the in-betweens turn a corner at a key or a breakdown, as at a blow, where they would pass through it on a smooth arc.",
        examples = {"corner ball --frame 13", "corner ball --frame 13 --off"})
public record CornerCommand(
        @Param(value = "the layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the frame on which the key begins", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame,

        @Param("pass through it smoothly again") boolean off)
        implements Edit {
    @Override
    public Project apply(Project project) {
        project.scene().requireUnlocked(project.scene().layer(layer));
        Column column = project.scene().layer(layer).column();

        LegMeeting meeting = LegMeeting.on(frame, column, project.library())
                .orElseThrow(() -> new Refusal("no move goes on through frame " + frame
                        + "; it needs a key with in-betweens on both sides, and no hold, fall or rise there"));
        Optional<Passage> passage = off ? Optional.of(Passage.OPEN) : Optional.empty();
        Project arrived = Gaps.steer(
                project, layer, meeting.earlier().from(), (_, leg) -> leg.withPassages(leg.start(), passage));
        return Gaps.steer(arrived, layer, meeting.later().from(), (_, leg) -> leg.withPassages(passage, leg.end()));
    }
}
