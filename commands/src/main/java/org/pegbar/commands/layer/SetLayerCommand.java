package org.pegbar.commands.layer;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.pegbar.cel.compose.Blend;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;

@Declared(
        help = "Renames a layer or sets how it shows. What is not named stays as it is.",
        examples = {
            "set-layer shadow --opacity 0.4 --blend multiply",
            "set-layer shading --clipped yes",
            "set-layer rough --tracing yes",
            "set-layer title --pinned yes",
            "set-layer 'Layer 1' --name ball"
        })
public record SetLayerCommand(
        @Param(value = "the layer or group", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param("its new name") Optional<String> name,
        @Param(value = "how solid it is", min = 0, max = 1) Optional<Double> opacity,
        @Param("how its colours meet what is under it") Optional<Blend> blend,
        @Param("show it only on the layer below") Optional<Boolean> clipped,

        @Param("show it in the studio and leave it out of exports")
        Optional<Boolean> tracing,

        @Param("let a group's layers blend with what is under the group")
        Optional<Boolean> passThrough,

        @Param("keep its place on the screen whatever the camera does")
        Optional<Boolean> pinned,

        @Param("mix its colours as light does, as a Krita document of 16 bits usually has them")
        Optional<Boolean> linear)
        implements Edit {
    public static SetLayerCommand rename(String layer, String name) {
        return new SetLayerCommand(
                layer,
                Optional.of(name),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    /** The command that takes a layer from how it looks now to another look, its mask, visibility and lock aside. */
    public static SetLayerCommand restyle(Layer layer, UnaryOperator<Look> change) {
        Look old = layer.look();
        Look look = change.apply(old);
        Function<Look.Trait, Optional<Boolean>> trait =
                which -> Optional.of(look.is(which)).filter(on -> on != old.is(which));
        return new SetLayerCommand(
                layer.name(),
                Optional.empty(),
                Optional.of(look.opacity()).filter(now -> now != old.opacity()),
                Optional.of(look.blend()).filter(now -> now != old.blend()),
                trait.apply(Look.Trait.CLIPPED),
                trait.apply(Look.Trait.TRACING),
                trait.apply(Look.Trait.PASS_THROUGH),
                trait.apply(Look.Trait.PINNED),
                trait.apply(Look.Trait.LINEAR));
    }

    @Override
    public Project apply(Project project) {
        Scene scene = project.scene();
        Layer old = scene.layer(layer);
        Look look = old.look()
                .withOpacity(opacity.orElse(old.look().opacity()))
                .withBlend(blend.orElse(old.look().blend()))
                .with(Look.Trait.CLIPPED, clipped.orElse(old.is(Look.Trait.CLIPPED)))
                .with(Look.Trait.TRACING, tracing.orElse(old.is(Look.Trait.TRACING)))
                .with(Look.Trait.PASS_THROUGH, passThrough.orElse(old.is(Look.Trait.PASS_THROUGH)))
                .with(Look.Trait.PINNED, pinned.orElse(old.is(Look.Trait.PINNED)))
                .with(Look.Trait.LINEAR, linear.orElse(old.is(Look.Trait.LINEAR)));
        String renamed = name.map(wanted -> scene.findLayer(wanted).equals(Optional.of(old))
                        ? wanted.strip()
                        : LayerCommands.requireFree(scene, wanted))
                .orElse(old.name());
        return project.changeLayer(layer, _ -> old.withName(renamed).withLook(look));
    }
}
