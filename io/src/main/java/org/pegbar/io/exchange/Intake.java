package org.pegbar.io.exchange;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Palette;
import org.pegbar.film.paint.Palettes;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Rig;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.project.Store;
import org.pegbar.io.read.SoundPieces;
import org.pegbar.timing.FrameRate;

/** Gathers a project from another program's file. */
public final class Intake {
    /** The most layers in a file. */
    public static final int MOST_LAYERS = 10_000;

    /** However small a file is, it may hold this many pixels, and {@link #PIXELS_A_BYTE} more for each of its bytes. */
    private static final long FREE_PIXELS = 1L << 31;

    private static final long PIXELS_A_BYTE = 2000;

    private final Path file;
    private final Store store;
    private final Progress progress;
    private final Set<String> losses = new LinkedHashSet<>();
    private final Set<String> names = new HashSet<>(Set.of(Rig.CAMERA));
    private final Set<String> swatchNames = new HashSet<>();
    private final Set<Path> sources = new HashSet<>();
    private Library library = Library.EMPTY;
    private long pixelsLeft;

    public Intake(Path file, Store store, Progress progress) throws IOException {
        this.file = file;
        this.store = store;
        this.progress = progress;
        pixelsLeft = FREE_PIXELS + PIXELS_A_BYTE * Files.size(file);
    }

    public Path file() {
        return file;
    }

    /** Notes something in the file that the project will not have. */
    public void lose(String what) {
        losses.add(what);
    }

    public List<String> losses() {
        return List.copyOf(losses);
    }

    /** Counts pixels that come out of this file itself against its limit. */
    public void unpacked(long pixels) throws IOException {
        pixelsLeft -= pixels;
        if (pixelsLeft < 0) {
            throw new IOException("it unpacks to far more pixels than a file of its size could need");
        }
    }

    /** Counts pixels that come out of a file beside this one, whose bytes raise the limit the first time. */
    public void unpacked(long pixels, Path source) throws IOException {
        if (sources.add(source.toRealPath())) {
            pixelsLeft += PIXELS_A_BYTE * Files.size(source);
        }
        unpacked(pixels);
    }

    /** What has been gathered so far. */
    public Library library() {
        return library;
    }

    /** Adds a drawing whose top-left corner is at a point, and returns its number. */
    public int drawing(String label, Raster raster, int left, int top) throws FileFault {
        return drawing(label, Cel.BLANK.withInk(Plane.EMPTY.with(raster, left, top)));
    }

    /** Adds a drawing, and returns its number. */
    public int drawing(String label, Cel cel) throws FileFault {
        store.keep(cel);
        int number = library.drawings().nextNumber();
        library = library.withDrawings(library.drawings().add(Drawing.of(label, cel)));
        progress.reached(number, 0);
        return number;
    }

    /** Adds a palette whose swatches are numbered from 0, and returns what has been added to their numbers. */
    public int palette(Palette palette) throws IOException {
        List<Palette> palettes = new ArrayList<>(library.palettes());
        int first = 1
                + palettes.stream()
                        .flatMap(other -> other.swatches().stream())
                        .mapToInt(Palette.Swatch::number)
                        .max()
                        .orElse(0);
        List<Palette.Swatch> swatches = new ArrayList<>();
        for (Palette.Swatch swatch : palette.swatches()) {
            if (first + swatch.number() > Palettes.HIGHEST) {
                throw new IOException("over the limit of " + Palettes.HIGHEST + " swatches");
            }
            swatches.add(
                    new Palette.Swatch(first + swatch.number(), unique(swatch.name(), swatchNames), swatch.colour()));
        }
        palettes.add(new Palette(
                Names.unused(
                        palette.name(), palettes.stream().map(Palette::name).toList()),
                swatches));
        library = library.withPalettes(palettes);
        return first;
    }

    /** Adds a sound, and returns its number. */
    public int sound(Path source, String name) throws FileFault {
        int number = library.sounds().nextNumber();
        library = library.withSounds(library.sounds().add(SoundPieces.read(source, name, store, progress)));
        return number;
    }

    /** A layer of that name, or numbered if the file has used the name already. */
    public Layer layer(String name, Layer.Content content, Look look, Size field) throws IOException {
        if (names.size() > MOST_LAYERS) {
            throw new IOException("over the limit of " + MOST_LAYERS + " layers");
        }
        return Layer.of(
                        name(name.isBlank() ? "Layer" : name),
                        content,
                        field.box().centre())
                .withLook(look);
    }

    /** A name for a layer or a peg that no other has. */
    public String name(String wanted) {
        return unique(wanted.strip(), names);
    }

    private static String unique(String wanted, Set<String> taken) {
        String unique = wanted;
        for (int count = 2; !taken.add(unique); count++) {
            unique = wanted + " " + count;
        }
        return unique;
    }

    /** A scene named after the file. */
    public Scene scene(Size size, Colour paper, FrameRate rate, List<Layer> layers) {
        return Scene.of(FileNames.stem(file), Field.of(size).withPaper(paper), rate)
                .withLayers(layers);
    }

    public Project project(List<Scene> scenes) {
        return Project.EMPTY.withLibrary(library).withScenes(scenes, 0);
    }
}
