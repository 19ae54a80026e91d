package org.pegbar.io.exchange;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.Tones;
import org.pegbar.film.Project;
import org.pegbar.film.edit.Mattes;
import org.pegbar.film.effect.Effect;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.ClipStack;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileNames;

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
            if (scene.field().tones().filter(tones -> !tones.equals(Tones.FULL)).isPresent()) {
                losses.accept("layers are not limited to the tones of the board in '" + scene.name() + "'");
            }
            if (scene.rig().camera().stack().on(1).stream().anyMatch(Effect::filters)) {
                losses.accept("the camera's effects on the whole picture of '" + scene.name() + "' are left out");
            }
            for (Layer layer : scene.allLayers()) {
                boolean hidden = !scene.exports(layer) || layer.is(Look.Trait.ADJUSTING);
                if (layer.is(Look.Trait.ADJUSTING)) {
                    losses.accept("the adjustment layer '" + layer.name() + "' is left out");
                } else if (hidden && layer.members().isEmpty()) {
                    losses.accept("the hidden layer '" + layer.name() + "' is left out");
                } else if (layer.look().blend() != Blend.NORMAL || layer.is(Look.Trait.LINEAR)) {
                    losses.accept("the blend of '" + layer.name() + "' is not kept");
                } else if (layer.look().opacity() < 1 && layer.leaves().count() > 1) {
                    losses.accept("the layers of '" + layer.name() + "' are faded one by one, not together");
                }
                if (!hidden && layer.content() instanceof Column) {
                    shown.add(layer.name());
                }
            }
        }
        List<Solo> solos = new ArrayList<>();
        for (String name : shown) {
            String safe = FileNames.safe(name);
            List<Scene> scenes = film.scenes().stream()
                    .map(scene -> alone(scene, name, film.library()))
                    .toList();
            solos.add(new Solo(
                    Names.unused(safe, solos.stream().map(Solo::fileName).toList()), film.withScenes(scenes, 0)));
        }
        return solos;
    }

    private static Scene alone(Scene scene, String name, Library library) {
        Peg camera = scene.rig().camera();
        return scene.withRig(scene.rig()
                        .withCamera(camera.withStack(camera.stack()
                                .without(applied -> applied.effect().filters()))))
                .withFrames(scene.length(library))
                .withField(scene.field().withPaper(Colour.CLEAR).withTones(Optional.empty()))
                .withSounds(List.of())
                .withLayers(withMattes(only(scene, scene.layers(), name), scene));
    }

    /** With a hidden copy of the scene's layers, where the effects of these can find their mattes as they were. */
    private static List<Layer> withMattes(List<Layer> shown, Scene scene) {
        if (Mattes.used(scene).isEmpty()) {
            return shown;
        }
        Scene part = scene.withLayers(shown);
        Scene copy = scene.withLayers(Names.apartFrom(part.pegNames(), scene.layers()));
        Map<String, String> names = new HashMap<>();
        Iterator<Layer> renamed = copy.allLayers().iterator();
        scene.allLayers()
                .forEach(layer -> names.put(layer.name(), renamed.next().name()));
        return Stream.concat(
                        part
                                .changeLayers(layer -> layer.withPeg(layer.peg()
                                        .withStack(layer.peg().stack().following(names))))
                                .layers()
                                .stream(),
                        copy.layers().stream().map(layer -> layer.with(Look.Trait.HIDDEN, true)))
                .toList();
    }

    /** A layer that is clipped is cut to the shape of its base, by a stencil in a group of the two. */
    private static List<Layer> only(Scene scene, List<Layer> layers, String name) {
        for (ClipStack stack : ClipStack.of(layers)) {
            if (holds(stack.base(), name)) {
                return List.of(only(scene, stack.base(), name));
            }
            for (Layer layer : stack.clipped()) {
                if (holds(layer, name) && stack.base().exported()) {
                    return List.of(Layer.of(
                            scene.unusedLayerName(layer.name()),
                            new Layer.Group(List.of(only(scene, layer, name), alone(stack.base(), Blend.STENCIL))),
                            Point.ZERO));
                }
            }
        }
        return List.of();
    }

    private static Layer only(Scene scene, Layer layer, String name) {
        Layer plain = alone(layer, Blend.NORMAL);
        return layer.name().equals(name)
                ? plain
                : plain.withContent(new Layer.Group(only(scene, layer.members(), name)));
    }

    private static Layer alone(Layer layer, Blend blend) {
        return layer.withLook(
                layer.look().withBlend(blend).with(Look.Trait.CLIPPED, false).with(Look.Trait.PASS_THROUGH, false));
    }

    private static boolean holds(Layer layer, String name) {
        return layer.flattened().anyMatch(inner -> inner.name().equals(name));
    }
}
