package org.pegbar.cel;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.WritableRaster;
import java.util.Arrays;

/** A plain rectangle of premultiplied sRGB pixels, row by row. Whoever made it may write to it. */
public record Raster(int width, int height, int[] pixels) {
    public Raster {
        if (width < 0 || height < 0 || pixels.length != (long) width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels do not make " + width + "x" + height);
        }
    }

    /** A clear raster, refused if it is over the limits of {@link Size}. */
    public Raster(int width, int height) {
        this(width, height, new int[width == 0 || height == 0 ? 0 : area(new Size(width, height))]);
    }

    public Raster(Size size) {
        this(size.width(), size.height());
    }

    private static int area(Size size) {
        return size.width() * size.height();
    }

    public Size size() {
        return new Size(width, height);
    }

    public Box box() {
        return new Box(0, 0, width, height);
    }

    public int get(int x, int y) {
        return pixels[y * width + x];
    }

    public void set(int x, int y, int pixel) {
        pixels[y * width + x] = pixel;
    }

    /** With left and right exchanged. */
    public Raster mirrored() {
        Raster mirrored = new Raster(size());
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                mirrored.set(x, y, get(width() - 1 - x, y));
            }
        }
        return mirrored;
    }

    public Raster copy() {
        return new Raster(width, height, pixels.clone());
    }

    /** A copy of a box of it, with a given pixel wherever the box reaches beyond. */
    public Raster cut(Box part, int beyond) {
        Raster cut = new Raster(part.width(), part.height());
        if (beyond != 0) {
            Arrays.fill(cut.pixels, beyond);
        }
        Rows.copy(pixels, box(), cut.pixels, part, part.intersection(box()));
        return cut;
    }

    /** Draws on it with Java 2D, with smooth edges that lie exactly where they are given. Dispose of it afterwards. */
    public Graphics2D pen() {
        Graphics2D pen = image().createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return pen;
    }

    /** The same pixels, not a copy, for Java 2D to draw on or show. */
    public BufferedImage image() {
        DirectColorModel model = new DirectColorModel(
                ColorSpace.getInstance(ColorSpace.CS_sRGB),
                32,
                0xff0000,
                0xff00,
                0xff,
                0xff000000,
                true,
                DataBuffer.TYPE_INT);
        WritableRaster rows = WritableRaster.createPackedRaster(
                new DataBufferInt(pixels, pixels.length), width, height, width, model.getMasks(), null);
        return new BufferedImage(model, rows, true, null);
    }
}
