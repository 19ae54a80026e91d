package org.pegbar.studio.brush;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Size;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Specimen;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.studio.widget.Icons;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** A grid of brushes, each with a sample of its stroke and a star that makes it a favourite. */
final class BrushTiles extends JPanel {
    private static final int STAR_PX = 20;

    /** Samples are drawn this much larger and then shrunk, so that a tip's grain keeps its proportion. */
    private static final double SAMPLE_HEIGHT_PX = 60;

    private final BrushBox box;
    private final Thumbnails thumbnails;
    private final Runnable taken;
    private final Watched<Boolean> favouritesOnly;
    private List<String> shown = List.of();

    /** {@code taken} runs when the user takes a brush up. */
    BrushTiles(BrushBox box, Thumbnails thumbnails, Watched<Boolean> favouritesOnly, Runnable taken) {
        super(new GridLayout(0, 2, 4, 4));
        this.box = box;
        this.thumbnails = thumbnails;
        this.favouritesOnly = favouritesOnly;
        this.taken = taken;
        setOpaque(false);
        Stream.of(box.all(), box.favourites(), box.inHand(), favouritesOnly)
                .forEach(value -> value.watch(this::refresh));
        refresh();
    }

    private void refresh() {
        List<String> names = box.all().get().stream()
                .map(Brush::name)
                .filter(name -> !favouritesOnly.get() || box.favourites().get().contains(name))
                .toList();
        if (!names.equals(shown)) {
            shown = names;
            removeAll();
            names.forEach(name -> add(new BrushTile(name)));
            revalidate();
        }
        int chosen = names.indexOf(box.inHand().get().name());
        if (chosen >= 0 && !names.get(chosen).equals(getClientProperty(BrushTile.class))) {
            putClientProperty(BrushTile.class, names.get(chosen));
            Component tile = getComponent(chosen);
            SwingUtilities.invokeLater(() -> scrollRectToVisible(tile.getBounds()));
        }
        repaint();
    }

    private static Plan sample(Brush brush, Colour ink, Size size) {
        double scale = size.height() / SAMPLE_HEIGHT_PX;
        Brush bolder = brush.withSize(Math.min(Brush.LARGEST_PX, brush.sizePx() * 1.4));
        Cel wave = Specimen.wave(bolder, ink, size.times(1 / scale));
        return Sheet.show(wave, Swatches.NONE, Affine.scale(scale, scale), Sampling.SMOOTH);
    }

    private final class BrushTile extends JButton {
        private final String name;

        BrushTile(String name) {
            this.name = name;
            setPreferredSize(new Dimension(104, 46));
            addActionListener(_ -> {
                box.named(name).ifPresent(box::take);
                taken.run();
            });
            Widgets.flat(this, name).setToolTipText(null);
        }

        @Override
        protected void processMouseEvent(MouseEvent event) {
            if (event.getID() == MouseEvent.MOUSE_PRESSED
                    && event.getX() > getWidth() - STAR_PX
                    && event.getY() < STAR_PX) {
                box.toggleFavourite(name);
            } else {
                super.processMouseEvent(event);
            }
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D pen = Painting.smooth(graphics);
            boolean chosen = name.equals(box.inHand().get().name());
            pen.setColor(chosen ? Theme.chosen() : Theme.well());
            pen.fillRoundRect(0, 0, getWidth(), getHeight(), 8, 8);
            Colour ink = new Colour(Theme.text().getRGB());
            box.named(name)
                    .ifPresent(brush -> thumbnails.paintAtRest(
                            pen,
                            new Rectangle(3, 14, getWidth() - 6, getHeight() - 15),
                            this,
                            List.of(brush, ink),
                            size -> sample(brush, ink, size)));
            pen.setFont(Theme.smallFont());
            pen.setColor(chosen ? Theme.text() : Theme.faint());
            boolean favourite = box.favourites().get().contains(name);
            boolean starred = favourite || getModel().isRollover();
            pen.drawString(Painting.clipped(pen, name, getWidth() - 10 - (starred ? STAR_PX - 6 : 0)), 7, 13);
            if (starred) {
                setForeground(favourite ? Theme.accent() : Theme.faint());
                Icons.of(favourite ? "star" : "star-outline", 12).paintIcon(this, pen, getWidth() - STAR_PX + 4, 3);
            }
        }
    }
}
