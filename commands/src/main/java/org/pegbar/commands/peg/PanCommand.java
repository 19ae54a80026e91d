package org.pegbar.commands.peg;

import java.util.List;
import java.util.stream.Stream;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Pan;
import org.pegbar.timing.Frames;

@Declared(
        help = "Moves a layer that far on every frame after the first. Pans add to each other and to keys.",
        examples = {"pan clouds --by -6,0 --wrap", "pan camera --by 4,0 --frames 25-72"})
public record PanCommand(
        @Param(value = "a layer, a peg or the camera", positional = true, role = Param.Role.PEG)
        String layer,

        @Param(value = "pixels a frame, right and down", label = "DX,DY")
        Point by,

        @Param(value = "the frames of the move", fallback = "1-")
        Frames frames,

        @Param("what leaves one side of the field comes back on the other")
        boolean wrap)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Project panned = project.changePeg(
                layer,
                peg -> peg.withPans(Stream.concat(peg.pans().stream(), Stream.of(new Pan(frames, by)))
                        .toList()));
        return wrap ? panned.changeLayer(layer, PanCommand::wrapped) : panned;
    }

    private static Layer wrapped(Layer layer) {
        if (layer.content() instanceof Layer.Group(List<Layer> members)) {
            return layer.withContent(
                    new Layer.Group(members.stream().map(PanCommand::wrapped).toList()));
        }
        return layer.with(Look.Trait.WRAPPED, true);
    }
}
