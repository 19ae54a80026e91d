package org.pegbar.commands.lettering;

import java.util.Optional;
import java.util.stream.Collectors;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Lettering;
import org.pegbar.film.library.Wording;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.io.lettering.Typesetter;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help = "Changes a layer's lettering. What is not named stays as it is.",
        examples = {"edit-lettering title --text Fin", "edit-lettering title --color '#e5484d' --size 90"})
public record EditLetteringCommand(
        @Param(value = "the layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the words; \\n starts a new line", label = "TEXT")
        Optional<String> text,

        Setting setting,

        @Param(
                value = "a frame that the lettering is on",
                fallback = "1",
                min = 1,
                max = Frames.LIMIT,
                role = Param.Role.FRAME)
        int frame)
        implements Edit {
    /** The lettering that a layer shows on a frame, if that is what it shows. */
    public static Optional<Lettering> on(Project project, Layer layer, int frame) {
        return layer.content() instanceof Column column
                ? project.library()
                        .drawings()
                        .find(column.drawingOn(frame))
                        .flatMap(drawing -> within(drawing.artwork()))
                : Optional.empty();
    }

    private static Optional<Lettering> within(Artwork artwork) {
        return artwork instanceof Lettering lettering ? Optional.of(lettering) : Optional.empty();
    }

    @Override
    public Project apply(Project project) {
        Layer found = project.scene().layer(layer);
        project.scene().requireUnlocked(found);
        Lettering old = on(project, found, frame).orElseThrow(() -> noLettering(project, found));
        Wording wording = setting.over(old.wording(), text);
        // Moving or recolouring needs no font, so it works where the font is missing.
        Wording reshaped =
                wording.withColour(old.wording().colour()).withAt(old.wording().at());
        Lettering changed =
                reshaped.equals(old.wording()) ? new Lettering(wording, old.outline()) : Typesetter.set(wording);
        int number = found.column().drawingOn(frame);
        return project.withArtwork(number, changed);
    }

    private Refusal noLettering(Project project, Layer found) {
        String others = project.scene().allLayers().stream()
                .filter(other -> on(project, other, frame).isPresent())
                .map(Layer::name)
                .collect(Collectors.joining(", "));
        return new Refusal("layer '" + found.name() + "' has no editable lettering on frame " + frame
                + (others.isEmpty() ? "" : "; the layers that have are " + others));
    }
}
