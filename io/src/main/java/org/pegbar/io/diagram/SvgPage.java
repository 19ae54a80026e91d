package org.pegbar.io.diagram;

import java.util.Base64;
import java.util.Locale;
import java.util.stream.Collectors;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.io.write.Png;

/** A page as SVG. */
final class SvgPage {
    private SvgPage() {}

    static String text(Page page) {
        int width = page.size().width();
        int height = page.size().height();
        return page.marks().stream()
                .map(SvgPage::element)
                .collect(Collectors.joining(
                        "\n",
                        tag(
                                "<svg xmlns='http://www.w3.org/2000/svg' width='%dpt' height='%dpt' viewBox='0 0 %d %d' fill='none'"
                                        + " stroke-linecap='round' stroke-linejoin='round' font-family='Inter, Helvetica, Arial, sans-serif'>\n"
                                        + "<rect width='100%%' height='100%%' fill='white'/>\n",
                                width, height, width, height),
                        "\n</svg>\n"));
    }

    private static String element(Mark mark) {
        return switch (mark) {
            case Mark.Line line ->
                tag(
                        "<polyline points='%s' %s/>",
                        line.points().stream()
                                .map(point -> tag("%.2f,%.2f", point.x(), point.y()))
                                .collect(Collectors.joining(" ")),
                        stroke(line.pen()));
            case Mark.Ring ring ->
                tag(
                        "<circle cx='%.2f' cy='%.2f' r='%.2f' %s/>",
                        ring.centre().x(), ring.centre().y(), ring.radius(), stroke(ring.pen()));
            case Mark.Label label ->
                tag(
                        "<text x='%.2f' y='%.2f' font-size='%.1f' text-anchor='%s' %s>%s</text>",
                        label.at().x(),
                        label.at().y() + Mark.Label.BASELINE * label.size(),
                        label.size(),
                        label.anchor() == 0 ? "start" : label.anchor() == 1 ? "end" : "middle",
                        paint("fill", label.colour()),
                        label.text()
                                .replaceAll("\\p{Cntrl}", " ")
                                .replace("&", "&amp;")
                                .replace("<", "&lt;")
                                .replace(">", "&gt;"));
            case Mark.Backdrop back ->
                tag(
                        "<image x='%.2f' y='%.2f' width='%.2f' height='%.2f' href='data:image/png;base64,%s'/>",
                        back.corner().x(),
                        back.corner().y(),
                        back.width(),
                        back.height(),
                        Base64.getEncoder().encodeToString(Png.bytes(back.picture())));
        };
    }

    private static String stroke(Mark.Pen pen) {
        return tag(
                "%s stroke-width='%.2f'%s",
                paint("stroke", pen.colour()),
                pen.width(),
                pen.dashed() ? " stroke-dasharray='" + Mark.Pen.DASH + "'" : "");
    }

    private static String paint(String property, Colour colour) {
        return tag(
                "%s='#%06x' %s-opacity='%.2f'",
                property, colour.argb() & 0xffffff, property, Pixels.alpha(colour.argb()) / 255.0);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String tag(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
