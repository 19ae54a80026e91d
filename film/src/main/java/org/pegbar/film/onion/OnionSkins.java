package org.pegbar.film.onion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.compose.Filtered;
import org.pegbar.cel.compose.Level;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Filmed;
import org.pegbar.film.library.Library;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerArtwork;
import org.pegbar.timing.Frames;

/**
 * How neighbouring drawings show through the one in hand: earlier ones red, later ones green, fainter with distance.
 *
 * @param before how many earlier drawings show
 * @param opacity that of the nearest ones
 * @param shifts for shift-and-trace, how far the skins of some drawings are moved off the pegs, in the layer's pixels
 */
public record OnionSkins(int before, int after, double opacity, boolean keysOnly, Map<Integer, Affine> shifts) {
    public static final OnionSkins USUAL = new OnionSkins(2, 1, 0.45, false, Map.of());
    public static final Colour EARLIER = new Colour(0xffe5383b);
    public static final Colour LATER = new Colour(0xff16a36a);

    private static final double FADE_A_STEP = 0.55;

    public OnionSkins {
        shifts = Map.copyOf(shifts);
    }

    /** The drawings that show on a frame, nearest first. In a short cycle, each shows on the side where it is nearer. */
    public List<Neighbour> skins(Layer layer, Library library, int frame, Optional<Frames> cycle) {
        // A key's own live in-betweens are passed over: they would be matched again after every stroke on it.
        int inHand = layer.column().drawingOn(frame);
        IntPredicate wanted =
                number -> (!keysOnly || library.drawings().get(number).mark() == Drawing.Mark.KEY)
                        && !library.drawings().needs(number).contains(inHand);
        Set<Integer> shown = new HashSet<>();
        return Stream.concat(
                        Neighbour.around(layer, frame, -before, cycle, wanted).stream(),
                        Neighbour.around(layer, frame, after, cycle, wanted).stream())
                .sorted(Comparator.comparingInt(skin -> Math.abs(skin.steps())))
                .filter(skin -> layer.performs() || shown.add(skin.drawing()))
                .toList();
    }

    /** Puts skins under one layer's drawing, and leaves the other layers as they are. */
    public Viewing.Dresser under(LayerArtwork inHand, int frame, Optional<Frames> cycle) {
        List<Neighbour> skins = inHand.layer().content() instanceof Column
                ? skins(inHand.layer(), inHand.library(), frame, cycle)
                : List.of();
        return under(inHand, skins);
    }

    /** The same, with the drawings to show given. Frames of video are left out: they are slow to decode, and hide each other. */
    public Viewing.Dresser under(LayerArtwork inHand, List<Neighbour> skins) {
        return dresser(
                inHand,
                skins.stream()
                        .filter(skin -> !Filmed.isIn(
                                inHand.library().drawings().get(skin.drawing()).artwork()))
                        .toList(),
                false);
    }

    /** Puts them over the drawing instead, where its paint cannot hide them. */
    public Viewing.Dresser over(LayerArtwork inHand, List<Neighbour> skins) {
        return dresser(inHand, skins, true);
    }

    private Viewing.Dresser dresser(LayerArtwork inHand, List<Neighbour> skins, boolean onTop) {
        Library library = inHand.library();
        Swatches colours = library.swatches();
        return (layer, toScreen, plan) -> {
            if (skins.isEmpty() || !layer.name().equals(inHand.layer().name())) {
                return plan;
            }
            List<Level> levels = new ArrayList<>();
            for (Neighbour skin : skins.reversed()) {
                Affine placed = shift(skin.drawing()).then(toScreen);
                Artwork artwork = skin.artwork(inHand);
                Plan drawing = artwork.show(library, placed)
                        .orElseGet(() -> Sheet.show(library.cel(artwork, 1), colours, placed, Sampling.SMOOTH));
                levels.add(Level.of(tinted(
                        drawing,
                        skin.steps() < 0 ? EARLIER : LATER,
                        opacity * Math.pow(FADE_A_STEP, Math.abs(skin.steps()) - 1))));
            }
            levels.add(onTop ? 0 : levels.size(), Level.of(plan));
            return new Pile(levels);
        };
    }

    public Affine shift(int drawing) {
        return shifts.getOrDefault(drawing, Affine.IDENTITY);
    }

    public OnionSkins withShift(int drawing, Affine shift) {
        Map<Integer, Affine> changed = new HashMap<>(shifts);
        changed.put(drawing, shift);
        return withShifts(changed);
    }

    public OnionSkins withShifts(Map<Integer, Affine> changed) {
        return new OnionSkins(before, after, opacity, keysOnly, changed);
    }

    /** Light colours come out fainter than dark ones, so that the lines of a painted drawing still read. */
    private static Plan tinted(Plan plan, Colour tint, double opacity) {
        int strongest = Pixels.fade(tint.pixel(), (int) Math.round(255 * opacity));
        int[] shades = new int[256];
        Arrays.setAll(shades, strength -> Pixels.fade(strongest, strength));
        return new Filtered(
                plan, strongest, false, pixel -> shades[Math.max(0, Pixels.alpha(pixel) - Pixels.luma(pixel) * 3 / 4)]);
    }
}
