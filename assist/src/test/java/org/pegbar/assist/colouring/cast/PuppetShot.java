package org.pegbar.assist.colouring.cast;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** A shot that {@code PuppetShots}, among the benchmarks, has rendered to a folder. */
record PuppetShot(Path folder) implements Shot<PuppetShot.Frame> {
    private static final int OTHER_SHOT = 15;

    /** @param places red and green for where a pixel lies on the puppet at rest, and blue for its part */
    record Frame(Raster lines, Raster paints, Raster places) implements LabelledDrawing {
        @Override
        public int pieceAt(Point place) {
            return paintAt(place) == PAPER ? PAPER : 31 * paintAt(place) + (pixel(places, place) & 0xff);
        }

        @Override
        public int paintAt(Point place) {
            return pixel(paints, place) & 0xffffff;
        }

        @Override
        public Frame mirrored() {
            return new Frame(lines.mirrored(), paints.mirrored(), places.mirrored());
        }
    }

    @Override
    public Frame drawing(int index) {
        return new Frame(read("lines", index), read("paints", index), read("places", index));
    }

    @Override
    public Frame fromAnotherShot() {
        return drawing(OTHER_SHOT);
    }

    /** A place moves with the part that its line is drawn on. */
    @Override
    public Point follow(Frame drawing, Point place, Point within, Point beyond, Frame other) {
        Point line = place.towards(beyond, 0.5);
        int wanted = pixel(drawing.places(), line);
        Raster places = other.places();
        Point found = line;
        int least = Integer.MAX_VALUE;
        for (int y = 0; y < places.height(); y += 2) {
            for (int x = 0; x < places.width(); x += 2) {
                int apart = apart(wanted, places.get(x, y));
                if (apart < least) {
                    least = apart;
                    found = new Point(x + 0.5, y + 0.5);
                }
            }
        }
        return found.plus(place.minus(line));
    }

    private static int apart(int one, int other) {
        int across = (one >> 16 & 0xff) - (other >> 16 & 0xff);
        int down = (one >> 8 & 0xff) - (other >> 8 & 0xff);
        int parts = (one & 0xff) - (other & 0xff);
        return other == 0 ? Integer.MAX_VALUE : across * across + down * down + 4 * parts * parts;
    }

    private static int pixel(Raster picture, Point place) {
        return picture.get(
                Math.clamp((int) place.x(), 0, picture.width() - 1),
                Math.clamp((int) place.y(), 0, picture.height() - 1));
    }

    /** The colours are not premultiplied, so that a soft edge still tells its place. */
    private Raster read(String kind, int index) {
        try {
            BufferedImage image =
                    ImageIO.read(folder.resolve(kind, index + ".png").toFile());
            int width = image.getWidth();
            return new Raster(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
