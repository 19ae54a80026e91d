package org.pegbar.studio.manual;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JViewport;
import javax.swing.text.Element;
import javax.swing.text.JTextComponent;
import javax.swing.text.Position;
import javax.swing.text.View;
import javax.swing.text.html.HTML;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.commands.manual.ManualLink;
import org.pegbar.io.FileFault;
import org.pegbar.io.read.Pictures;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;

/** A picture in a page, shrunk to the column's width. It reads files alone, where Swing's own would fetch an address. */
final class PictureView extends View {
    /** A table keeps this much room for a picture, so that an icon in it is not squeezed. */
    private static final int ICON_PX = 32;

    private final Optional<Raster> picture;
    private Optional<BufferedImage> fitted = Optional.empty();

    PictureView(Element element, Path page) {
        super(element);
        String source = String.valueOf(element.getAttributes().getAttribute(HTML.Attribute.SRC));
        picture = ManualLink.from(page, source).flatMap(link -> read(link.file()));
    }

    /** The page is worth reading without a picture that has gone missing. */
    private static Optional<Raster> read(Path file) {
        try {
            return Optional.of(Pictures.read(file));
        } catch (FileFault _) {
            return Optional.empty();
        }
    }

    @Override
    public float getPreferredSpan(int axis) {
        return picture.map(whole -> {
                    float scale = Math.min(1, (float) columnWidth() / whole.width());
                    return (float) Math.floor(scale * (axis == X_AXIS ? whole.width() : whole.height()));
                })
                .orElse(0f);
    }

    @Override
    public float getMinimumSpan(int axis) {
        return axis == X_AXIS ? Math.min(ICON_PX, getPreferredSpan(axis)) : getPreferredSpan(axis);
    }

    private int columnWidth() {
        return getContainer() instanceof JTextComponent text && text.getParent() instanceof JViewport port
                ? Math.max(1, port.getWidth() - text.getInsets().left - text.getInsets().right - 8)
                : Integer.MAX_VALUE;
    }

    @Override
    public void paint(Graphics graphics, Shape place) {
        picture.ifPresent(whole -> {
            Rectangle box = place.getBounds();
            box.width = (int) getPreferredSpan(X_AXIS);
            Graphics2D pen = Painting.smooth(graphics);
            int widthPx = (int) Math.ceil(box.width * pen.getTransform().getScaleX());
            fitted = fitted.filter(made -> made.getWidth() == widthPx).or(() -> Optional.of(shrunk(whole, widthPx)));
            pen.drawImage(fitted.orElseThrow(), box.x, box.y, box.width, box.height, null);
            pen.setColor(Theme.faded(Theme.faint(), 0.4));
            pen.draw(new Rectangle2D.Double(box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1));
            pen.dispose();
        });
    }

    private static BufferedImage shrunk(Raster whole, int widthPx) {
        double scale = (double) widthPx / whole.width();
        Size size = new Size(Math.max(1, widthPx), Math.max(1, (int) Math.round(scale * whole.height())));
        Plan plan = new Sheet(Picture.of(whole).plan(), whole.box(), Patch.CLEAR)
                .show(Affine.scale(scale, scale), Sampling.SMOOTH);
        return new Picture(size, plan).draw().image();
    }

    @Override
    public Shape modelToView(int offset, Shape place, Position.Bias bias) {
        return place;
    }

    @Override
    public int viewToModel(float x, float y, Shape place, Position.Bias[] bias) {
        bias[0] = Position.Bias.Forward;
        return getStartOffset();
    }
}
