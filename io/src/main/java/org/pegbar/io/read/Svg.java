package org.pegbar.io.read;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.SVGRenderingHints;
import com.github.weisj.jsvg.view.FloatSize;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.zip.GZIPInputStream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.io.Sources;

/** Draws an SVG at the size that it states. Other files and addresses that it names are not fetched. */
public final class Svg {
    private static final int LIMIT_MEGABYTES = 64;
    private static final int LIMIT_BYTES = LIMIT_MEGABYTES << 20;

    /** The library's own limits are for icons. Each use of a shape counts, so a small file cannot ask for much time. */
    private static final int MOST_SHAPES = 200_000;

    private static final int DEEPEST_GROUP = 90;
    private static final String UNREADABLE = "not an SVG that Pegbar reads, cut off, or over the limit of "
            + MOST_SHAPES + " shapes in groups " + DEEPEST_GROUP + " deep";

    /** What browsers give a picture that has no size. */
    private static final Size UNSTATED = new Size(300, 150);

    private static final Size AMPLE = new Size(8192, 8192);

    /** Held, because a logger that nobody holds forgets its level. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("com.github.weisj.jsvg");

    private Svg() {}

    /** The document in a file. A failure does not name the file. */
    public static SVGDocument load(Path file) throws IOException {

        try (InputStream in = Sources.open(file)) {
            return load(in);
        }
    }

    /** The size that a document states, in whole pixels. */
    public static Size size(SVGDocument document) {
        FloatSize size = document.size();
        return new Size(Math.max(1, Math.round(size.width)), Math.max(1, Math.round(size.height)));
    }

    static Raster read(Path file) throws IOException {
        try (InputStream in = Sources.open(file)) {
            return read(in);
        }
    }

    static Raster read(InputStream in) throws IOException {
        return draw(load(in, SvgFades::new));
    }

    private static Raster draw(SVGDocument document) {
        Raster raster = new Raster(size(document));
        Graphics2D pen = raster.pen();
        // Left alone, the library masks each shape of a group by itself, and gives pictures jagged edges.
        pen.setRenderingHint(
                SVGRenderingHints.KEY_MASK_CLIP_RENDERING, SVGRenderingHints.VALUE_MASK_CLIP_RENDERING_ACCURACY);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        try {
            document.render(null, pen);
        } finally {
            pen.dispose();
        }
        return raster;
    }

    /** The document in a stream. */
    public static SVGDocument load(InputStream in) throws IOException {
        return load(in, UnaryOperator.identity());
    }

    private static SVGDocument load(InputStream in, UnaryOperator<XMLEventReader> change) throws IOException {
        byte[] xml = unpacked(in);
        try {
            SvgSides sides = new SvgSides(reader(xml), AMPLE);
            SVGDocument document = load(change.apply(sides));
            return sides.guessed() ? load(change.apply(new SvgSides(reader(xml), reach(document)))) : document;
        } catch (XMLStreamException failure) {
            throw new IOException(UNREADABLE, failure);
        }
    }

    /** The size that shows all of a document's shapes, unless they stretch to fill whatever they are given. */
    private static Size reach(SVGDocument document) {
        Rectangle shapes = document.computeShape().getBounds();
        int right = shapes.x + shapes.width;
        int bottom = shapes.y + shapes.height;
        return new Size(
                right > 0 && right < AMPLE.width() ? right : UNSTATED.width(),
                bottom > 0 && bottom < AMPLE.height() ? bottom : UNSTATED.height());
    }

    private static SVGDocument load(XMLEventReader xml) throws IOException {
        LIBRARY_LOG.setLevel(Level.OFF);
        LoaderContext embeddedOnly = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .documentLimits(
                        new DocumentLimits(DEEPEST_GROUP, DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH, MOST_SHAPES))
                .build();
        try {
            return Optional.ofNullable(new SVGLoader().load(() -> xml, null, embeddedOnly))
                    .orElseThrow(() -> new IOException(UNREADABLE));
        } catch (StackOverflowError _) {
            throw new IOException("its parts refer to one another in too long a chain");
        }
    }

    /** An SVGZ is an SVG in gzip. */
    private static byte[] unpacked(InputStream in) throws IOException {
        InputStream stored = new BufferedInputStream(in);
        stored.mark(2);
        boolean packed = (stored.read() | stored.read() << Byte.SIZE) == GZIPInputStream.GZIP_MAGIC;
        stored.reset();
        try (InputStream plain = packed ? new GZIPInputStream(stored) : stored) {
            byte[] xml = plain.readNBytes(LIMIT_BYTES);
            if (plain.read() >= 0) {
                throw new IOException("over the limit of " + LIMIT_MEGABYTES + " MB for an SVG");
            }
            return xml;
        }
    }

    /** Illustrator writes namespaces and styles as entities of the document's own, which the library's reader refuses. */
    private static XMLEventReader reader(byte[] xml) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty("http://java.sun.com/xml/stream/properties/ignore-external-dtd", true);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        factory.setProperty("jdk.xml.entityExpansionLimit", MOST_SHAPES);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", LIMIT_BYTES);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", LIMIT_BYTES);
        return factory.createXMLEventReader(new ByteArrayInputStream(xml));
    }
}
