package org.pegbar.commands.rigging;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.puppet.LayerCutOuts;
import org.pegbar.commands.puppet.Restaging;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.puppet.BoneChain;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.act.Role;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Draws a chain of bones, or a curve deformer, on a puppet. On any other layer or group it starts a rig, which goes on a new layer, and hides the drawing.",
        examples = {
            "bones art 200,300 330,280 --name body --as bird",
            "bones bird 280,270 250,190 200,120 --name wing",
            "bones snake 40,300 180,260 320,300 460,260 --curve"
        })
public record BonesCommand(
        @Param(value = "a puppet, or the layer or group to make one of", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "where the chain starts, and then the end of each bone", positional = true)
        List<Point> points,

        @Param(
                value = "the name of its joints, which are numbered if there are several",
                fallback = "bone",
                label = "NAME")
        String name,

        @Param(value = "the bone that carries it; the nearest unless given", label = "JOINT")
        Optional<String> on,

        @Param(
                value = "for a new rig, the frame whose drawings to use",
                fallback = "1",
                min = 1,
                max = Frames.LIMIT,
                role = Param.Role.FRAME)
        int frame,

        @Param(value = "for a new rig, its layer's name", label = "NAME")
        Optional<String> as,

        @Param(
                "make it a curve deformer: the drawing follows a smooth curve through the points, and each is pulled alone")
        boolean curve)
        implements Restaging {
    @Override
    public Project apply(Project project) {
        Layer source = project.scene().layer(layer);
        Optional<PuppetLayer> cast = PuppetLayer.find(project, source);
        if (cast.isPresent()) {
            return cast.get().reshape(puppet -> new BoneChain(name, points, curve).addTo(puppet, on));
        }
        if (on.isPresent()) {
            throw new Refusal("layer '" + source.name() + "' has no bones yet to hang these on");
        }
        Affine toField = LayerCutOuts.toField(project, source, frame);
        Puppet puppet = new BoneChain(name, points.stream().map(toField::apply).toList(), curve)
                .rig(parts(project, source).toList());
        return PuppetLayer.add(
                project.changeLayer(source.name(), old -> old.with(Look.Trait.HIDDEN, true)),
                as.orElseGet(() -> project.scene().unusedLayerName(source.name() + " puppet")),
                Role.of(puppet));
    }

    private Stream<PuppetPart> parts(Project project, Layer source) {
        if (source.content() instanceof Layer.Group) {
            return source.members().stream().filter(Layer::exported).flatMap(member -> parts(project, member));
        }
        Cel cel = project.cel(source.name(), frame).moved(LayerCutOuts.toField(project, source, frame));
        return cel.bounds().isEmpty()
                ? Stream.empty()
                : Stream.of(new PuppetPart(
                        source.name(), List.of(new PuppetPart.Variant(PuppetPart.PLAIN, cel)), List.of(), 0));
    }
}
