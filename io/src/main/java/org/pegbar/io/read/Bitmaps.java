package org.pegbar.io.read;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.io.ColourProfile;
import org.pegbar.timing.Refusal;

/** A file in one of the picture formats that Image I/O and its plug-ins read: JPEG, TIFF, TGA and BMP. */
final class Bitmaps implements Closeable {
    private static final Pattern CUT_OFF_WARNING = Pattern.compile("(?i)truncated|premature end");

    private final ImageInputStream in;
    private final ImageReader reader;
    private final String format;
    private final List<ImageTags> pages;
    private boolean cutOff;

    private Bitmaps(Path file, List<ImageTags> tiffPages, ImageInputStream in, ImageReader reader) throws IOException {
        this.in = in;
        this.reader = reader;
        format = reader.getFormatName().toUpperCase(Locale.ROOT);
        pages = tiffPages.isEmpty()
                ? List.of(format.equals("JPEG") ? ImageTags.ofJpeg(file) : ImageTags.NONE)
                : tiffPages;
        reader.addIIOReadWarningListener(
                (_, warning) -> cutOff |= CUT_OFF_WARNING.matcher(warning).find());
        reader.setInput(in);
    }

    static Bitmaps open(Path file) throws IOException {
        List<ImageTags> tiffPages = ImageTags.ofTiff(file);
        ImageInputStream in = ImageIO.createImageInputStream(file.toFile());
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        if (!readers.hasNext()) {
            in.close();
            throw new IOException(
                    "not a picture that Pegbar reads; it reads PNG, JPEG, TIFF, TGA, BMP, WebP, HEIC, AVIF, SVG, GIF and video");
        }
        return new Bitmaps(file, tiffPages, in, readers.next());
    }

    /** The first page. */
    static Raster read(Path file, int enoughPx) throws IOException {
        try (Bitmaps bitmaps = open(file)) {
            return bitmaps.page(0, enoughPx);
        }
    }

    int count() {
        return pages.size();
    }

    /** A JPEG that is several times as long as {@code enoughPx} is read at a half, a third or less of its size. */
    Raster page(int index, int enoughPx) throws IOException {
        ImageTags tags = pages.get(index);
        BufferedImage image = decode(tags.image(), enoughPx);
        return tags.orientation().turn(raster(image, tags.premultiplied() || image.isAlphaPremultiplied()));
    }

    private BufferedImage decode(int index, int enoughPx) throws IOException {
        try {
            requireWithinLimits(reader.getWidth(index), reader.getHeight(index));
            ImageReadParam reading = reader.getDefaultReadParam();
            // A photograph is soft enough to skip pixels of, where a scan's thin lines would break up.
            int step = format.equals("JPEG")
                    ? Math.max(1, Math.max(reader.getWidth(index), reader.getHeight(index)) / enoughPx)
                    : 1;
            reading.setSourceSubsampling(step, step, 0, 0);
            BufferedImage image = reader.read(index, reading);
            if (cutOff) {
                throw new EOFException();
            }
            return image;
        } catch (IIOException | RuntimeException failure) {
            // The plug-ins meet damage with whatever exception their arithmetic runs into.
            throw new IOException(
                    "the " + format + " is damaged, cut off or of a kind that Pegbar cannot read", failure);
        }
    }

    @Override
    public void close() throws IOException {
        reader.dispose();
        in.close();
    }

    private static void requireWithinLimits(int width, int height) throws IOException {
        try {
            var _ = new Size(width, height);
        } catch (Refusal refusal) {
            throw new IOException(refusal.getMessage(), refusal);
        }
    }

    /** An image in premultiplied sRGB. Grey keeps its level, where Java 2D would take it as linear and lighten it. */
    static Raster raster(BufferedImage image, boolean premultiplied) {
        Raster raster = new Raster(image.getWidth(), image.getHeight());
        ColorModel model = image.getColorModel();
        ColorSpace space = model.getColorSpace();
        boolean plain = model instanceof ComponentColorModel
                && (model.getTransferType() == DataBuffer.TYPE_BYTE
                        || model.getTransferType() == DataBuffer.TYPE_USHORT)
                && (space.getType() == ColorSpace.TYPE_GRAY || space.getType() == ColorSpace.TYPE_RGB);
        if (plain) {
            copySamples(image, premultiplied, raster);
        } else {
            image.getRGB(0, 0, raster.width(), raster.height(), raster.pixels(), 0, raster.width());
        }
        if (plain && !space.isCS_sRGB() && space instanceof ICC_ColorSpace profiled) {
            new ColourProfile(profiled.getProfile().getData()).convertToSrgb(raster);
        }
        Pixels.premultiply(raster.pixels());
        return raster;
    }

    private static void copySamples(BufferedImage image, boolean premultiplied, Raster straight) {
        ColorModel model = image.getColorModel();
        int bands = image.getRaster().getNumBands();
        int colours = model.getNumColorComponents();
        int step = colours == 1 ? 0 : 1;
        int most = (1 << model.getComponentSize(0)) - 1;
        int[] row = new int[straight.width() * bands];
        for (int y = 0; y < straight.height(); y++) {
            image.getRaster().getPixels(0, y, straight.width(), 1, row);
            for (int at = 0; most != 255 && at < row.length; at++) {
                row[at] = (row[at] * 255 + most / 2) / most;
            }
            for (int x = 0, at = 0; x < straight.width(); x++, at += bands) {
                int alpha = model.hasAlpha() ? row[at + colours] : 255;
                int pixel = alpha << 24 | row[at] << 16 | row[at + step] << 8 | row[at + 2 * step];
                straight.set(x, y, premultiplied ? Pixels.straighten(pixel) : pixel);
            }
        }
    }
}
