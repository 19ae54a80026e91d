package org.pegbar.commands.layer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Refusal;

/** The options that say where a layer goes among the others. With none, it goes on top. */
public record OrderOptions(
        @Param(value = "put it just above this layer", role = Param.Role.LAYER, label = "LAYER")
        Optional<String> above,

        @Param(value = "put it just below this layer", role = Param.Role.LAYER, label = "LAYER")
        Optional<String> below,

        @Param(value = "put it at the top of this group", role = Param.Role.LAYER, label = "GROUP")
        Optional<String> into,

        @Param("put it under all the others") boolean bottom) {
    /** Above all the others. */
    public static final OrderOptions TOP =
            new OrderOptions(Optional.empty(), Optional.empty(), Optional.empty(), false);

    /** Under all the others. */
    public static final OrderOptions BOTTOM =
            new OrderOptions(Optional.empty(), Optional.empty(), Optional.empty(), true);

    public OrderOptions {
        if (Stream.of(above, below, into).filter(Optional::isPresent).count() + (bottom ? 1 : 0) > 1) {
            throw new Refusal("give only one of --above, --below, --into and --bottom");
        }
    }

    public static OrderOptions above(String layer) {
        return new OrderOptions(Optional.of(layer), Optional.empty(), Optional.empty(), false);
    }

    public static OrderOptions below(String layer) {
        return new OrderOptions(Optional.empty(), Optional.of(layer), Optional.empty(), false);
    }

    public static OrderOptions into(String group) {
        return new OrderOptions(Optional.empty(), Optional.empty(), Optional.of(group), false);
    }

    /** The layer that the place is reckoned from. */
    Optional<String> neighbour() {
        return above.or(() -> below).or(() -> into);
    }

    Scene put(Layer layer, Scene scene) {
        if (above.isPresent()) {
            return scene.replaceLayer(above.get(), under -> List.of(under, layer));
        }
        if (below.isPresent()) {
            return scene.replaceLayer(below.get(), over -> List.of(layer, over));
        }
        if (into.isPresent()) {
            return scene.changeLayer(
                    into.get(),
                    group -> group.withContent(
                            new Layer.Group(Stream.concat(UngroupCommand.members(group).stream(), Stream.of(layer))
                                    .toList())));
        }
        return bottom
                ? scene.withLayers(
                        Stream.concat(Stream.of(layer), scene.layers().stream()).toList())
                : scene.add(layer);
    }
}
