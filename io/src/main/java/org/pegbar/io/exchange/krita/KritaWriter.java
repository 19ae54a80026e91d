package org.pegbar.io.exchange.krita;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.exchange.Leaf;
import org.pegbar.io.exchange.TimedLeaf;
import org.pegbar.io.exchange.XmlWriter;
import org.pegbar.io.exchange.Zips;
import org.pegbar.io.write.Png;
import org.pegbar.io.write.Wav;
import org.pegbar.timing.Frames;

/** Writes a scene as a Krita animation with its sound beside it: in 8-bit sRGB, or in 16 bits if most layers mix in linear light. Moves are drawn into the keyframes. */
public final class KritaWriter {
    private static final String IMAGE = "shot";
    private static final String LAYERS = IMAGE + "/layers/";

    private final ZipOutputStream zip;
    private final int frames;
    private final boolean linear;

    private KritaWriter(ZipOutputStream zip, int frames, boolean linear) {
        this.linear = linear;
        this.zip = zip;
        this.frames = frames;
    }

    /** Returns what could not be kept. */
    public static List<String> write(Project project, Frames frames, Path file, Progress progress) throws IOException {
        Set<String> losses = new LinkedHashSet<>();
        Scene scene = project.scene();
        if (scene.rate().denominator() != 1) {
            losses.add("Krita's rates are whole numbers, so it plays at " + rate(scene) + " a second");
        }
        try (Staging staging = new Staging(FileNames.folder(file))) {
            Footage footage = new Film(Film.sceneAlone(project)).footage().cut(frames);
            Optional<String> sound = footage.sound().map(_ -> FileNames.stem(file) + "-sound.wav");
            if (sound.isPresent()) {
                Wav.write(footage.sound().orElseThrow(), footage.samples(), staging.file(sound.get()));
            }
            staging.add(file, staged -> {
                try (ZipOutputStream zip =
                        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(staged)))) {
                    zip.setLevel(Deflater.BEST_SPEED);
                    Zips.store(zip, "mimetype", "application/x-krita".getBytes(StandardCharsets.US_ASCII));
                    KritaWriter writer = new KritaWriter(zip, frames.count(), isMostlyLinear(scene));
                    writer.document(
                            scene,
                            TimedLeaf.of(project, frames, writer::nearest, writer::picture, progress, losses::add),
                            sound);
                    Zips.store(
                            zip,
                            "mergedimage.png",
                            Png.bytes(Leaf.merged(project, frames.first()).draw()));
                    Zips.store(zip, "preview.png", Png.bytes(Leaf.thumbnail(project, frames.first())));
                } catch (XMLStreamException failure) {
                    throw new IOException(failure);
                }
            });
            staging.publish();
        }
        return List.copyOf(losses);
    }

    /** Krita mixes all the layers of a document in one way. */
    private static boolean isMostlyLinear(Scene scene) {
        return 2
                        * scene.allLayers().stream()
                                .filter(layer -> layer.is(Look.Trait.LINEAR))
                                .count()
                > scene.allLayers().size();
    }

    private Look nearest(Look look) {
        return look.withBlend(KritaBlends.nearest(look.blend())).with(Look.Trait.LINEAR, linear);
    }

    private String colourSpace() {
        return linear ? "RGBA16" : "RGBA";
    }

    private static long rate(Scene scene) {
        return Math.max(1, Math.round(scene.rate().perSecond()));
    }

    /** Krita looks for a layer's only picture under the layer's own name. */
    private static String fileOf(TimedLeaf layer, int picture) {
        return "layer" + layer.number() + (picture == 0 ? "" : ".f" + picture);
    }

    private void picture(TimedLeaf layer, int picture, Plane pixels) throws IOException {
        zip.putNextEntry(new ZipEntry(LAYERS + fileOf(layer, picture)));
        KritaTiles.write(pixels, linear, zip);
        Zips.store(zip, LAYERS + fileOf(layer, picture) + ".defaultpixel", new byte[linear ? 8 : 4]);
    }

    private void document(Scene scene, List<TimedLeaf> layers, Optional<String> sound)
            throws IOException, XMLStreamException {
        Size size = scene.field().size();
        XmlWriter xml = new XmlWriter("DOC");
        xml.open(
                "DOC",
                "xmlns",
                "http://www.calligra.org/DTD/krita",
                "editor",
                "Pegbar",
                "syntaxVersion",
                "2",
                "kritaVersion",
                "5.0.0");
        xml.open(
                "IMAGE",
                "name",
                IMAGE,
                "mime",
                "application/x-kra",
                "width",
                size.width(),
                "height",
                size.height(),
                "colorspacename",
                colourSpace(),
                "profile",
                linear ? PixelCoding.LINEAR_PROFILE : "sRGB-elle-V2-srgbtrc.icc",
                "x-res",
                72,
                "y-res",
                72);
        layers(layers, xml);
        xml.open("animation");
        xml.open("framerate", "type", "value", "value", rate(scene)).close();
        xml.open("range", "type", "timerange", "from", 0, "to", frames - 1).close();
        xml.open("currentTime", "type", "value", "value", 0).close().close();
        if (sound.isPresent()) {
            xml.open("audio");
            xml.open("masterChannelPath", "type", "value", "value", sound.get()).close();
            xml.open("audioMuted", "type", "value", "value", 0).close();
            xml.open("audioVolume", "type", "value", "value", 1).close().close();
        }
        Zips.store(zip, "maindoc.xml", xml.bytes());
    }

    private void layers(List<TimedLeaf> layers, XmlWriter xml) throws IOException, XMLStreamException {
        xml.open("layers");
        for (TimedLeaf layer : layers.reversed()) {
            Look look = layer.look();
            String file = fileOf(layer, 0);
            xml.open(
                    "layer",
                    "name",
                    layer.name(),
                    "filename",
                    file,
                    "nodetype",
                    layer.isGroup() ? "grouplayer" : "paintlayer",
                    "uuid",
                    "{" + UUID.nameUUIDFromBytes(file.getBytes(StandardCharsets.US_ASCII)) + "}",
                    "colorspacename",
                    colourSpace(),
                    "x",
                    0,
                    "y",
                    0,
                    "intimeline",
                    1,
                    "opacity",
                    Math.round(255 * layer.opacity(0)),
                    "compositeop",
                    KritaBlends.name(look.blend()),
                    "visible",
                    look.is(Look.Trait.HIDDEN) ? 0 : 1,
                    "locked",
                    look.is(Look.Trait.LOCKED) ? 1 : 0,
                    "passthrough",
                    layer.isGroup() && look.is(Look.Trait.PASS_THROUGH) ? 1 : 0,
                    "channelflags",
                    look.is(Look.Trait.CLIPPED) ? "1110" : "");
            if (layer.fades() || (frames > 1 && !layer.isGroup())) {
                xml.attributes("keyframes", file + ".keyframes.xml");
                Zips.store(zip, LAYERS + file + ".keyframes.xml", keyframes(layer));
            }
            if (layer.isGroup()) {
                layers(layer.members(), xml);
            }
            xml.close();
        }
        xml.close();
    }

    private byte[] keyframes(TimedLeaf layer) throws XMLStreamException {
        XmlWriter xml = new XmlWriter("keyframes");
        xml.open("keyframes", "xmlns", "http://www.calligra.org/DTD/krita-keyframes");
        if (!layer.isGroup()) {
            xml.open("channel", "name", "content");
            for (Map.Entry<Integer, Integer> exposure : layer.exposures().entrySet()) {
                xml.open(
                        "keyframe",
                        "time",
                        exposure.getKey(),
                        "frame",
                        fileOf(layer, exposure.getValue()),
                        "color-label",
                        0);
                xml.open("offset", "type", "point", "x", 0, "y", 0).close().close();
            }
            xml.close();
        }
        if (layer.fades()) {
            xml.open("channel", "name", "opacity");
            for (int frame = 0; frame < frames; frame++) {
                if (frame == 0 || frame == frames - 1 || bends(layer, frame)) {
                    xml.open(
                                    "keyframe",
                                    "time",
                                    frame,
                                    "value",
                                    Numbers.format(100 * layer.opacity(frame)),
                                    "interpolation",
                                    "linear",
                                    "tangents",
                                    "sharp",
                                    "color-label",
                                    0)
                            .close();
                }
            }
        }
        return xml.bytes();
    }

    private static boolean bends(TimedLeaf layer, int frame) {
        return Math.abs(layer.opacity(frame - 1) + layer.opacity(frame + 1) - 2 * layer.opacity(frame)) > 1e-9;
    }
}
