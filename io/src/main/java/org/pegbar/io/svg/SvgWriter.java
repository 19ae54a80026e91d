package org.pegbar.io.svg;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Numbers;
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

    private final Size size;
    private final StringBuilder body = new StringBuilder();

    private int strokeCount;

    public SvgWriter(Size size) {
        this.size = size;
    }

    /** Adds what is written by {@code content} as one group. */
    public void group(double opacity, Runnable content) {
        body.append(opacity == 1 ? "<g>\n" : "<g opacity=\"" + number(opacity) + "\">\n");
        content.run();
        body.append("</g>\n");
    }

    public void picture(Raster picture, Affine toPage) {
        body.append(
                "<image width=\"%s\" height=\"%s\" transform=\"matrix(%s %s %s %s %s %s)\" xlink:href=\"data:image/png;base64,%s\"/>\n"
                        .formatted(
                                picture.width(),
                                picture.height(),
                                toPage.xx(),
                                toPage.yx(),
                                toPage.xy(),
                                toPage.yy(),
                                toPage.dx(),
                                toPage.dy(),
                                Base64.getEncoder().encodeToString(Png.bytes(picture))));
    }

    public int strokeCount() {
        return strokeCount;
    }

    public void strokes(Inking inking) {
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
        String colour = paint("stroke", line.colour(), line.brush().opacity());
        if (line.path().stream().mapToDouble(line::widthPx).distinct().count() == 1) {
            path(line.path(), colour + width(line.widthPx(line.path().getFirst())));
            return;
        }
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
        double cover = opacity * (colour.argb() >>> 24) / 255;
        return " %s=\"#%06x\"".formatted(part, colour.argb() & 0xffffff)
                + (cover == 1 ? "" : " " + part + "-opacity=\"" + number(cover) + '"');
    }

    private static String number(double value) {
        return Numbers.format(Numbers.rounded(value, 2));
    }
}
