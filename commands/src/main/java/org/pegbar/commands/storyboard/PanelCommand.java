package org.pegbar.commands.storyboard;

import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Frames;
import org.pegbar.timing.units.Span;

@Declared(
        help =
                "Adds a panel to the end of the storyboard. A panel is a scene, so it can be animated where it is. An empty one becomes the scene being worked on; one taken from a frame does not, so that more can be taken.",
        examples = {"panel --caption 'The plane dives.' --for 2s", "panel --frame 48 --for 36"})
public record PanelCommand(
        @Param(value = "a frame of this scene to take its picture from, layer by layer", min = 1, max = Frames.LIMIT)
        Optional<Integer> frame,

        @Param(value = "the words under it", label = "TEXT") Optional<String> caption,

        @Param(value = "how long it lasts, such as 36 or 1.5s", name = "for", fallback = "2s", label = "TIME")
        Span lasting)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Scene scene = project.scene();
        frame.ifPresent(taken -> scene.requireFrames(Frames.of(taken)));
        int frames = scene.framesOf(lasting);
        Project added = frame.map(taken -> Stills.add(project, taken, frames))
                .orElseGet(() -> project.add(Stills.blank(project, frames)
                        .add(Layer.of("Layer 1", Column.EMPTY, scene.field().centre()))));
        return SetPanelCommand.caption(added.scenes().getLast().name(), caption.orElse(""))
                .apply(added);
    }
}
