package org.pegbar.commands.rework;

import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.rework.Background;
import org.pegbar.film.rework.Copying;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help = "Puts a copy of another layer, or a colour, behind a layer's drawings. Erasing brings it back.",
        examples = {"background hero --from hills", "background title --color black", "background hero --color none"})
public record BackgroundCommand(
        @Param(value = "the layer that gets the background", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the layer to copy", role = Param.Role.LAYER, label = "LAYER")
        Optional<String> from,

        @Param("a plain background, or none to take it away")
        Optional<Colour> color,

        @Param(value = "the frame to copy", fallback = "1", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame)
        implements Edit {
    public BackgroundCommand {
        if (from.isPresent() == color.isPresent()) {
            throw new Refusal("give either --from LAYER or --color COLOUR");
        }
    }

    @Override
    public Project apply(Project project) {
        Scene scene = project.scene();
        Layer target = scene.layer(layer);
        scene.requireFrames(Frames.of(frame));
        return from.map(source -> Copying.asBackground(project, scene.layer(source), target, frame))
                .orElseGet(() -> project.changeLayer(
                        layer, old -> Background.set(old.withContent(old.column()), color.flatMap(Background::plain))));
    }
}
