package org.pegbar.io.exchange.pencil;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.exchange.Bundle;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.exchange.Tag;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.FrameRate;

/** Reads a Pencil2D project, zipped or with its data folder: bitmap layers, their timing, the camera and sound. */
public record PencilReader(Bundle bundle, String dataFolder, Intake intake, Size size) {
    private static final int BITMAP = 1;
    private static final int SOUND = 4;
    private static final int CAMERA = 5;
    private static final int USUAL_RATE = 12;

    public static Project read(Intake intake) throws IOException {
        Path file = intake.file();
        boolean zipped = FileNames.extension(file).equals("pclx");
        try (Bundle bundle = zipped ? Bundle.zip(file) : Bundle.folder(FileNames.folder(file))) {
            Tag document = Tag.parse(bundle.read(zipped ? "main.xml" : FileNames.name(file), Tag.LIMIT_MB)
                    .orElseThrow(() -> new IOException("not a Pencil2D project: it has no main.xml")));
            List<Tag> layers = document.children("object").stream()
                    .flatMap(object -> object.children("layer").stream())
                    .toList();
            List<Tag> cameras = layers.stream()
                    .filter(layer -> layer.whole("type", 0) == CAMERA)
                    .toList();
            cameras.stream()
                    .limit(Math.max(0, cameras.size() - 1))
                    .forEach(other -> intake.lose("the second camera '" + other.text("name") + "' is left out"));
            Optional<Tag> camera = cameras.stream().reduce((_, last) -> last);
            Size size = camera.map(found -> new Size(found.whole("width", 0), found.whole("height", 0)))
                    .orElse(new Size(800, 600));
            int rate = document.children("projectdata").stream()
                    .flatMap(data -> data.children("fps").stream())
                    .mapToInt(fps -> fps.whole("value", USUAL_RATE))
                    .findAny()
                    .orElse(USUAL_RATE);
            Scene scene = new PencilReader(bundle, zipped ? "data/" : FileNames.name(file) + ".data/", intake, size)
                    .scene(layers, FrameRate.of(rate));
            return intake.project(List.of(camera.map(
                            found -> scene.withRig(scene.rig().withCamera(PencilCamera.peg(found, size))))
                    .orElse(scene)));
        }
    }

    private Scene scene(List<Tag> tags, FrameRate rate) throws IOException {
        List<Layer> layers = new ArrayList<>();
        List<SoundTrack> sounds = new ArrayList<>();
        for (Tag tag : tags) {
            switch (tag.whole("type", 0)) {
                case BITMAP -> layers.add(bitmap(tag));
                case SOUND -> sounds.addAll(sounds(tag));
                case CAMERA -> {}
                default ->
                    intake.lose("the vector layer '" + tag.text("name")
                            + "' is left out; convert it to a bitmap layer in Pencil2D");
            }
        }
        return intake.scene(size, Colour.WHITE, rate, layers).withSounds(sounds);
    }

    /** Pencil2D measures from the middle of the camera, and saves no file for an empty drawing. */
    private Layer bitmap(Tag layer) throws IOException {
        NavigableMap<Integer, Column.Exposure> exposures = new TreeMap<>();
        Curve opacity = Curve.NONE;
        for (Tag key : inOrder(layer.children("image"))) {
            int frame = key.whole("frame", 1);
            Optional<Raster> raster = bundle.picture(dataFolder + key.text("src"), intake);
            int left = key.whole("topLeftX", 0) + size.width() / 2;
            int top = key.whole("topLeftY", 0) + size.height() / 2;
            exposures.put(
                    frame,
                    new Column.Exposure(
                            frame,
                            raster.isEmpty()
                                    ? Column.BLANK
                                    : intake.drawing(Integer.toString(exposures.size() + 1), raster.get(), left, top)));
            if (key.number("opacity", 1) != opacity.at(frame, 1)) {
                opacity = (opacity.keys().isEmpty() ? opacity.with(new Curve.Key(1, 1, Ease.HOLD)) : opacity)
                        .with(new Curve.Key(frame, key.number("opacity", 1), Ease.HOLD));
            }
        }
        Column column = new Column(
                List.copyOf(exposures.values()), exposures.isEmpty() ? 0 : exposures.lastKey(), Column.After.HOLD);
        Layer made = intake.layer(layer.text("name"), column, Look.PLAIN.with(Look.Trait.HIDDEN, hidden(layer)), size);
        return made.withPeg(made.peg().withCurve(Channel.OPACITY, opacity));
    }

    private List<SoundTrack> sounds(Tag layer) throws IOException {
        List<SoundTrack> tracks = new ArrayList<>();
        for (Tag key : layer.children("sound")) {
            Optional<byte[]> bytes = bundle.read(dataFolder + key.text("src"), Bundle.LARGEST_ENTRY_MB);
            if (bytes.isEmpty()) {
                intake.lose("the sound '" + key.text("src") + "' is not in the project");
                continue;
            }
            intake.unpacked(bytes.get().length);
            try (Staging scratch = Staging.temporary()) {
                int sound = intake.sound(
                        Files.write(scratch.file("sound"), bytes.get()),
                        key.has("name") ? key.text("name") : layer.text("name"));
                tracks.add(new SoundTrack(sound, key.whole("frame", 1), 1, hidden(layer)));
            } catch (FileFault fault) {
                throw new IOException("its sound '" + key.text("src") + "' cannot be read", fault);
            }
        }
        return tracks;
    }

    static List<Tag> inOrder(List<Tag> keys) {
        return keys.stream()
                .sorted(Comparator.comparingInt(key -> key.whole("frame", 1)))
                .toList();
    }

    private static boolean hidden(Tag layer) {
        return layer.whole("visibility", 1) == 0;
    }
}
