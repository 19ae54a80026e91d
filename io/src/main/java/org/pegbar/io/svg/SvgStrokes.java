package org.pegbar.io.svg;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.renderer.output.impl.Graphics2DOutput;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.cel.vector.Inking;
import org.pegbar.io.FileFault;
import org.pegbar.io.read.Svg;

/**
 * An SVG as strokes, at the size that it states.
 *
 * @param rest what cannot be strokes, such as gradients and pictures
 */
public record SvgStrokes(Inking inking, Raster rest) {
    private static final double FLATNESS_PX = 0.02;
    private static final double TOUCHING_PX = 1e-3;

    /** A greater change of width starts another stroke. */
    private static final double GREATEST_SWELL_PX = 1;

    public static SvgStrokes read(Path file) throws FileFault {
        try {
            SVGDocument document = Svg.load(file);
            Raster rest = new Raster(Svg.size(document));
            List<InkLine> lines = new ArrayList<>();
            Graphics2D pen = rest.pen();
            document.renderWithPlatform(
                    NullPlatformSupport.INSTANCE,
                    new Catcher(pen, lines, new Rectangle(1, 1, rest.width() - 2, rest.height() - 2)),
                    null);
            pen.dispose();
            return new SvgStrokes(new Inking(joined(lines)), rest);
        } catch (IOException | IllegalArgumentException failure) {
            throw FileFault.of(file, failure);
        }
    }

    /** A line that goes on from the last one at another width is the same stroke under another pressure. */
    private static List<InkLine> joined(List<InkLine> lines) {
        List<InkLine> strokes = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= lines.size(); next++) {
            if (next == lines.size() || !goesOn(lines.get(next - 1), lines.get(next))) {
                strokes.add(stroke(lines.subList(first, next)));
                first = next;
            }
        }
        return strokes;
    }

    private static boolean goesOn(InkLine line, InkLine next) {
        return !line.filled()
                && !next.filled()
                && line.colour().equals(next.colour())
                && line.path().getLast().at().distanceTo(next.path().getFirst().at()) < TOUCHING_PX
                && Math.abs(line.brush().sizePx() - next.brush().sizePx()) < GREATEST_SWELL_PX;
    }

    private static InkLine stroke(List<InkLine> stretches) {
        InkLine widest = Collections.max(
                stretches, Comparator.comparingDouble(line -> line.brush().sizePx()));
        return widest.along(stretches.stream()
                .flatMap(line -> line.path().stream()
                        .map(touch -> new Touch(
                                touch.at(),
                                line.brush().sizePx() / widest.brush().sizePx())))
                .toList());
    }

    /** Takes the shapes of plain colour that the library would draw, and lets it draw everything else. */
    private static final class Catcher extends Graphics2DOutput {
        private final List<InkLine> lines;

        /** The page without its rim, which a size that was rounded may leave outside the page's own clip. */
        private final Rectangle page;

        Catcher(Graphics2D pen, List<InkLine> lines, Rectangle page) {
            super(pen);
            this.page = page;
            this.lines = lines;
        }

        @Override
        public Output createChild() {
            return new Catcher((Graphics2D) graphics().create(), lines, page);
        }

        @Override
        public boolean supportsFilters() {
            return false;
        }

        @Override
        public void fillShape(Shape shape) {
            colour().ifPresentOrElse(colour -> fill(shape, colour), () -> super.fillShape(shape));
        }

        @Override
        public void drawShape(Shape shape) {
            colour().ifPresentOrElse(colour -> outline(shape, colour), () -> super.drawShape(shape));
        }

        private Optional<Colour> colour() {
            return graphics().getPaint() instanceof Color plain
                    ? Optional.of(new Colour(
                            Math.round(plain.getAlpha() * currentOpacity()) << 24 | (plain.getRGB() & 0xffffff)))
                    : Optional.empty();
        }

        /** Rings are strung on one path that comes back the way it went, which leaves their holes open. */
        private void fill(Shape whole, Colour colour) {
            Shape shape = clipped(whole).orElse(whole);
            List<List<Touch>> rings = paths(shape);
            List<Touch> outline = new ArrayList<>();
            for (List<Touch> ring : rings.size() > 1 ? paths(new Area(shape)) : rings) {
                outline.addAll(ring);
                outline.add(ring.getFirst());
                outline.add(outline.getFirst());
            }
            if (outline.size() > 4) {
                lines.add(new InkLine(Brush.INK, Colour.CLEAR, colour, outline));
            }
        }

        /** What a clipping path leaves of a shape, if it hides any of it on the page. What lies off the page is kept. */
        private Optional<Shape> clipped(Shape shape) {
            Shape clip = graphics().getClip();
            if (clip == null || clip.contains(shape.getBounds2D())) {
                return Optional.empty();
            }
            Shape window = transform().createTransformedShape(clip);
            Rectangle onPage =
                    transform().createTransformedShape(shape).getBounds().intersection(page);
            if (onPage.isEmpty() || window.contains(onPage)) {
                return Optional.empty();
            }
            Area hidden = new Area(shape);
            hidden.subtract(new Area(clip));
            Area left = new Area(shape);
            left.intersect(new Area(clip));
            return hidden.isEmpty() ? Optional.empty() : Optional.of(left);
        }

        private void outline(Shape shape, Colour colour) {
            if (!(stroke() instanceof BasicStroke nib)
                    || nib.getDashArray() != null
                    || clipped(nib.createStrokedShape(shape)).isPresent()) {
                fill(stroke().createStrokedShape(shape), colour);
                return;
            }
            double widthPx = Math.min(
                    Brush.LARGEST_PX,
                    nib.getLineWidth() * Math.sqrt(Math.abs(transform().getDeterminant())));
            if (widthPx > 0) {
                paths(shape)
                        .forEach(path -> lines.add(InkLine.of(
                                Brush.INK.with(Brush.Setting.THINNING, 1).withSize(widthPx), colour, path)));
            }
        }

        private List<List<Touch>> paths(Shape shape) {
            List<List<Touch>> paths = new ArrayList<>();
            AffineTransform toPage = transform();
            double[] place = new double[6];
            for (PathIterator steps = shape.getPathIterator(toPage, FLATNESS_PX); !steps.isDone(); steps.next()) {
                int step = steps.currentSegment(place);
                if (step == PathIterator.SEG_MOVETO) {
                    paths.add(new ArrayList<>());
                }
                paths.getLast()
                        .add(
                                step == PathIterator.SEG_CLOSE
                                        ? paths.getLast().getFirst()
                                        : Touch.of(new Point(place[0], place[1])));
            }
            return paths.stream().filter(path -> path.size() > 1).toList();
        }
    }
}
