package org.pegbar.studio.reference;

import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.studio.widget.ScreenPixels;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Thumbnails;

/** Shows a picture. The left button picks its colours, the wheel zooms, and the other buttons drag it. */
final class ReferenceView extends JComponent {
    private static final int USUAL_SIDE_PX = 320;
    private static final double ZOOM_A_NOTCH = 1.2;
    private static final double CLOSEST = 64;

    private final Raster picture;
    private final Cel cel;

    /** What the user has done to the view, after the picture is fitted to it. */
    private Affine zoomed = Affine.IDENTITY;

    private Point grip = Point.ZERO;

    ReferenceView(Raster picture, Consumer<Colour> picked, Runnable finished) {
        this.picture = picture;
        cel = Cel.of(picture);
        setName("Reference picture");
        setToolTipText("Click to pick a colour. The wheel zooms, and the right button drags.");
        setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
        double scale = (double) USUAL_SIDE_PX / Math.max(picture.width(), picture.height());
        setPreferredSize(new Dimension(
                Math.max(USUAL_SIDE_PX / 2, (int) (picture.width() * scale)),
                Math.max(USUAL_SIDE_PX / 4, (int) (picture.height() * scale))));
        MouseAdapter hand = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                grip = place(event);
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event)) {
                    colourAt(place(event)).ifPresent(picked);
                } else {
                    zoomed = zoomed.then(Affine.shift(place(event).minus(grip)));
                    grip = place(event);
                    repaint();
                }
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                finished.run();
            }

            @Override
            public void mouseWheelMoved(MouseWheelEvent event) {
                double wanted = Math.min(
                        CLOSEST, zoomed.magnification() * Math.pow(ZOOM_A_NOTCH, -event.getPreciseWheelRotation()));
                double by = wanted / zoomed.magnification();
                zoomed = wanted <= 1
                        ? Affine.IDENTITY
                        : zoomed.then(Affine.scale(by, by).about(place(event)));
                repaint();
            }
        };
        addMouseListener(hand);
        addMouseMotionListener(hand);
        addMouseWheelListener(hand);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        double dots = ScreenPixels.scale(this);
        Size size = ScreenPixels.of(this);
        Plan shown = Sheet.show(cel, Swatches.NONE, toView().then(Affine.scale(dots, dots)), Sampling.SMOOTH);
        graphics.setColor(Theme.surround());
        graphics.fillRect(0, 0, getWidth(), getHeight());
        graphics.drawImage(new Picture(size, shown).draw().image(), 0, 0, getWidth(), getHeight(), null);
    }

    private Optional<Colour> colourAt(Point inView) {
        Point at = toView().inverse().apply(inView);
        int x = (int) Math.floor(at.x());
        int y = (int) Math.floor(at.y());
        return picture.box().contains(x, y) && picture.get(x, y) != 0
                ? Optional.of(new Colour(Pixels.straighten(picture.get(x, y)) | Colour.BLACK.argb()))
                : Optional.empty();
    }

    private Affine toView() {
        return Thumbnails.fit(picture.box(), new Size(Math.max(1, getWidth()), Math.max(1, getHeight())))
                .then(zoomed);
    }

    private static Point place(MouseEvent event) {
        return new Point(event.getX() + 0.5, event.getY() + 0.5);
    }
}
