package org.pegbar.studio.paint;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.pegbar.commands.paint.PaletteCommand;
import org.pegbar.commands.paint.SwatchCommand;
import org.pegbar.film.library.Palette;
import org.pegbar.film.paint.Palettes;
import org.pegbar.film.scene.Names;
import org.pegbar.io.palette.PaletteFiles;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.form.Writing;

/** What the user does with swatches and palettes. */
record PaletteActions(Desk desk) {
    Optional<Palette.Swatch> inHand() {
        return desk.swatch()
                .get()
                .flatMap(number -> Palettes.all(desk.project().library()).stream()
                        .filter(swatch -> swatch.number() == number)
                        .findFirst());
    }

    void take(Palette.Swatch swatch) {
        desk.colour().set(swatch.colour());
        desk.swatch().set(Optional.of(swatch.number()));
    }

    /** Keeps the colour in hand true to its swatch when that is changed, undone or removed. */
    void followSwatch() {
        inHand().ifPresentOrElse(this::take, () -> desk.swatch().set(Optional.empty()));
    }

    void addSwatch() {
        String name = Names.unused(
                "colour",
                Palettes.all(desk.project().library()).stream()
                        .map(Palette.Swatch::name)
                        .toList());
        if (desk.perform(new SwatchCommand(
                name, Optional.of(desk.colour().get()), palette().map(Palette::name), Optional.empty(), false))) {
            take(Palettes.swatch(desk.project().library(), name));
        }
    }

    void editSwatch() {
        inHand().ifPresent(swatch -> SwatchDialog.open(desk, swatch));
    }

    /** A job, since every drawing is searched for its paint. */
    void removeSwatch() {
        inHand().ifPresent(swatch -> desk.start(
                new SwatchCommand(swatch.name(), Optional.empty(), Optional.empty(), Optional.empty(), true)));
    }

    boolean hasPalette() {
        return !desk.project().library().palettes().isEmpty();
    }

    void addPalette() {
        String suggested = Names.unused(
                "palette",
                desk.project().library().palettes().stream().map(Palette::name).toList());
        Dialogs.askName(desk, "New palette", suggested).ifPresent(name -> {
            desk.swatch().set(Optional.empty());
            desk.start(new PaletteCommand(Optional.of(name), Optional.empty(), false));
        });
    }

    void choosePalette() {
        Choosers.of(desk)
                .open(
                        "Import a palette",
                        PaletteFiles.EXTENSIONS.stream().sorted().toArray(String[]::new))
                .ifPresent(this::importPalette);
    }

    void importPalette(Path file) {
        desk.start(new PaletteCommand(Optional.empty(), Optional.of(file), false));
        desk.reveal("Palette");
    }

    void exportPalette() {
        palette()
                .ifPresent(palette -> Choosers.of(desk)
                        .save("Export the palette", palette.name().replaceAll("[^\\p{L}\\p{N} _-]", "_") + ".gpl")
                        .ifPresent(file -> Writing.start(desk, file, (_, _) -> PaletteFiles.write(palette, file))));
    }

    void removePalette() {
        palette()
                .ifPresent(
                        palette -> desk.start(new PaletteCommand(Optional.of(palette.name()), Optional.empty(), true)));
    }

    /** The palette of the swatch in hand, or else the last. */
    private Optional<Palette> palette() {
        List<Palette> palettes = desk.project().library().palettes();
        return inHand().flatMap(swatch -> palettes.stream()
                        .filter(palette -> palette.swatches().contains(swatch))
                        .findFirst())
                .or(() -> palettes.reversed().stream().findFirst());
    }
}
