package org.pegbar.film.render;

import org.pegbar.cel.Affine;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Plan;
import org.pegbar.film.scene.Layer;

/**
 * How a scene is looked at.
 *
 * @param toScreen takes the field's pixels to those of the picture being made
 * @param tracing whether tracing layers show
 * @param dresser may change how single layers show, as the studio does for a stroke in progress and for onion skins
 */
public record Viewing(Affine toScreen, Sampling sampling, boolean tracing, Dresser dresser) {
    /** The field pixel for pixel, as it is exported. */
    public static final Viewing FIELD = new Viewing(Affine.IDENTITY, Sampling.SMOOTH, false, (_, _, plan) -> plan);

    /** Changes how a layer's drawing shows, before its mask, opacity and blend. */
    @FunctionalInterface
    public interface Dresser {
        /** {@code toScreen} takes the layer's pixels to the picture's, and {@code plan} is what would show. */
        Plan dress(Layer layer, Affine toScreen, Plan plan);
    }

    /** A dresser for a picture that is being drawn on. What effects newly make of it is not kept for long. */
    public record UnderPen(Dresser dresser) implements Dresser {
        @Override
        public Plan dress(Layer layer, Affine toScreen, Plan plan) {
            return dresser.dress(layer, toScreen, plan);
        }
    }

    /** As exported, under a transform. */
    public static Viewing of(Affine toScreen, Sampling sampling) {
        return new Viewing(toScreen, sampling, false, FIELD.dresser);
    }
}
