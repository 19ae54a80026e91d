package org.pegbar.io.exchange;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.pegbar.cel.Colour;
import org.pegbar.cel.compose.Blend;
import org.pegbar.film.Project;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Scene;

/**
 * A film with one layer alone on clear paper, moved and faded as it is in the whole.
 *
 * @param fileName the layer's name, made safe and unique for a file
 */
public record Solo(String fileName, Project project) {
    /** One for each name of a layer that shows, bottom first. {@code losses} hears what a layer alone cannot show. */
    public static List<Solo> of(Project film, Consumer<String> losses) {
        Set<String> shown = new LinkedHashSet<>();
        for (Scene scene : film.scenes()) {
            for (Layer layer : scene.allLayers()) {
                boolean hidden = !scene.exports(layer);
                if (hidden && layer.members().isEmpty()) {
                    losses.accept("the hidden layer '" + layer.name() + "' is left out");
                } else if (layer.look().blend() != Blend.NORMAL || layer.is(Look.Trait.CLIPPED)) {
                    losses.accept("the blend or clipping of '" + layer.name() + "' is not kept");
                }
                if (!hidden && layer.content() instanceof Column) {
                    shown.add(layer.name());
                }
            }
        }
        List<Solo> solos = new ArrayList<>();
        for (String name : shown) {
            String safe = name.replaceAll("[\\p{Cc}/\\\\:*?\"<>|#]|^\\.|[. ]$", "_");
            List<Scene> scenes = film.scenes().stream()
                    .map(scene -> alone(scene, name, film.library()))
                    .toList();
            solos.add(new Solo(
                    Names.unused(safe, solos.stream().map(Solo::fileName).toList()), film.withScenes(scenes, 0)));
        }
        return solos;
    }

    private static Scene alone(Scene scene, String name, Library library) {
        return scene.withFrames(scene.length(library))
                .withField(scene.field().withPaper(Colour.CLEAR).withTones(Optional.empty()))
                .withSounds(List.of())
                .withLayers(only(scene.layers(), name));
    }

    private static List<Layer> only(List<Layer> layers, String name) {
        return layers.stream()
                .filter(layer ->
                        layer.flattened().anyMatch(inner -> inner.name().equals(name)))
                .map(layer ->
                        layer.withLook(layer.look().withBlend(Blend.NORMAL).with(Look.Trait.CLIPPED, false)))
                .map(layer -> layer.name().equals(name)
                        ? layer
                        : layer.withContent(new Layer.Group(only(layer.members(), name))))
                .toList();
    }
}
