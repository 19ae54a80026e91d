package org.pegbar.commands.pan;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Channel;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;

@Declared(
        help =
                "Sets a layer back from the camera for the whole scene, as on a multiplane stand. It looks the same until the camera moves; then far layers move less.",
        examples = {"depth hills 3", "depth fence -0.4"})
public record DepthCommand(
        @Param(value = "a layer or a peg", positional = true, role = Param.Role.PEG)
        String layer,

        @Param(
                value = "how far behind the field it lies, the camera being 1 in front",
                positional = true,
                min = -0.99,
                max = 1e6)
        double depth)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Curve held = depth == 0 ? Curve.NONE : Curve.NONE.with(new Curve.Key(1, depth, Ease.EVEN));
        return project.changePeg(layer, peg -> peg.withCurve(Channel.DEPTH, held));
    }
}
