package org.pegbar.studio.desk;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;

/** Which layer the user is left on when the project changes under them. */
final class CurrentLayer {
    /** The layer that the user was on in each scene that they have left, by the scene's name. */
    private final Map<String, String> left = new HashMap<>();

    /** The highest layer that can be drawn on, or nothing. */
    static String topmost(Scene scene) {
        return highest(scene.allLayers()).orElse("");
    }

    /** A layer or group that the change added or renamed; or else the same one; or else the one that lay under it. */
    String after(Project before, Project now, String current) {
        List<Layer> layers = now.scene().allLayers();
        if (before.current() != now.current() || layers.isEmpty()) {
            left.put(before.scene().name(), current);
            return Optional.ofNullable(left.get(now.scene().name()))
                    .flatMap(now.scene()::findLayer)
                    .or(() -> now.scene().findLayer(current).filter(Layer::exported))
                    .map(Layer::name)
                    .orElseGet(() -> topmost(now.scene()));
        }
        List<String> old = before.scene().allLayers().stream().map(Layer::name).toList();
        Set<String> known = Set.copyOf(old);
        List<Layer> added =
                layers.stream().filter(layer -> !known.contains(layer.name())).toList();
        return groupOfAll(added)
                .or(() -> highest(added))
                .or(() -> now.scene().findLayer(current).map(Layer::name))
                .orElseGet(() -> layers.get(Math.clamp(old.indexOf(current) - 1L, 0, layers.size() - 1))
                        .name());
    }

    /** A group that holds all that was added is current as a whole, since the next thing to do is to name or place it. */
    private static Optional<String> groupOfAll(List<Layer> layers) {
        return layers.stream()
                .filter(layer -> layer.content() instanceof Layer.Group
                        && layer.flattened()
                                .map(Layer::name)
                                .collect(Collectors.toSet())
                                .containsAll(layers.stream().map(Layer::name).toList()))
                .map(Layer::name)
                .findFirst();
    }

    private static Optional<String> highest(List<Layer> layers) {
        return layers.reversed().stream()
                .filter(layer -> layer.content() instanceof Column && !layer.is(Look.Trait.TRACING))
                .map(Layer::name)
                .findFirst();
    }
}
