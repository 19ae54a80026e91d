package org.pegbar.studio.rework;

import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.BoxMatte;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.rework.CopyCommand;
import org.pegbar.commands.rework.PredominantCommand;
import org.pegbar.film.library.Library;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.rework.Predominant;
import org.pegbar.film.rework.Section;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.Watched;

/** A row for each layer, top layer first: its name, its predominant colour, and a picture of each section. */
final class CombinePane extends JComponent {
    private static final int ROW = 48;
    private static final int GAP = 4;
    private static final int NAME = 150;
    private static final int CHIP = 7;
    private static final List<String> HINT = List.of(
            "Click to pick, in order; Shift-click for a run of sections.",
            "Drag one onto another to copy it.",
            "Click a layer's dot to change its predominant colour.");

    private final Document document;
    private final Focus focus;
    private final Notices notices;
    private final Thumbnails thumbnails;
    private final Watched<List<Pick>> picks;
    private Optional<Pick> held = Optional.empty();
    private Optional<Pick> over = Optional.empty();

    CombinePane(
            Document document,
            Focus focus,
            Notices notices,
            WindowState state,
            Thumbnails thumbnails,
            Watched<List<Pick>> picks) {
        this.document = document;
        this.focus = focus;
        this.notices = notices;
        this.thumbnails = thumbnails;
        this.picks = picks;
        setName("Layers and sections");
        setToolTipText(String.join(" ", HINT));
        Pointing pointing = new Pointing();
        addMouseListener(pointing);
        addMouseMotionListener(pointing);
        document.watchProject(this::revalidate);
        state.watch(() -> {
            if (!focus.playing().get()) {
                repaint();
            }
        });
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(NAME, layers().size() * ROW + GAP);
    }

    private List<Layer> layers() {
        return document.shown().scene().allLayers().reversed();
    }

    private Field field() {
        return document.shown().scene().field();
    }

    /** The box of a row's name, for section 0, or of one of its sections. */
    private Rectangle cell(int row, int section) {
        int height = ROW - GAP;
        if (section == 0) {
            return new Rectangle(GAP, GAP + row * ROW, NAME - GAP, height);
        }
        int sections = field().sections();
        int natural = Math.max(
                height,
                height * field().size().width() / sections / field().size().height());
        int width = Math.max(1, Math.min(natural + GAP, (getWidth() - NAME - GAP) / sections));
        return new Rectangle(NAME + GAP + (section - 1) * width, GAP + row * ROW, Math.max(1, width - GAP), height);
    }

    private Point chip(int row) {
        return new Point(NAME - 2 * CHIP - 2, cell(row, 0).getCenterY());
    }

    /** In an undivided field, the picture stands for the whole layer too. */
    private Pick pick(Layer layer, int section) {
        return section == 0 || field().sections() == 1
                ? Pick.whole(layer.name())
                : new Pick(layer.name(), section, section);
    }

    private Optional<Pick> pickAt(MouseEvent event) {
        int row = Math.floorDiv(event.getY() - GAP / 2, ROW);
        List<Layer> layers = layers();
        return row < 0 || row >= layers.size()
                ? Optional.empty()
                : IntStream.rangeClosed(0, field().sections())
                        .filter(section -> event.getX() < cell(row, section).getMaxX() + GAP / 2.0)
                        .mapToObj(section -> pick(layers.get(row), section))
                        .findFirst();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = Painting.smooth(graphics);
        paintHint(pen);
        List<Layer> layers = layers();
        for (int row = 0; row < layers.size(); row++) {
            if (pen.hitClip(0, row * ROW, getWidth(), ROW + GAP)) {
                paintName(pen, layers.get(row), row);
                for (int section = 1; section <= field().sections(); section++) {
                    paintSection(pen, layers.get(row), section, cell(row, section));
                }
                for (int section = 0; section <= (field().sections() == 1 ? 0 : field().sections()); section++) {
                    paintPick(pen, pick(layers.get(row), section), cell(row, section));
                }
            }
        }
    }

    /** Beside the pictures, where they leave room. */
    private void paintHint(Graphics2D pen) {
        pen.setFont(Theme.smallFont());
        pen.setColor(Theme.faint());
        int left = getWidth() - 3 * GAP - pen.getFontMetrics().stringWidth(HINT.getFirst());
        if (left > cell(0, field().sections()).getMaxX() + GAP) {
            IntStream.range(0, HINT.size()).forEach(line -> pen.drawString(HINT.get(line), left, 16 + 15 * line));
        }
    }

    private void paintName(Graphics2D pen, Layer layer, int row) {
        Rectangle box = cell(row, 0);
        pen.setColor(layer.name().equals(focus.layerName().get()) ? Theme.chosen() : Theme.well());
        pen.fillRoundRect(box.x, box.y, box.width, box.height, 6, 6);
        Graphics2D words = Painting.smooth(pen);
        words.clipRect(box.x, box.y, box.width - 4 * CHIP, box.height);
        words.setFont(Theme.font());
        words.setColor(layer.is(Look.Trait.HIDDEN) ? Theme.faint() : Theme.text());
        String remark = Predominant.live(layer) ? "meshed live" : layer.content() instanceof Column ? "" : "group";
        words.drawString(layer.name(), box.x + 10, box.y + (remark.isEmpty() ? 27 : 19));
        words.setFont(Theme.smallFont());
        words.setColor(Theme.faint());
        words.drawString(remark, box.x + 10, box.y + 34);
        pen.setColor(
                Painting.colour(Predominant.of(layer, field()) == Predominant.BLACK ? Colour.BLACK : Colour.WHITE));
        pen.fill(Painting.circle(chip(row), CHIP));
        pen.setColor(Theme.faint());
        pen.setStroke(new BasicStroke(1));
        pen.draw(Painting.circle(chip(row), CHIP));
    }

    private void paintSection(Graphics2D pen, Layer layer, int section, Rectangle cell) {
        Library library = document.shown().library();
        Scene scene = document.shown().scene();
        int frame = focus.frame().get();
        // Sections are those of the layer as it was drawn, wherever its peg has carried it.
        Layer atRest = layer.withPeg(layer.peg().atRest());
        Scene alone = Scene.of("", scene.field(), scene.rate())
                .withRig(scene.rig().withCamera(Peg.at(scene.field().centre())))
                .add(atRest);
        Box box = Section.box(scene.field(), section);
        Object subject = List.of(
                layer.look(),
                layer.members().isEmpty() ? List.of() : List.of(layer.members(), frame),
                layer.flattened()
                        .filter(each -> each.content() instanceof Column)
                        .map(each -> library.drawings().find(each.column().drawingOn(frame)))
                        .toList(),
                library.swatches(),
                scene.field(),
                section);
        pen.setColor(Theme.well());
        pen.fill(cell);
        thumbnails.paint(pen, cell, this, subject, size -> {
            Affine fitted = Thumbnails.fit(box, size);
            Plan picture = new Renderer(alone, library, Viewing.of(fitted, Sampling.SMOOTH)).layer(atRest, frame);
            return Matte.masked(
                    Pile.of(
                            new Patch.Solid(Colour.WHITE.pixel()),
                            new Patch.Solid(scene.field().paper().pixel()),
                            picture),
                    new BoxMatte(fitted.apply(box)));
        });
    }

    private void paintPick(Graphics2D pen, Pick here, Rectangle cell) {
        int order = IntStream.range(0, picks.get().size())
                .filter(i -> picks.get().get(i).holds(here))
                .findFirst()
                .orElse(-1);
        if (order >= 0 || over.filter(here::equals).isPresent()) {
            pen.setColor(Theme.accent());
            pen.setStroke(new BasicStroke(2.5f));
            pen.drawRoundRect(cell.x, cell.y, cell.width, cell.height, 6, 6);
        }
        if (order >= 0) {
            Painting.tag(
                    pen,
                    Integer.toString(order + 1),
                    new Point(
                            here.isWhole() ? cell.getMaxX() - 44 : cell.x + 12,
                            here.isWhole() ? cell.getCenterY() : cell.y + 11));
        }
    }

    private final class Pointing extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            held = pickAt(event);
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            Optional<Pick> now = pickAt(event).filter(pick -> !held.equals(Optional.of(pick)));
            if (!now.equals(over)) {
                over = now;
                copy().ifPresentOrElse(
                                command -> document.preview().showSoon(command, notices::say), document.preview()::end);
                repaint();
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (over.isPresent()) {
                copy().ifPresent(document::perform);
                picks.set(List.of());
            } else if (held.equals(pickAt(event))) {
                held.ifPresentOrElse(pick -> click(pick, event), () -> picks.set(List.of()));
            }
            over = Optional.empty();
            repaint();
        }

        /** Dragging one section of a picked run takes the whole run. */
        private Optional<Edit> copy() {
            return held.map(from -> picks.get().stream()
                            .filter(pick -> pick.holds(from))
                            .findFirst()
                            .orElse(from))
                    .flatMap(from -> over.map(to -> new CopyCommand(from.typed(), to.typed())));
        }

        private void click(Pick pick, MouseEvent event) {
            if (chip(Math.floorDiv(event.getY() - GAP / 2, ROW)).distanceTo(new Point(event.getX(), event.getY()))
                    <= Painting.REACH + 2) {
                boolean black = Predominant.of(document.scene().layer(pick.layer()), field()) == Predominant.BLACK;
                document.perform(new PredominantCommand(pick.layer(), black ? Predominant.WHITE : Predominant.BLACK));
                return;
            }
            List<Pick> picked = new ArrayList<>(picks.get());
            Optional<Pick> run = picked.reversed().stream()
                    .findFirst()
                    .filter(last -> event.isShiftDown()
                            && last.layer().equals(pick.layer())
                            && !last.isWhole()
                            && !pick.isWhole());
            if (run.isPresent()) {
                picked.set(
                        picked.size() - 1,
                        new Pick(
                                pick.layer(),
                                Math.min(run.get().first(), pick.first()),
                                Math.max(run.get().last(), pick.last())));
            } else if (!picked.removeIf(old -> old.holds(pick))) {
                picked.add(pick);
            }
            picks.set(List.copyOf(picked));
            focus.layerName().set(pick.layer());
        }
    }
}
