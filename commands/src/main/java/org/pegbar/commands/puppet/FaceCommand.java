package org.pegbar.commands.puppet;

import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.puppet.face.DrawnFace;

@Declared(
        help =
                "Finds the eyes and mouth of a puppet that is one drawing, or takes them where you point, and makes them parts that blink and talk.",
        examples = {"face monster", "face monster --eye 930,310 --eye 1010,305 --mouth 972,380"})
public record FaceCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param("an eye's place on the layer, with the puppet at rest")
        List<Point> eye,

        @Param("the mouth's place") Optional<Point> mouth,
        @Param("put them back in the drawing") boolean remove)
        implements Restaging {
    @Override
    public Project apply(Project project) {
        return PuppetLayer.named(project, layer)
                .reshape(puppet -> remove
                        ? DrawnFace.putBack(puppet)
                        : DrawnFace.pointed(
                                puppet, eye, mouth, project.library().swatches()));
    }
}
