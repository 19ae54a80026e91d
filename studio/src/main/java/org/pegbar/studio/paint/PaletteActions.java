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
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.form.Writing;

/** What the user does with swatches and palettes. */
record PaletteActions(
        Document document, DrawingKit kit, Registry registry, Notices notices, Choosers choosers, Dialogs dialogs) {
    Optional<Palette.Swatch> inHand() {

        return kit.swatch()
                .get()
                .flatMap(number -> Palettes.all(document.project().library()).stream()
                        .filter(swatch -> swatch.number() == number)
                        .findFirst());
    }

    void take(Palette.Swatch swatch) {
        kit.colour().set(swatch.colour());
        kit.swatch().set(Optional.of(swatch.number()));
    }

    /** Keeps the colour in hand true to its swatch when that is changed, undone or removed. */
    void followSwatch() {
        inHand().ifPresentOrElse(this::take, () -> kit.swatch().set(Optional.empty()));
    }

    void addSwatch() {
        String name = Names.unused(
                "colour",
                Palettes.all(document.project().library()).stream()
                        .map(Palette.Swatch::name)
                        .toList());
        if (document.perform(new SwatchCommand(
                name, Optional.of(kit.colour().get()), palette().map(Palette::name), Optional.empty(), false))) {
            take(Palettes.swatch(document.project().library(), name));
        }
    }

    void editSwatch() {
        inHand().ifPresent(swatch -> SwatchDialog.open(document, dialogs, swatch));
    }

    /** A job, since every drawing is searched for its paint. */
    void removeSwatch() {
        inHand().ifPresent(swatch -> document.start(
                new SwatchCommand(swatch.name(), Optional.empty(), Optional.empty(), Optional.empty(), true)));
    }

    boolean hasPalette() {
        return !document.project().library().palettes().isEmpty();
    }

    void addPalette() {
        String suggested = Names.unused(
                "palette",
                document.project().library().palettes().stream()
                        .map(Palette::name)
                        .toList());
        dialogs.askName("New palette", suggested).ifPresent(name -> {
            kit.swatch().set(Optional.empty());
            document.start(new PaletteCommand(Optional.of(name), Optional.empty(), false));
        });
    }

    void choosePalette() {
        choosers.open(
                        "Import a palette",
                        PaletteFiles.EXTENSIONS.stream().sorted().toArray(String[]::new))
                .ifPresent(this::importPalette);
    }

    void importPalette(Path file) {
        document.start(new PaletteCommand(Optional.empty(), Optional.of(file), false));
        registry.reveal("palette");
    }

    void exportPalette() {
        palette()
                .ifPresent(palette -> choosers.save(
                                "Export the palette", palette.name().replaceAll("[^\\p{L}\\p{N} _-]", "_") + ".gpl")
                        .ifPresent(file ->
                                Writing.start(document, notices, file, (_, _) -> PaletteFiles.write(palette, file))));
    }

    void removePalette() {
        palette()
                .ifPresent(palette ->
                        document.start(new PaletteCommand(Optional.of(palette.name()), Optional.empty(), true)));
    }

    /** The palette of the swatch in hand, or else the last. */
    private Optional<Palette> palette() {
        List<Palette> palettes = document.project().library().palettes();
        return inHand().flatMap(swatch -> palettes.stream()
                        .filter(palette -> palette.swatches().contains(swatch))
                        .findFirst())
                .or(() -> palettes.reversed().stream().findFirst());
    }
}
