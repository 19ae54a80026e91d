package org.pegbar.film.rework;

import java.util.Arrays;
import java.util.Optional;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.compose.Blend;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;

/** The colour that wins where a layer is meshed with what lies before it. */
public enum Predominant {
    /** The darker pixel stays: AND, on two-tone cels. */
    BLACK(Look.Trait.BLACK_PREDOMINATES, Blend.DARKER_COLOR),
    /** The lighter pixel stays: OR, on two-tone cels. */
    WHITE(Look.Trait.WHITE_PREDOMINATES, Blend.LIGHTER_COLOR);

    private final Look.Trait trait;
    private final Blend blend;

    Predominant(Look.Trait trait, Blend blend) {
        this.trait = trait;
        this.blend = blend;
    }

    /** A layer's own setting; until one is chosen, the opposite of the colour it was started with, or else of the paper. */
    public static Predominant of(Layer layer, Field field) {
        return chosen(layer).orElseGet(() -> {
            int ground = Background.colour(layer).orElse(field.paper()).pixel();
            return 2 * Pixels.luma(ground) < Pixels.alpha(ground) ? WHITE : BLACK;
        });
    }

    static Optional<Predominant> chosen(Layer layer) {
        return Arrays.stream(values()).filter(colour -> layer.is(colour.trait)).findFirst();
    }

    /** Whether a layer is meshed live with what is under it. */
    public static boolean live(Layer layer) {
        return Arrays.stream(values())
                .anyMatch(colour -> colour.blend == layer.look().blend());
    }

    public Blend blend() {
        return blend;
    }

    /** The layer with this as its setting, which a live mesh follows. */
    public Layer set(Layer layer) {
        Look look = layer.look().with(BLACK.trait, this == BLACK).with(WHITE.trait, this == WHITE);
        return layer.withLook(live(layer) ? look.withBlend(blend) : look);
    }
}
