package org.pegbar.io.read;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.view.FloatSize;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;

/** Draws an SVG at the size that it states. Other files and addresses that it names are not fetched. */
public final class Svg {
    private static final int LIMIT_MEGABYTES = 64;

    /** Held, because a logger that nobody holds forgets its level. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("com.github.weisj.jsvg");

    private Svg() {}

    /** The document in a file. A failure does not name the file. */
    public static SVGDocument load(Path file) throws IOException {
        if (Files.size(file) > (long) LIMIT_MEGABYTES << 20) {
            throw new IOException("over the limit of " + LIMIT_MEGABYTES + " MB for an SVG");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return load(in);
        }
    }

    /** The size that a document states, in whole pixels. */
    public static Size size(SVGDocument document) {
        FloatSize size = document.size();
        return new Size(Math.max(1, Math.round(size.width)), Math.max(1, Math.round(size.height)));
    }

    /** What draws a document on a raster. */
    public static Graphics2D pen(Raster raster) {
        Graphics2D pen = raster.image().createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return pen;
    }

    static Raster read(Path file) throws IOException {
        return draw(load(file));
    }

    static Raster read(InputStream in) throws IOException {
        return draw(load(in));
    }

    private static Raster draw(SVGDocument document) {
        Raster raster = new Raster(size(document));
        Graphics2D pen = pen(raster);
        try {
            document.render(null, pen);
        } finally {
            pen.dispose();
        }
        return raster;
    }

    private static SVGDocument load(InputStream in) throws IOException {
        LIBRARY_LOG.setLevel(Level.OFF);
        LoaderContext embeddedOnly = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .build();
        SVGDocument document = new SVGLoader().load(in, null, embeddedOnly);
        if (document == null) {
            throw new IOException("not an SVG that Pegbar reads, or cut off");
        }
        return document;
    }
}
