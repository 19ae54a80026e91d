package org.pegbar.film.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.Dither;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.effect.Lamps;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.effect.MatteEffect;
import org.pegbar.film.library.Composite;
import org.pegbar.film.library.Compositor;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;

/** Turns the frames of one scene into plans. It is immutable and safe on any thread. */
public final class Renderer {
    private final Scene scene;
    private final Library library;
    private final Viewing viewing;
    private final Swatches colours;
    private final Map<String, Layer> layers = new HashMap<>();

    public Renderer(Scene scene, Library library, Viewing viewing) {
        this.scene = scene;
        this.library = library;
        this.viewing = viewing;
        colours = library.swatches();
        scene.allLayers().forEach(layer -> layers.put(layer.name(), layer));
    }

    /** A frame on its paper. The plan goes on beyond the field, where it shows what has left it. */
    public Plan frame(int frame) {
        boolean lamps = viewing.sampling() == Sampling.LAMPS;
        if (!scene.field().bulbs() && !lamps) {
            return onPaper(frame, viewing.toScreen(), viewing.sampling());
        }
        // Bulbs are lit or not at the field's own size; only then is the board enlarged.
        Plan picture = onPaper(frame, Affine.IDENTITY, layerSampling());
        Plan board = scene.field()
                .tones()
                .map(tones -> tones.show(picture, Dither.NONE))
                .orElse(picture);
        if (viewing.toScreen().equals(Affine.IDENTITY)) {
            return board;
        }
        Size field = scene.field().size();
        return lamps
                ? Lamps.of(board, field, viewing.toScreen())
                : new Sheet(board, field.box(), Patch.CLEAR).show(viewing.toScreen(), Sampling.NEAREST);
    }

    private Sampling layerSampling() {
        if (scene.field().bulbs()) {
            return Sampling.NEAREST;
        }
        return viewing.sampling() == Sampling.LAMPS ? Sampling.SMOOTH : viewing.sampling();
    }

    /** One layer or group alone on a clear ground, where it is on a frame, at full opacity and even if it is hidden. */
    public Plan layer(Layer layer, int frame) {
        Composite.Tier alone = evaluation(frame).tier(layer).with(Composite.Meeting.OVER, Blend.NORMAL);
        return plan(Composite.of(List.of(alone.withOpacity(1))));
    }

    /** Any part of an evaluation of this scene, on a clear ground. */
    public Plan plan(Composite tree) {
        return compositor(viewing.toScreen(), layerSampling()).plan(tree);
    }

    /** Whether every pixel of every frame is opaque. */
    public boolean opaque() {
        return scene.field().bulbs()
                || (scene.field().paper().opaque()
                        && scene.allLayers().stream()
                                .noneMatch(layer -> layer.look().blend().cuts()
                                        || (layer.is(Look.Trait.ADJUSTING) && cuts(layer.peg())))
                        && !cuts(scene.rig().camera()));
    }

    private static boolean cuts(Peg peg) {
        return peg.effects().stream().anyMatch(applied -> applied.effect() instanceof MatteEffect);
    }

    private Plan onPaper(int frame, Affine toScreen, Sampling sampling) {
        return compositor(toScreen, sampling).plan(evaluation(frame).onPaper());
    }

    private Evaluation evaluation(int frame) {
        return new Evaluation(scene, library, frame, viewing.tracing());
    }

    /** Hands each layer's slot to the viewer's dresser. */
    private final class SlotDressing implements Compositor.Dressing {
        @Override
        public Plan dress(Composite node, Affine toPlan, Plan plan) {
            return node instanceof Composite.Slot slot
                    ? viewing.dresser()
                            .dress(
                                    Objects.requireNonNull(layers.get(slot.layer())),
                                    slot.placement().then(toPlan),
                                    plan)
                    : plan;
        }

        @Override
        public boolean drafts() {
            return viewing.dresser() instanceof Viewing.UnderPen;
        }
    }

    private Compositor compositor(Affine toScreen, Sampling sampling) {
        return new Compositor(
                library,
                colours,
                toScreen,
                sampling,
                new SlotDressing(),
                Optional.empty(),
                false,
                !scene.field().bulbs());
    }
}
