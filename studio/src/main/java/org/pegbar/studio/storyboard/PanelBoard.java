package org.pegbar.studio.storyboard;

import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.commands.storyboard.MoveSceneCommand;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.Transition;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.ScenePicture;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.Widgets;

/** The film's scenes as cards in rows. Click one to work on it, drag it into order, or double-click to animate it. */
final class PanelBoard extends JComponent {
    private static final int CARD_WIDTH = 156;
    private static final int CARD_HEIGHT = 128;
    private static final int PICTURE_HEIGHT = 81;
    private static final int GAP = 6;

    private final Document document;
    private final Focus focus;
    private final Registry registry;
    private final Thumbnails thumbnails;
    private final Animatic animatic;
    private int held = -1;

    /** The index of the card that the one in hand would go before, or -1. */
    private int gap = -1;

    PanelBoard(Document document, Focus focus, Registry registry, Thumbnails thumbnails, Animatic animatic) {
        this.document = document;
        this.focus = focus;
        this.registry = registry;
        this.thumbnails = thumbnails;
        this.animatic = animatic;
        setName("Panels");
        Pointing pointing = new Pointing();
        addMouseListener(pointing);
        addMouseMotionListener(pointing);
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                revalidate();
            }
        });
        document.editor().watch(() -> {
            revalidate();
            repaint();
            SwingUtilities.invokeLater(
                    () -> scrollRectToVisible(card(document.project().current())));
        });
        animatic.picture().watch(this::repaint);
    }

    private int across() {
        return Math.max(1, (getWidth() - GAP) / (CARD_WIDTH + GAP));
    }

    private int count() {
        return document.project().scenes().size();
    }

    /** After the scenes' cards comes the one that adds a panel. */
    private Rectangle card(int index) {
        return new Rectangle(
                GAP + index % across() * (CARD_WIDTH + GAP),
                GAP + index / across() * (CARD_HEIGHT + GAP),
                CARD_WIDTH,
                CARD_HEIGHT);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(CARD_WIDTH, (int) card(count()).getMaxY() + GAP);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = Painting.smooth(graphics);
        IntStream.range(0, count())
                .filter(index -> card(index).intersects(pen.getClipBounds()))
                .forEach(index -> paintCard(pen, index));
        Rectangle plus = card(count());
        pen.setColor(Theme.faint());
        pen.setStroke(new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 4}, 0));
        pen.drawRoundRect(plus.x, plus.y, plus.width - 1, plus.height - 1, 8, 8);
        pen.setFont(Theme.font());
        Painting.centred(pen, "+  New panel", new Point(plus.getCenterX(), plus.getCenterY()));
        if (gap >= 0) {
            pen.setColor(Theme.accent());
            pen.fillRect(card(gap).x - GAP + 1, card(gap).y, GAP - 2, CARD_HEIGHT);
        }
    }

    private void paintCard(Graphics2D pen, int index) {
        Project project = document.project();
        Scene scene = project.scenes().get(index);
        Rectangle card = card(index);
        pen.setColor(index == project.current() ? Theme.chosen() : Theme.well());
        pen.fillRoundRect(card.x, card.y, card.width, card.height, 8, 8);
        Rectangle picture = new Rectangle(card.x + GAP, card.y + GAP, card.width - 2 * GAP, PICTURE_HEIGHT);
        ScenePicture.paint(pen, picture, this, thumbnails, scene, project.library());
        if (scene.panel().opening().kind() != Transition.Kind.CUT) {
            Painting.tag(pen, Widgets.title(scene.panel().opening().kind()), new Point(picture.x + 32, picture.y + 13));
        }
        int baseline = picture.y + PICTURE_HEIGHT + 17;
        String seconds = Numbers.format(Math.rint(
                                100 * scene.rate().seconds(scene.panel().filmFrames(scene.length(project.library()))))
                        / 100)
                + " s";
        pen.setFont(Theme.smallFont());
        pen.setColor(Theme.faint());
        int secondsWidth = pen.getFontMetrics().stringWidth(seconds);
        pen.drawString(seconds, picture.x + picture.width - secondsWidth, baseline);
        pen.drawString(
                Painting.clipped(pen, (index + 1) + " · " + scene.name(), picture.width - secondsWidth - GAP),
                picture.x,
                baseline);
        pen.setFont(Theme.font().deriveFont(12f));
        pen.setColor(Theme.text());
        pen.drawString(Painting.clipped(pen, scene.panel().caption(), picture.width), picture.x, baseline + 17);
        Film film = animatic.film();
        animatic.picture().get().stream()
                .filter(shown -> film.sceneAt(shown) == index)
                .forEach(shown -> {
                    pen.setColor(Theme.accent());
                    double share = (shown + 1.0 - film.start(index)) / (film.start(index + 1) - film.start(index));
                    pen.fillRect(picture.x, picture.y + PICTURE_HEIGHT, (int) (share * picture.width), 3);
                });
    }

    private final class Pointing extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            held = IntStream.rangeClosed(0, count())
                    .filter(index -> card(index).contains(event.getPoint()))
                    .findFirst()
                    .orElse(-1);
            if (held == count()) {
                held = -1;
                registry.run(registry.action(StoryboardFeature.NEW));
            } else if (held >= 0) {
                animatic.stop();
                StoryboardFeature.turnTo(document, focus, held);
                if (SystemInput.asksForMenu(event)) {
                    ActionButtons.popup(
                                    registry,
                                    StoryboardFeature.ANIMATE,
                                    StoryboardFeature.FROM_FRAME,
                                    StoryboardFeature.FROM_KEYS,
                                    "",
                                    StoryboardFeature.RENAME,
                                    StoryboardFeature.DUPLICATE,
                                    StoryboardFeature.DELETE)
                            .show(PanelBoard.this, event.getX(), event.getY());
                } else if (event.getClickCount() == 2) {
                    registry.run(registry.action(StoryboardFeature.ANIMATE));
                }
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            int column = Math.clamp(Math.round((double) event.getX() / (CARD_WIDTH + GAP)), 0, across());
            int before =
                    Math.clamp((long) Math.max(0, event.getY() / (CARD_HEIGHT + GAP)) * across() + column, 0, count());
            gap = held < 0 || before == held || before == held + 1 ? -1 : before;
            scrollRectToVisible(new Rectangle(event.getPoint(), new Dimension(1, 1)));
            repaint();
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (gap >= 0) {
                document.perform(new MoveSceneCommand(
                        document.project().scenes().get(held).name(), gap > held ? gap : gap + 1));
            }
            gap = -1;
            repaint();
        }
    }
}
