package org.pegbar.io.exchange.openraster;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Look;
import org.pegbar.io.exchange.Layering;
import org.pegbar.io.exchange.Leaf;
import org.pegbar.io.exchange.XmlWriter;
import org.pegbar.io.exchange.Zips;
import org.pegbar.io.write.Png;

/** Writes one frame of a scene as OpenRaster 0.0.6. */
public final class OpenRasterWriter {

    private final ZipOutputStream zip;
    private final XmlWriter xml;
    private final List<String> losses;
    private int written;

    private interface Contents {
        void write(List<Leaf> leaves) throws IOException, XMLStreamException;
    }

    private OpenRasterWriter(ZipOutputStream zip, XmlWriter xml, List<String> losses) {
        this.zip = zip;
        this.xml = xml;
        this.losses = losses;
    }

    /** Returns what could not be kept. */
    public static List<String> write(Project project, int frame, Path file) throws IOException {
        List<String> losses = new ArrayList<>();
        Size size = project.scene().field().size();

        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            OpenRasterWriter writer = new OpenRasterWriter(zip, new XmlWriter(), losses);
            Zips.store(zip, "mimetype", "image/openraster".getBytes(StandardCharsets.US_ASCII));
            writer.image(size, Layering.of(project, frame, OpenRasterWriter::nearest, losses::add));
            Zips.store(zip, "stack.xml", writer.xml.bytes());
            Zips.store(
                    zip,
                    "mergedimage.png",
                    Png.bytes(Leaf.merged(project, frame).draw()));
            Zips.store(zip, "Thumbnails/thumbnail.png", Png.bytes(Leaf.thumbnail(project, frame)));
        } catch (XMLStreamException failure) {
            throw new IOException(failure);
        }
        return losses;
    }

    /** The format isolates any stack that is faded. */
    private static Look nearest(Look look) {
        return look.opacity() == 1 ? look : look.with(Look.Trait.PASS_THROUGH, false);
    }

    private void image(Size size, List<Leaf> leaves) throws IOException, XMLStreamException {
        xml.open("image", "version", "0.0.6", "w", size.width(), "h", size.height())
                .open("stack");
        members(leaves);
    }

    /** The format has no clipping, so a base and the layers clipped to it become a stack in which they paint atop it. */
    private void members(List<Leaf> leaves) throws IOException, XMLStreamException {
        int end = leaves.size();
        for (int base = end - 1; base >= 0; base--) {
            Leaf leaf = leaves.get(base);
            if (base == 0 || !leaf.look().is(Look.Trait.CLIPPED)) {
                if (base + 1 == end) {
                    member(leaf, this::members);
                } else {
                    member(clippingGroup(leaf, leaves.subList(base + 1, end)), this::asTheyAre);
                }
                end = base;
            }
        }
    }

    private void asTheyAre(List<Leaf> leaves) throws IOException, XMLStreamException {
        for (Leaf leaf : leaves.reversed()) {
            member(leaf, this::members);
        }
    }

    private Leaf clippingGroup(Leaf base, List<Leaf> clipped) {
        List<Leaf> members = new ArrayList<>(List.of(new Leaf(base.name(), Look.PLAIN, base.pixels(), base.members())));
        for (Leaf leaf : clipped) {
            Look look = leaf.look().with(Look.Trait.CLIPPED, false);
            if (look.blend() == Blend.NORMAL) {
                members.add(new Leaf(leaf.name(), look.withBlend(Blend.ATOP), leaf.pixels(), leaf.members()));
            } else {
                losses.add("the clipping of '" + leaf.name() + "' is written as Krita's inherited alpha");
                members.add(base.members().isPresent() ? leaf : cutTo(base, leaf));
            }
        }
        return new Leaf(
                base.name() + " and clipped",
                base.look().with(Look.Trait.PASS_THROUGH, false),
                Plane.EMPTY,
                Optional.of(members));
    }

    /** For readers that do not know inherited alpha. It changes nothing in those that do. */
    private static Leaf cutTo(Leaf base, Leaf leaf) {
        Plan cut = Matte.masked(
                leaf.pixels().plan(Swatches.NONE),
                base.pixels().map(pixel -> pixel == 0 ? 0 : -1).plan(Swatches.NONE));
        return new Leaf(leaf.name(), leaf.look(), Plane.of(cut, leaf.box()), leaf.members());
    }

    private void member(Leaf leaf, Contents contents) throws IOException, XMLStreamException {
        Look look = leaf.look();
        String operation = CompositeOps.name(look.blend());
        if (!operation.startsWith("svg:")) {
            losses.add("the blend of '" + leaf.name() + "' is not one of OpenRaster's; it is written by Krita's name");
        }
        xml.open(
                leaf.members().isPresent() ? "stack" : "layer",
                "name",
                leaf.name(),
                "opacity",
                Numbers.format(look.opacity()),
                "composite-op",
                operation,
                "visibility",
                look.is(Look.Trait.HIDDEN) ? "hidden" : "visible",
                "edit-locked",
                look.is(Look.Trait.LOCKED));
        if (look.is(Look.Trait.CLIPPED)) {
            xml.attributes("alpha-preserve", true);
        }
        if (leaf.members().isPresent()) {
            xml.attributes("isolation", look.is(Look.Trait.PASS_THROUGH) ? "auto" : "isolate");
            contents.write(leaf.members().get());
        } else {
            String source = "data/layer" + ++written + ".png";
            xml.attributes(
                    "src", source, "x", leaf.box().left(), "y", leaf.box().top());
            Zips.store(zip, source, Png.bytes(leaf.pixels().read(leaf.box())));
        }
        xml.close();
    }
}
