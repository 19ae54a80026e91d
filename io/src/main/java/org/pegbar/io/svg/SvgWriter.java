package org.pegbar.io.svg;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.cel.vector.Inking;
import org.pegbar.io.FileFault;
import org.pegbar.io.Staging;
import org.pegbar.io.write.Png;

/** Builds an SVG of strokes and pictures, bottom first. */
public final class SvgWriter {
    /** SVG has no line of changing width, so such a line is written as stretches whose widths differ by this. */
    private static final double WIDTH_STEP_PX = 0.2;

    /** A transform this near to a plain turn and scale counts as one. */
    private static final double EVEN = 1e-6;

    private final Size size;
    private final StringBuilder body = new StringBuilder();

    private int strokeCount;
    private int maskCount;
    private int pictureCount;

    public SvgWriter(Size size) {
        this.size = size;
    }

    /**
     * Adds what is written by {@code content} as one group, which shows only where masks as large as the page are
     * opaque. Some readers, JSVG among them, do not fade or mask the pictures in a group, so if there are any to fade or
     * mask, this adds nothing and gives false.
     */
    public boolean group(double opacity, List<Raster> masks, Runnable content) {
        int start = body.length();
        int strokesBefore = strokeCount;
        int picturesBefore = pictureCount;
        masks.forEach(this::startMasked);
        body.append(opacity == 1 ? "<g>\n" : "<g opacity=\"" + number(opacity) + "\">\n");
        content.run();
        body.append("</g>\n".repeat(1 + masks.size()));
        if (pictureCount == picturesBefore || (opacity == 1 && masks.isEmpty())) {
            return true;
        }
        body.setLength(start);
        strokeCount = strokesBefore;
        return false;
    }

    /** A mask goes by brightness times alpha, so it is white all through. */
    private void startMasked(Raster mask) {
        int[] white = Arrays.stream(mask.pixels())
                .map(pixel -> Pixels.alpha(pixel) * 0x01010101)
                .toArray();
        body.append("""
                <mask id="mask%1$s" maskUnits="userSpaceOnUse" x="0" y="0" width="%2$s" height="%3$s">
                %4$s</mask>
                <g mask="url(#mask%1$s)">
                """.formatted(
                        ++maskCount,
                        size.width(),
                        size.height(),
                        image(new Raster(mask.width(), mask.height(), white), Affine.IDENTITY)));
    }

    /** Covers the page with a colour. */
    public void page(Colour colour) {
        if (colour.pixel() != 0) {
            body.append("<rect width=\"%s\" height=\"%s\"%s/>\n"
                    .formatted(size.width(), size.height(), paint("fill", colour, 1)));
        }
    }

    public void picture(Raster picture, Affine toPage) {
        pictureCount++;
        body.append(image(picture, toPage));
    }

    private static String image(Raster picture, Affine toPage) {
        // JSVG lets a picture's own transform leak into the masks that follow it.
        String image = "<image x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" xlink:href=\"data:image/png;base64,%s\"/>\n"
                .formatted(
                        toPage.onlyShifts() ? toPage.dx() : 0,
                        toPage.onlyShifts() ? toPage.dy() : 0,
                        picture.width(),
                        picture.height(),
                        Base64.getEncoder().encodeToString(Png.bytes(picture)));
        return toPage.onlyShifts() ? image : "<g " + transform(toPage) + ">" + image + "</g>\n";
    }

    private static String transform(Affine toPage) {
        return "transform=\"matrix(%s %s %s %s %s %s)\""
                .formatted(toPage.xx(), toPage.yx(), toPage.xy(), toPage.yy(), toPage.dx(), toPage.dy());
    }

    public int strokeCount() {
        return strokeCount;
    }

    /** Strokes get the page's coordinates, unless they are squashed or skewed, which changes their width as they turn. */
    public void strokes(Inking inking, Affine toPage) {
        if (Math.abs(toPage.xx() - toPage.yy()) + Math.abs(toPage.xy() + toPage.yx()) < EVEN) {
            strokes(inking.moved(toPage));
        } else {
            body.append("<g ").append(transform(toPage)).append(">\n");
            strokes(inking);
            body.append("</g>\n");
        }
    }

    private void strokes(Inking inking) {
        strokeCount += inking.lines().size();
        for (InkLine line : inking.lines()) {
            if (line.filled()) {
                path(line.path(), paint("fill", line.fill(), 1));
            }
            if (line.colour().pixel() != 0) {
                stroke(line);
            }
        }
    }

    public void write(Path file) throws FileFault {
        String text = """
                <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \
                width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" fill="none" stroke-linecap="round" stroke-linejoin="round">
                %3$s</svg>
                """.formatted(size.width(), size.height(), body);
        Staging.write(file, staged -> Files.writeString(staged, text));
    }

    private void stroke(InkLine line) {
        double opacity = line.brush().opacity();
        if (line.path().stream().mapToDouble(line::widthPx).distinct().count() == 1) {
            path(
                    line.path(),
                    paint("stroke", line.colour(), opacity)
                            + width(line.widthPx(line.path().getFirst())));
            return;
        }
        // Stretches overlap at their round ends, which would show as beads if each were faded by itself.
        double cover = cover(line.colour(), opacity);
        if (cover == 1) {
            stretches(line);
        } else {
            group(cover, List.of(), () -> stretches(line));
        }
    }

    private void stretches(InkLine line) {
        String colour = paint("stroke", new Colour(line.colour().argb() | 0xff000000), 1);
        List<Touch> touches = line.divided(2);
        for (int from = 0, to = 1; to < touches.size(); to++) {
            double first = line.widthPx(touches.get(from));
            double last = line.widthPx(touches.get(to));
            if (to == touches.size() - 1 || Math.abs(last - first) > WIDTH_STEP_PX) {
                path(line.along(touches.subList(from, to + 1)).simplified().path(), colour + width((first + last) / 2));
                from = to;
            }
        }
    }

    private void path(List<Touch> touches, String look) {
        String places = touches.stream()
                .map(touch -> number(touch.at().x()) + "," + number(touch.at().y()))
                .collect(Collectors.joining(" "));
        body.append("<path d=\"M")
                .append(places)
                .append(touches.size() == 1 ? "h0" : "")
                .append('"')
                .append(look)
                .append("/>\n");
    }

    private static String width(double pixels) {
        return " stroke-width=\"" + number(pixels) + '"';
    }

    private static String paint(String part, Colour colour, double opacity) {
        double cover = cover(colour, opacity);
        return " %s=\"#%06x\"".formatted(part, colour.argb() & 0xffffff)
                + (cover == 1 ? "" : " " + part + "-opacity=\"" + number(cover) + '"');
    }

    private static double cover(Colour colour, double opacity) {
        return opacity * (colour.argb() >>> 24) / 255;
    }

    private static String number(double value) {
        return Numbers.format(Numbers.rounded(value, 2));
    }
}
