package org.pegbar.cel.brush;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.pegbar.cel.Numbers;

/**
 * Everything about how a brush marks.
 *
 * @param sizePx its width at full pressure
 * @param hardness 1 has a crisp edge, 0 fades from the middle
 * @param opacity the most that one stroke can cover
 * @param flow below 1, what each dab adds, so that the stroke builds up where it lingers or crosses itself
 * @param thinning how much of its width it loses with no pressure
 * @param fading how much of its strength it loses with no pressure
 * @param grain how much the tooth of the paper shows
 * @param wholePixels whether every pixel is marked fully or not at all, as bulbs need
 */
public record Brush(
        String name,
        double sizePx,
        double hardness,
        double opacity,
        double flow,
        double thinning,
        double fading,
        double grain,
        boolean wholePixels) {
    /** The widest brush. */
    public static final int LARGEST_PX = 2000;

    /** A clean line that swells with pressure. */
    public static final Brush INK = new Brush("Ink", 5, 1, 1, 1, 0.9, 0, 0, false);

    /** Marks whole pixels. */
    public static final Brush PIXEL = new Brush("Pixel", 1, 1, 1, 1, 0, 0, 0, true);

    /** The brushes that come with Pegbar. */
    public static final List<Brush> PRESETS = List.of(
            new Brush("Pencil", 3, 0.8, 0.92, 1, 0.4, 0.7, 0.55, false),
            INK,
            new Brush("Marker", 14, 1, 1, 1, 0, 0, 0, false),
            new Brush("Soft", 80, 0, 1, 0.14, 0.2, 0.9, 0, false),
            new Brush("Chalk", 28, 0.6, 1, 0.6, 0.35, 0.4, 1, false),
            PIXEL);

    public Brush {
        if (!(sizePx > 0 && sizePx <= LARGEST_PX)) {
            throw new IllegalArgumentException(
                    "a brush is above 0 and at most " + LARGEST_PX + " pixels wide, not " + Numbers.format(sizePx));
        }
        for (double share : new double[] {hardness, opacity, flow, thinning, fading, grain}) {
            if (!(share >= 0 && share <= 1)) {
                throw new IllegalArgumentException("a brush's settings run from 0 to 1, not " + share);
            }
        }
    }

    /** The preset of this name. */
    public static Brush parse(String text) {
        return PRESETS.stream()
                .filter(preset -> preset.name.equalsIgnoreCase(text.strip()))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("there is no brush '" + text + "'; the brushes are "
                        + PRESETS.stream().map(Brush::toString).collect(Collectors.joining(", "))));
    }

    public Brush withSize(double pixels) {
        return new Brush(name, pixels, hardness, opacity, flow, thinning, fading, grain, wholePixels);
    }

    public Brush withOpacity(double share) {
        return new Brush(name, sizePx, hardness, share, flow, thinning, fading, grain, wholePixels);
    }

    double radiusPx(double pressure) {
        return sizePx / 2 * (1 - thinning * (1 - pressure));
    }

    double strength(double pressure) {
        return 1 - fading * (1 - pressure);
    }

    @Override
    public String toString() {
        return name.toLowerCase(Locale.ROOT);
    }
}
