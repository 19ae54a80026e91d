package org.pegbar.commands.library;

import java.util.Optional;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.edit.Mattes;
import org.pegbar.film.scene.Layer;
import org.pegbar.timing.Frames;

@Declared(
        help =
                "Files a layer in the library, with its drawings, timing and moves. With --onto, files its picture as the next frame of another layer instead, which is how a cycle builds a sequence.",
        examples = {"file clouds --notes 'sky weather'", "file four --onto film --for 2"})
public record FileCommand(
        @Param(value = "a layer or a group", positional = true, role = Param.Role.LAYER)
        String layer,

        Label label,

        @Param(value = "the layer that collects the frames", role = Param.Role.LAYER, label = "LAYER")
        Optional<String> onto,

        @Param(
                value = "with --onto, how many frames the picture lasts",
                name = "for",
                fallback = "1",
                min = 1,
                max = Frames.LIMIT)
        int lasting,

        @Param(value = "with --onto, the frame to take the picture from", fallback = "1", min = 1, max = Frames.LIMIT)
        int frame)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) {
        if (onto.isPresent()) {
            FiledPictures takeup = new FiledPictures();
            takeup.add(project, this);
            return takeup;
        }
        Layer found = project.scene().layer(layer);
        Mattes.requireWithin(found);
        return label.file(found, found.name(), project);
    }
}
