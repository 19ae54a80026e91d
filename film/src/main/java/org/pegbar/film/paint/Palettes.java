package org.pegbar.film.paint;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.assist.fill.Trace;
import org.pegbar.cel.Colour;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Guess;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Palette;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.library.SwatchChange;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerMask;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.Spelling;

/** Changes to a library's palettes. A swatch's name is unique among all of them, so that a script can say which it means. */
public final class Palettes {
    /** The palette that a swatch goes to when there is none yet. */
    private static final String FIRST = "palette";

    /** The numbers above this are kept for hidden trace lines. */
    public static final int HIGHEST = Swatches.HIGHEST - Trace.values().length;

    private Palettes() {}

    public static Optional<Palette.Swatch> find(Library library, String name) {
        return Names.find(name, all(library), Palette.Swatch::name);
    }

    public static Palette.Swatch swatch(Library library, String name) {
        return Names.pick("swatch", name, all(library), Palette.Swatch::name);
    }

    public static Palette palette(Library library, String name) {
        return Names.pick("palette", name, library.palettes(), Palette::name);
    }

    /** Every swatch of every palette. */
    public static List<Palette.Swatch> all(Library library) {
        return library.palettes().stream()
                .flatMap(palette -> palette.swatches().stream())
                .toList();
    }

    /** Gives a swatch a colour. A new one goes to the named palette, or else to the last. */
    public static Library mix(Library library, String name, Colour colour, Optional<String> palette) {
        Optional<Palette.Swatch> known = find(library, name);
        if (known.isPresent()) {
            return replace(
                    library,
                    known.get(),
                    Stream.of(
                            new Palette.Swatch(known.get().number(), known.get().name(), colour)));
        }
        String home = palette.orElse(
                library.palettes().isEmpty()
                        ? FIRST
                        : library.palettes().getLast().name());
        return merge(library, new Palette(home, List.of(new Palette.Swatch(0, name, colour))));
    }

    /**
     * Brings in a palette, whose numbers are ignored. If there is one of its name already, swatches of the same names
     * take their new colours, which recolours the film, and the others are added.
     */
    public static Library merge(Library library, Palette incoming) {
        Optional<Palette> old = Names.find(incoming.name(), library.palettes(), Palette::name);
        Map<String, Palette.Swatch> merged = new LinkedHashMap<>();
        old.ifPresent(palette ->
                palette.swatches().forEach(swatch -> merged.put(Spelling.folded(swatch.name()), swatch)));
        Set<String> taken = all(library).stream()
                .map(swatch -> Spelling.folded(swatch.name()))
                .filter(name -> !merged.containsKey(name))
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, Integer> copies = new HashMap<>();
        int number =
                all(library).stream().mapToInt(Palette.Swatch::number).max().orElse(0);
        for (Palette.Swatch swatch : incoming.swatches()) {
            String stem = swatch.name().isBlank() ? "colour" : swatch.name().strip();
            String name = stem;
            while (!taken.add(Spelling.folded(name))) {
                name = stem + " " + (1 + copies.merge(Spelling.folded(stem), 1, Integer::sum));
            }
            Palette.Swatch before = merged.get(Spelling.folded(name));
            merged.put(
                    Spelling.folded(name),
                    new Palette.Swatch(before == null ? ++number : before.number(), name, swatch.colour()));
        }
        if (number > HIGHEST) {
            throw new Refusal("a project holds at most " + HIGHEST + " swatches");
        }
        List<Palette> palettes = new ArrayList<>(library.palettes());
        Palette palette = new Palette(old.orElse(incoming).name(), List.copyOf(merged.values()));
        old.ifPresentOrElse(was -> palettes.set(palettes.indexOf(was), palette), () -> palettes.add(palette));
        return library.withPalettes(palettes);
    }

    public static Library rename(Library library, String name, String newName) {
        Palette.Swatch swatch = swatch(library, name);
        if (newName.isBlank()
                || find(library, newName).filter(other -> !other.equals(swatch)).isPresent()) {
            throw new Refusal(
                    newName.isBlank() ? "a swatch needs a name" : "there is a swatch '" + newName + "' already");
        }
        return replace(
                library, swatch, Stream.of(new Palette.Swatch(swatch.number(), newName.strip(), swatch.colour())));
    }

    /** Without a swatch. What was painted with it keeps its colour. */
    public static Project remove(Project project, String name) {
        Palette.Swatch swatch = swatch(project.library(), name);
        Project fixed = fixColours(project, List.of(swatch));
        return fixed.withLibrary(replace(fixed.library(), swatch, Stream.empty()));
    }

    /** Without a palette. What was painted with it keeps its colours. */
    public static Project removePalette(Project project, String name) {
        Palette gone = palette(project.library(), name);
        Project fixed = fixColours(project, gone.swatches());
        return fixed.withLibrary(fixed.library()
                .withPalettes(fixed.library().palettes().stream()
                        .filter(palette -> !palette.equals(gone))
                        .toList()));
    }

    private static Library replace(Library library, Palette.Swatch old, Stream<Palette.Swatch> with) {
        return library.withPalettes(library.palettes().stream()
                .map(palette -> new Palette(
                        palette.name(),
                        palette.swatches().stream()
                                .flatMap(swatch -> swatch.equals(old) ? with : Stream.of(swatch))
                                .toList()))
                .toList());
    }

    /** Turns paint that refers to some swatches into their plain colours. */
    private static Project fixColours(Project project, List<Palette.Swatch> swatches) {
        BitSet numbers = new BitSet();
        swatches.forEach(swatch -> numbers.set(swatch.number()));
        Swatches colours = project.library().swatches();
        SwatchChange fix = new SwatchChange(pixel -> Swatches.isSwatch(pixel)
                        && (numbers.get(Swatches.number(pixel)) || numbers.get(Swatches.otherNumber(pixel)))
                ? colours.resolve(pixel)
                : pixel);
        Shelf<Drawing> drawings = project.library().drawings();
        for (int number : drawings.numbers().toArray()) {
            Drawing drawing = drawings.get(number);
            Drawing fixed = drawing.withArtwork(fix.of(drawing.artwork()))
                    .withGuess(new Guess(
                            fix.of(drawing.guess().paint()), drawing.guess().doubts()));
            drawings = fixed.equals(drawing) ? drawings : drawings.with(number, fixed);
        }
        List<Scene> scenes = project.scenes().stream()
                .map(scene -> scene.changeLayers(layer -> withLookRepainted(layer, fix)))
                .toList();
        return project.withScenes(scenes, project.current())
                .withLibrary(project.library().withDrawings(drawings));
    }

    private static Layer withLookRepainted(Layer layer, SwatchChange change) {
        Layer masked = new LayerMask(layer).changeAll(change::of);
        Layer repainted = masked.withLook(
                masked.look().withBackground(layer.look().background().map(change::of)));
        return repainted.equals(layer) ? layer : repainted;
    }
}
