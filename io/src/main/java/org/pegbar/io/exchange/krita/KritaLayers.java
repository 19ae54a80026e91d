package org.pegbar.io.exchange.krita;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Size;
import org.pegbar.cel.SrgbCurve;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.BoxMatte;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerMask;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.ColourProfile;
import org.pegbar.io.exchange.Bundle;
import org.pegbar.io.exchange.ColumnBuilder;
import org.pegbar.io.exchange.InheritedAlpha;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.exchange.Tag;
import org.pegbar.timing.Curve;

/** Reads the layers of a Krita document, with their keyframes and masks. */
final class KritaLayers {
    private static final Map<String, String> KINDS = Map.of(
            "shapelayer",
            "vector layer",
            "adjustmentlayer",
            "filter layer",
            "generatorlayer",
            "fill layer",
            "filelayer",
            "file layer",
            "clonelayer",
            "clone layer",
            "filtermask",
            "filter mask",
            "transformmask",
            "transform mask",
            "colorizemask",
            "colorize mask",
            "referenceimages",
            "layer of reference images");

    private final Bundle bundle;
    private final Intake intake;
    private final Size size;
    private final int start;
    private final String folder;
    private final String space;
    private final boolean linearImage;
    private final double opaqueKey;
    private final Map<String, Tag> byId = new HashMap<>();
    private final Set<Tag> reading = new HashSet<>();
    private boolean animated;

    KritaLayers(Bundle bundle, Intake intake, Tag document, Size size, int start) {
        this.bundle = bundle;
        this.intake = intake;
        this.size = size;
        this.start = start;
        // The folder is named after the image, but not always in the same letters.
        folder = bundle.names()
                .filter(name -> name.contains("/layers/"))
                .map(name -> name.substring(0, name.lastIndexOf("/layers/")) + "/layers/")
                .findFirst()
                .orElse("");
        Tag image = document.under("IMAGE").getFirst();
        space = image.text("colorspacename");
        linearImage = PixelCoding.isLinear(image);
        opaqueKey = document.text("kritaVersion").matches("([0-4]\\..*)?") ? 255 : 100;
        index(image);
    }

    private void index(Tag parent) {
        for (Tag layer : parent.under("layers", "layer")) {
            byId.put(layer.text("uuid"), layer);
            index(layer);
        }
    }

    /** Whether anything read so far has keyframes. */
    boolean animated() {
        return animated;
    }

    /** Bottom first, though the file lists the top layer first. */
    List<Layer> members(Tag parent, boolean isolated) throws IOException {
        List<Layer> layers = new ArrayList<>();
        for (Tag tag : parent.under("layers", "layer").reversed()) {
            Optional<Layer> layer = content(tag, tag.text("name"));
            if (layer.isPresent()) {
                layers.add(dressed(layer.get(), tag));
            } else {
                leaveOut(tag);
            }
        }
        return InheritedAlpha.asClipping(layers, isolated, intake, size);
    }

    private void leaveOut(Tag tag) {
        intake.lose("the " + KINDS.getOrDefault(tag.text("nodetype"), tag.text("nodetype")) + " '" + tag.text("name")
                + "' is left out");
    }

    /** A layer with its masks and no look, if it is of a kind that is read. */
    private Optional<Layer> content(Tag tag, String name) throws IOException {
        if (reading.size() > Scene.DEEPEST_GROUP || !reading.add(tag)) {
            throw new IOException("its groups and clone layers are nested more than " + Scene.DEEPEST_GROUP + " deep");
        }
        Optional<Layer> layer = switch (tag.text("nodetype")) {
            case "paintlayer" -> Optional.of(paint(tag, name));
            case "grouplayer" ->
                Optional.of(intake.layer(name, new Layer.Group(members(tag, !passesThrough(tag))), Look.PLAIN, size));
            case "clonelayer" -> copy(tag, name);
            case "generatorlayer" -> fill(tag, name);
            default -> Optional.empty();
        };
        reading.remove(tag);
        return layer.isPresent() ? Optional.of(masked(layer.get(), tag)) : layer;
    }

    private Layer paint(Tag tag, String name) throws IOException {
        Optional<ColourProfile> profile = bundle.read(folder + tag.text("filename") + ".icc", Tag.LIMIT_MB)
                .map(ColourProfile::new);
        boolean linear = profile.map(ColourProfile::isLinearSrgb).orElse(linearImage);
        if (!linear && profile.filter(ColourProfile::differsFromSrgb).isPresent()) {
            intake.lose("its layers are converted to sRGB one by one, so blends and soft edges mix differently");
        }
        PixelCoding coding =
                PixelCoding.of(tag.has("colorspacename") ? tag.text("colorspacename") : space, linear, profile);
        Map<KritaKeys.Source, Integer> drawings = new HashMap<>();
        ColumnBuilder timeline = new ColumnBuilder();
        NavigableMap<Integer, KritaKeys.Source> pictures =
                keys(tag).pictures(tag.text("filename"), KritaKeys.point(tag));
        int count = 0;
        for (Map.Entry<Integer, KritaKeys.Source> key : pictures.entrySet()) {
            Integer drawing = drawings.get(key.getValue());
            if (drawing == null) {
                Cel cel = withinImage(cel(key.getValue(), coding));
                boolean blank = cel.ink().isEmpty() && pictures.size() > 1;
                drawing = blank ? Column.BLANK : intake.drawing(Integer.toString(++count), cel);
                drawings.put(key.getValue(), drawing);
            }
            timeline.from(key.getKey(), drawing);
        }
        return timeline.layer(name, Look.PLAIN, intake, size);
    }

    private Optional<Layer> copy(Tag tag, String name) throws IOException {
        Tag source = byId.get(tag.text("clonefromuuid"));
        if (source == null) {
            return Optional.empty();
        }
        intake.lose("the clone layer '" + name + "' becomes a copy");
        return content(source, name).map(layer -> layer.withPeg(layer.peg().startingAt(KritaKeys.point(tag), 1)));
    }

    /** A fill of one colour, which is what a new document's background may be. */
    private Optional<Layer> fill(Tag tag, String name) throws IOException {
        Optional<byte[]> settings = bundle.read(folder + tag.text("filename") + ".filterconfig", Tag.LIMIT_MB);
        if (!tag.text("generatorname").equals("color") || settings.isEmpty()) {
            return Optional.empty();
        }
        for (Tag setting : Tag.parse(settings.get()).children("param")) {
            String xml = setting.element().getTextContent();
            Optional<Tag> rgb = xml.contains("<RGB")
                    ? Tag.parse(xml.strip().getBytes(StandardCharsets.UTF_8)).first("RGB")
                    : Optional.empty();
            if (rgb.isPresent()) {
                int colour = 0xff;
                for (String channel : List.of("r", "g", "b")) {
                    double level = Math.clamp(rgb.get().number(channel, 0), 0, 1);
                    colour = colour << 8
                            | (int) Math.round(
                                    255 * (rgb.get().text("space").contains("g10") ? SrgbCurve.encoded(level) : level));
                }
                Layer layer = intake.layer(
                        name,
                        Column.holding(intake.drawing("1", withinImage(Cel.BLANK.withInk(Plane.filled(colour))))),
                        Look.PLAIN,
                        size);
                return Optional.of(withMask(layer, tag));
            }
        }
        return Optional.empty();
    }

    private Layer masked(Layer layer, Tag tag) throws IOException {
        Layer masked = layer;
        for (Tag mask : tag.under("masks", "mask")) {
            String kind = mask.text("nodetype");
            if (kind.equals("transparencymask") && mask.whole("visible", 1) != 0) {
                // A layer has one mask, so each further one goes on a group around it.
                masked = withMask(
                        masked.look().mask().isEmpty()
                                ? masked
                                : intake.layer(layer.name(), new Layer.Group(List.of(masked)), Look.PLAIN, size),
                        mask);
            } else if (kind.equals("transparencymask")) {
                intake.lose("the hidden mask '" + mask.text("name") + "' is left out");
            } else if (!kind.equals("selectionmask")) {
                leaveOut(mask);
            }
        }
        return masked;
    }

    private Layer withMask(Layer layer, Tag mask) throws IOException {
        String file = mask.text("filename") + ".pixelselection";
        if (bundle.names().noneMatch((folder + file)::equals)) {
            if (mask.name().equals("mask")) {
                intake.lose("the mask '" + mask.text("name") + "' has no pixels, and is left out");
            }
            return layer;
        }
        NavigableMap<Integer, KritaKeys.Source> pictures = keys(mask).pictures(file, KritaKeys.point(mask));
        Layer masked = layer;
        for (Map.Entry<Integer, KritaKeys.Source> key : pictures.entrySet()) {
            Cel cel = cel(key.getValue(), PixelCoding.MASK);
            masked = key.getKey() <= 1
                    ? new LayerMask(masked).still(Optional.of(cel))
                    : new LayerMask(masked).keyed(key.getKey(), cel);
        }
        return masked;
    }

    private Layer dressed(Layer layer, Tag tag) throws IOException {
        String name = tag.text("name");
        String flags = tag.text("channelflags");
        if (flags.length() > 1 && flags.substring(0, flags.length() - 1).contains("0")) {
            intake.lose("'" + name + "' shows the colour channels that were switched off");
        }
        if (tag.has("layerstyle")) {
            intake.lose("the layer style of '" + name + "' is left out");
        }
        Curve fade = keys(tag).opacity(opaqueKey);
        double opacity = fade.keys().isEmpty() ? Math.clamp(tag.number("opacity", 255) / 255, 0, 1) : 1;
        boolean passes = passesThrough(tag);
        Look look = layer.look()
                .withBlend(passes ? Blend.NORMAL : KritaBlends.read(tag.text("compositeop"), name, intake))
                .with(Look.Trait.HIDDEN, tag.whole("visible", 1) == 0)
                .with(Look.Trait.LOCKED, tag.whole("locked", 0) != 0)
                .with(Look.Trait.PASS_THROUGH, passes)
                .with(Look.Trait.LINEAR, linearImage)
                .with(Look.Trait.CLIPPED, !passes && flags.endsWith("0"));
        return faded(layer.withLook(look).withPeg(layer.peg().withCurve(Channel.OPACITY, fade)), opacity);
    }

    /** Krita fades the layers of a group that passes through one by one. */
    private static Layer faded(Layer layer, double opacity) {
        return layer.is(Look.Trait.PASS_THROUGH)
                ? layer.withContent(new Layer.Group(layer.members().stream()
                        .map(member -> member.is(Look.Trait.CLIPPED) ? member : faded(member, opacity))
                        .toList()))
                : layer.withLook(layer.look().withOpacity(layer.look().opacity() * opacity));
    }

    private static boolean passesThrough(Tag tag) {
        return tag.whole("passthrough", 0) != 0;
    }

    private KritaKeys keys(Tag tag) throws IOException {
        if (!tag.has("keyframes")) {
            return new KritaKeys(List.of(), start);
        }
        animated = true;
        return new KritaKeys(
                Tag.parse(entry(tag.text("keyframes"), Tag.LIMIT_MB)).children("channel"), start);
    }

    private Cel cel(KritaKeys.Source source, PixelCoding coding) throws IOException {
        byte[] ground = bundle.read(folder + source.file() + ".defaultpixel", 1).orElse(new byte[0]);
        Plane plane = KritaTiles.read(entry(source.file(), Bundle.LARGEST_ENTRY_MB), ground, coding, intake);
        return Cel.BLANK.withInk(plane).moved(Affine.shift(source.offset()));
    }

    /** A background's colour ends with the image, or it would hide the whole of a larger scene that takes it in. */
    private Cel withinImage(Cel cel) {
        Plane plane = cel.ink();
        if (plane.ground() == 0) {
            return cel;
        }
        Box area = cel.placement().inverse().apply(size.box());
        return cel.withInk(Plane.of(Matte.masked(plane.plan(Swatches.NONE), new BoxMatte(area)), area));
    }

    private byte[] entry(String name, int limitMegabytes) throws IOException {
        byte[] bytes = bundle.read(folder + name, limitMegabytes)
                .orElseThrow(() -> new IOException("its part '" + name + "' is missing"));
        intake.unpacked(bytes.length);
        return bytes;
    }
}
