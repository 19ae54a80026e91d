package org.pegbar.studio.paint;

import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.film.paint.Surface;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.WorkerThreads;
import org.pegbar.timing.Refusal;

/**
 * Stripes the area under the pointer in the colour in hand, or floods it while a fill is being worked out. The area is found,
 * and its picture made, in the background. That is quick for a drawing of any size, since it is done in the canvas's pixels.
 */
final class AreaTint {
    private static final int STRIPE_PX = 6;
    private static final int STRONG = 170;
    private static final int WEAK = 90;

    private final DrawingKit kit;
    private final Viewer viewer;
    private final PaintBox box;
    private final Executor worker = WorkerThreads.latest("Fill preview");
    private final Watched<Integer> usualGapPx = new Watched<>(12);
    private Optional<Point> pointer = Optional.empty();
    private Optional<Tint> shown = Optional.empty();
    private boolean solid;

    /** Everything but the pointer that a tint depends on. */
    private record View(PaintBox.Subject subject, Affine fieldToCanvas, Size canvas, Colour colour, boolean solid) {}

    private record Tint(View view, Linework linework, int area, Box part, Raster picture) {}

    AreaTint(DrawingKit kit, Viewer viewer, PaintBox box) {
        this.kit = kit;
        this.viewer = viewer;
        this.box = box;
        viewer.easel().component().addMouseListener(new MouseAdapter() {
            @Override
            public void mouseExited(MouseEvent event) {
                pointAt(Optional.empty());
            }
        });
    }

    /** The gap that suits the lines last hovered over. */
    Watched<Integer> usualGapPx() {
        return usualGapPx;
    }

    void pointAt(Optional<Point> onField) {
        solid = false;
        tint(onField);
    }

    /** Shows the area as if it were painted, until the drawing changes or the pointer is told of again. */
    void flood(Point onField) {
        solid = true;
        tint(Optional.of(onField));
    }

    private void tint(Optional<Point> onField) {
        pointer = onField;
        Optional<Tint> before = shown;
        if (onField.isEmpty()) {
            shown = Optional.empty();
        }
        view().ifPresent(view -> onField.ifPresent(place -> worker.execute(() -> {
            Optional<Tint> found = find(view, place, before);
            SwingUtilities.invokeLater(() -> show(found));
        })));
    }

    /** Makes a picture that is never shown, so that the first real one is quick. */
    void rehearse(Point onField) {
        view().ifPresent(view -> worker.execute(() -> find(view, onField, Optional.empty())));
    }

    void paint(Graphics2D graphics) {
        shown.filter(tint -> view().equals(Optional.of(tint.view())))
                .ifPresent(tint -> graphics.drawImage(
                        tint.picture().image(), tint.part().left(), tint.part().top(), null));
    }

    private void show(Optional<Tint> found) {
        found.ifPresent(tint ->
                usualGapPx.set((int) Areas.usualGapPx(tint.linework().areas().lines())));
        if (pointer.isPresent() && !found.equals(shown)) {
            Stream.concat(shown.stream(), found.stream()).map(Tint::part).forEach(viewer.easel()::repaint);
            shown = found;
        }
    }

    private Optional<View> view() {
        JComponent canvas = viewer.easel().component();
        Size size = new Size(Math.max(1, canvas.getWidth()), Math.max(1, canvas.getHeight()));
        return box.subject()
                .map(subject -> new View(
                        subject, viewer.fieldToCanvas(), size, kit.colour().get(), solid));
    }

    private static Optional<Tint> find(View view, Point onField, Optional<Tint> before) {
        Surface surface;
        try {
            surface = view.subject().surface().seenFrom(onField);
        } catch (Refusal _) {
            // What cannot be filled has no preview; a click there says why.
            return Optional.empty();
        }
        Linework linework = surface.linework();
        int area = linework.areaAt(surface.toPlane(onField));
        if (area == Areas.NONE) {
            return Optional.empty();
        }
        return before.filter(
                        tint -> tint.view().equals(view) && tint.linework().equals(linework) && tint.area() == area)
                .or(() -> draw(view, surface, area));
    }

    private static Optional<Tint> draw(View view, Surface surface, int area) {
        Linework linework = surface.linework();
        Mask inside = linework.areas().inside(other -> other == area);
        Affine toCanvas =
                Affine.shift(linework.window().corner()).then(surface.toField()).then(view.fieldToCanvas());
        Affine back = toCanvas.inverse();
        Box part = toCanvas.apply(inside.bounds()).intersection(view.canvas().box());
        if (part.isEmpty()) {
            return Optional.empty();
        }
        Raster picture = new Raster(part.width(), part.height());
        int opaque = view.colour().argb() | 0xff000000;
        int[] shades = new int[part.width() + 2 * STRIPE_PX];
        Arrays.setAll(
                shades,
                x -> view.solid()
                        ? view.colour().pixel()
                        : Pixels.fade(opaque, x / STRIPE_PX % 2 == 0 ? STRONG : WEAK));
        for (int y = 0; y < part.height(); y++) {
            System.arraycopy(
                    shades,
                    (part.left() + part.top() + y) % (2 * STRIPE_PX),
                    picture.pixels(),
                    y * part.width(),
                    part.width());
            clearOutside(inside, back.apply(new Point(part.left() + 0.5, part.top() + y + 0.5)), back, picture, y);
        }
        return Optional.of(new Tint(view, linework, area, part, picture));
    }

    /** Takes where the row starts in the mask. It is a method of its own so that Java compiles it within the first picture. */
    private static void clearOutside(Mask inside, Point start, Affine back, Raster picture, int y) {
        double across = start.x();
        double down = start.y();
        for (int x = 0; x < picture.width(); x++, across += back.xx(), down += back.yx()) {
            if (across < 0 || down < 0 || !inside.get((int) across, (int) down)) {
                picture.set(x, y, 0);
            }
        }
    }
}
