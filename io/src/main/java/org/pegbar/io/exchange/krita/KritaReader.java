package org.pegbar.io.exchange.krita;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Size;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.scene.Trim;
import org.pegbar.io.FileNames;
import org.pegbar.io.exchange.Bundle;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.exchange.Tag;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

/** Reads a Krita document as a scene: the range that it plays, at its rate, with its sound. */
public final class KritaReader {
    private KritaReader() {}

    public static Project read(Intake intake) throws IOException {
        try (Bundle bundle = Bundle.zip(intake.file())) {
            Tag document = Tag.parse(bundle.read("maindoc.xml", Tag.LIMIT_MB)
                    .orElseThrow(() -> new IOException("not a Krita document: it has no maindoc.xml")));
            Tag image =
                    document.first("IMAGE").orElseThrow(() -> new IOException("not a Krita document: it has no image"));
            Size size = new Size(image.whole("width", 0), image.whole("height", 0));
            Optional<Tag> range = image.first("animation", "range");
            int start = range.map(found -> found.whole("from", 0)).orElse(0);
            int rate = image.first("animation", "framerate")
                    .map(found -> found.whole("value", 24))
                    .orElse(24);
            Colour paper = paper(image);
            KritaLayers reader = new KritaLayers(bundle, intake, document, size, start);
            Scene scene =
                    intake.scene(size, paper, FrameRate.of(rate), reader.members(image, paper.equals(Colour.CLEAR)));
            scene = scene.withSounds(
                    sound(image, start, scene.rate(), intake).stream().toList());
            // Every document has a range, though most are paintings.
            if (range.isPresent() && (reader.animated() || !scene.sounds().isEmpty())) {
                scene = scene.withFrames(new Frames(1, range.get().whole("to", start) - start + 1).count());
            }
            return intake.project(List.of(scene));
        }
    }

    private static Colour paper(Tag image) throws IOException {
        String coded = image.first("ProjectionBackgroundColor")
                .map(found -> found.text("ColorData"))
                .orElse("");
        PixelCoding coding =
                PixelCoding.of(image.text("colorspacename"), PixelCoding.isLinear(image), Optional.empty());
        try {
            int argb = coding.straight(Arrays.copyOf(Base64.getDecoder().decode(coded), coding.size()), false)[0];
            return Pixels.alpha(argb) == 0 ? Colour.CLEAR : new Colour(argb);
        } catch (IllegalArgumentException damage) {
            throw new IOException("its background colour is damaged", damage);
        }
    }

    /** The sound is a file of its own, which Krita 5.2 and later name in another way. */
    private static Optional<SoundTrack> sound(Tag image, int start, FrameRate rate, Intake intake) throws IOException {
        Optional<Tag> clip = image.first("audioClips", "Clip");
        Optional<String> named = clip.map(found -> found.text("filePath"))
                .or(() -> image.first("audio", "masterChannelPath").map(found -> found.text("value")))
                .filter(path -> !path.isEmpty());
        if (named.isEmpty()) {
            return Optional.empty();
        }
        Path folder = FileNames.folder(intake.file());
        String name = named.get().replaceFirst(".*[/\\\\]", "");
        Optional<Path> file = Bundle.within(folder, named.get());
        file = file.isPresent() ? file : Bundle.within(folder, name);
        if (file.isEmpty()) {
            intake.lose("its sound '" + named.get() + "' is not in its folder; put it there, or add it to the scene");
            return Optional.empty();
        }
        double gain = clip.map(found -> found.number("volume", 1))
                .or(() -> image.first("audio", "audioVolume").map(found -> found.number("value", 1)))
                .orElse(1.0);
        boolean muted = image.first("audio", "audioMuted")
                .filter(found -> found.whole("value", 0) != 0)
                .isPresent();
        SoundTrack track = new SoundTrack(intake.sound(file.get(), FileNames.stem(file.get())), 1, gain, muted);
        if (start <= 0) {
            return Optional.of(track);
        }
        double seconds = track.part(intake.library()).toSeconds();
        return seconds > rate.seconds(start)
                ? Optional.of(track.withTrim(new Trim(rate.seconds(start), seconds, 0, 0)))
                : Optional.empty();
    }
}
