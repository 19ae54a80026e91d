package org.pegbar.io.puppet;

import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.renderer.output.impl.Graphics2DOutput;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.io.read.Svg;
import org.w3c.dom.Element;

/** Finds where the circles that mark joints fall in an SVG's picture, through its units and transforms. */
final class SvgJoints {
    /** What says where a circle is. The rest is left behind, since joints are usually hidden. */
    private static final List<String> PLACING =
            List.of("width", "height", "viewBox", "preserveAspectRatio", "transform", "cx", "cy");

    private SvgJoints() {}

    /** The middles of some circles of a group that is at the top of its document. */
    static List<Point> centres(Element group, List<Element> circles) throws IOException {
        List<Point> centres = new ArrayList<>();
        Graphics2D pen = new Raster(1, 1).pen();
        Svg.load(LayeredSvg.saved(alone(group, circles)))
                .renderWithPlatform(NullPlatformSupport.INSTANCE, new Spotter(pen, centres), null);
        pen.dispose();
        if (centres.size() != circles.size()) {
            throw new IOException("the circles of its joints cannot be placed");
        }
        return centres;
    }

    /** A document of nothing but the circles. */
    private static Element alone(Element group, List<Element> circles) {
        Element dots = bare(group);
        for (Element circle : circles) {
            Element dot = bare(circle);
            dot.setAttribute("r", "1");
            dots.appendChild(dot);
        }
        Element picture = bare(group.getOwnerDocument().getDocumentElement());
        picture.appendChild(dots);
        return picture;
    }

    private static Element bare(Element element) {
        Element bare = element.getOwnerDocument().createElementNS(element.getNamespaceURI(), element.getTagName());
        PLACING.stream()
                .filter(element::hasAttribute)
                .forEach(name -> bare.setAttribute(name, element.getAttribute(name)));
        return bare;
    }

    /** Notes where the library would fill a shape. */
    private static final class Spotter extends Graphics2DOutput {
        private final List<Point> centres;

        Spotter(Graphics2D pen, List<Point> centres) {
            super(pen);
            this.centres = centres;
        }

        @Override
        public Output createChild() {
            return new Spotter((Graphics2D) graphics().create(), centres);
        }

        @Override
        public void fillShape(Shape shape) {
            Rectangle2D box = shape.getBounds2D();
            Point2D centre = transform().transform(new Point2D.Double(box.getCenterX(), box.getCenterY()), null);
            // The library works in floats, whose last digits are only rounding.
            centres.add(new Point(Numbers.rounded(centre.getX(), 3), Numbers.rounded(centre.getY(), 3)));
        }
    }
}
