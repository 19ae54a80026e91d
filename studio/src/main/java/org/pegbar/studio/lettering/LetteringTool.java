package org.pegbar.studio.lettering;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.draw.OnMask;
import org.pegbar.commands.lettering.EditLetteringCommand;
import org.pegbar.commands.lettering.LetteringCommand;
import org.pegbar.commands.lettering.Setting;
import org.pegbar.film.Project;
import org.pegbar.film.library.Wording;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Rig;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.lettering.Fonts;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.ListKeys;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.studio.widget.WorkerThreads;

/** Click to start some words or to take hold of ones that are there, then type, drag and restyle them. */
public final class LetteringTool extends Tool {
    private static final int LONGEST_LAYER_NAME = 24;

    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final Notices notices;
    private final JTextField words = new JTextField(16);
    private final Watched<Wording> wording;

    /** Whether words are in hand: those of {@link #layer}, or new ones if that is empty. */
    private boolean holding;

    private Optional<String> layer = Optional.empty();
    /** The layer whose mask the new words go on. There they are pixels as soon as they are set. */
    private Optional<String> masked = Optional.empty();

    private boolean changed;
    private Point grip = Point.ZERO;
    private Point pressed = Point.ZERO;
    private boolean dragged;

    /** How far right of the pointer the middle of the words is, on the field; empty for words that are not set yet. */
    private Optional<Double> toMiddle = Optional.empty();

    private boolean centred;

    LetteringTool(Document document, Focus focus, DrawingKit kit, Viewer viewer, Notices notices) {
        super(
                "lettering",
                "Lettering",
                "format-text",
                "W",
                "Click where the words go and type; \\n starts a new line. Click any lettering to edit it, or drag it; it snaps to the middle.");
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        this.viewer = viewer;
        this.notices = notices;
        wording = new Watched<>(Setting.suiting(document.scene().field(), "", Point.ZERO));
        wording.watch(this::preview);
        kit.colour().watch(this::recolour);
        focus.onMask().watch(this::cancel);
        document.editor().watch(this::follow);
    }

    @Override
    public JComponent options() {
        words.setName("Words");
        words.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Click on the picture, then type");
        Widgets.onTyping(words, () -> wording.change(old -> old.withText(words.getText())));
        words.addActionListener(_ -> viewer.easel().component().requestFocusInWindow());
        words.addActionListener(_ -> commit());
        Widgets.onLeaving(words, this::commit);
        Watched<Wording.Align> align = wording.part(Wording::align, Wording::withAlign);
        align.watch(this::commit);
        return Widgets.row(
                words,
                fonts(),
                new NumberBar("Size", wording.part(Wording::sizePx, Wording::withSize), 5, 1000)
                        .unit(" px")
                        .fineAtFirst()
                        .whenFinished(this::commit),
                Widgets.choice(List.of(Wording.Align.values()), Widgets::title, align));
    }

    /** The bundled fonts at once, and the system's when they have been counted. */
    private JComponent fonts() {
        JComboBox<String> box = new JComboBox<>(Fonts.bundled().toArray(String[]::new));
        box.setName("Font");
        box.setFocusable(false);
        box.setMaximumRowCount(20);
        ListKeys.addTo(box);
        box.setPrototypeDisplayValue("DejaVu Serif Italic");
        wording.follow(now -> box.getModel().setSelectedItem(now.font()));
        box.addActionListener(_ -> {
            String font = String.valueOf(box.getSelectedItem());
            if (!font.equals(wording.get().font())) {
                wording.change(old -> old.withFont(font));
                commit();
            }
        });
        WorkerThreads.thread("Fonts").execute(() -> {
            List<String> names = Fonts.names();
            SwingUtilities.invokeLater(
                    () -> names.stream().skip(box.getItemCount()).forEach(box::addItem));
        });
        return box;
    }

    @Override
    public Cursor cursor() {
        return Cursor.getPredefinedCursor(Cursor.TEXT_CURSOR);
    }

    @Override
    public void press(Pointer pointer) {
        commit();
        masked = focus.onMask().get() ? Optional.of(focus.layerToDrawOn()) : Optional.empty();
        layer = document.scene().allLayers().reversed().stream()
                .filter(_ -> masked.isEmpty())
                .filter(each -> document.scene().lineage(each).noneMatch(holder -> holder.is(Look.Trait.HIDDEN))
                        && frame(document.project(), each)
                                .filter(box -> box.contains(
                                        pointer.onCanvas().x(),
                                        pointer.onCanvas().y()))
                                .isPresent())
                .map(Layer::name)
                .findFirst();
        layer.ifPresent(focus.layerName()::set);
        load(held().orElseGet(() -> wording.get()
                .withText("")
                .withColour(kit.colour().get())
                .withAt(pointer.onField().rounded(0))));
        holding = true;
        grip = place(pointer.onField()).minus(wording.get().at());
        pressed = pointer.onCanvas();
        dragged = false;
        toMiddle = layer.flatMap(document.scene()::findLayer)
                .flatMap(each -> frame(document.project(), each))
                .map(java.awt.Shape::getBounds2D)
                .map(box -> viewer.fieldToCanvas().inverse().apply(new Point(box.getCenterX(), box.getCenterY())))
                .map(middle -> middle.x() - pointer.onField().x());
    }

    @Override
    public void drag(Pointer pointer) {
        dragged |= pointer.onCanvas().distanceTo(pressed) > Painting.REACH / 2;
        if (dragged) {
            Optional<Double> snap = toMiddle.map(
                            right -> document.scene().field().centre().x()
                                    - pointer.onField().x()
                                    - right)
                    .filter(off ->
                            Math.abs(off) * viewer.viewport().get().zoom() < Painting.REACH && !pointer.control());
            centred = snap.isPresent();
            Point to = place(pointer.onField().plus(new Point(snap.orElse(0.0), 0)));
            wording.change(old -> old.withAt(to.minus(grip).rounded(0)));
        }
    }

    /** Words that were only moved leave the keyboard to the studio, whose next key would otherwise be added to them. */
    @Override
    public void release(Pointer pointer) {
        centred = false;
        commit();
        if (!dragged || layer.isEmpty()) {
            words.requestFocusInWindow();
        }
    }

    /** What has been typed is kept, since losing it would be worse than undoing it. */
    @Override
    public void keepWork() {
        commit();
    }

    @Override
    public void cancel() {
        commit();
        holding = false;
        layer = Optional.empty();
    }

    @Override
    public void paint(Graphics2D graphics) {
        if (!holding) {
            return;
        }
        Scene shown = document.shown().scene();
        if (centred) {
            Point middle = shown.field().centre();
            Stream<Point> ends = Stream.of(new Point(middle.x(), 0), new Point(middle.x(), 2 * middle.y()));
            Painting.guide(
                    graphics,
                    Painting.path(ends.map(viewer.fieldToCanvas()::apply).toList(), false),
                    Theme.accent());
        }
        Optional<Layer> set = layer.isPresent()
                ? layer.flatMap(shown::findLayer)
                : shown.layers().reversed().stream()
                        .findFirst()
                        .filter(_ -> masked.isEmpty() && document.shown() != document.project());
        set.flatMap(each -> frame(document.shown(), each)).ifPresentOrElse(box -> Painting.ants(graphics, box), () -> {
            Point top = wording.get().at();
            Painting.guide(
                    graphics,
                    Painting.path(
                            Stream.of(top, top.plus(new Point(0, wording.get().sizePx())))
                                    .map(viewer.fieldToCanvas()::apply)
                                    .toList(),
                            false),
                    Theme.accent());
        });
    }

    /** The box round a layer's lettering, on the canvas. */
    private Optional<java.awt.Shape> frame(Project project, Layer each) {
        return EditLetteringCommand.on(project, each, focus.frame().get())
                .flatMap(lettering -> project.scene()
                        .toField(each, focus.frame().get())
                        .map(toField -> Painting.shape(
                                lettering
                                        .bounds()
                                        .grown(1 + (int) (lettering.wording().sizePx() / 10)),
                                toField.then(viewer.fieldToCanvas()))));
    }

    /** A point of the field in the space that the words are set in. */
    private Point place(Point onField) {
        return layer.isPresent()
                ? viewer.layerToCanvas().inverse().apply(viewer.fieldToCanvas().apply(onField))
                : onField;
    }

    private Optional<Wording> held() {
        return layer.flatMap(document.scene()::findLayer)
                .flatMap(each -> EditLetteringCommand.on(
                        document.project(), each, focus.frame().get()))
                .map(lettering ->
                        lettering.wording().withText(lettering.wording().text().replace("\n", "\\n")));
    }

    /** Shows some words in the controls, without that counting as a change. */
    private void load(Wording loaded) {
        boolean wasHolding = holding;
        holding = false;
        if (!words.getText().equals(loaded.text())) {
            words.setText(loaded.text());
        }
        wording.set(loaded);
        holding = wasHolding;
        changed = false;
    }

    /** After an undo, the words in hand may be different or gone. */
    private void follow() {
        if (layer.isPresent() && !changed) {
            held().ifPresentOrElse(this::load, this::cancel);
        }
    }

    private void recolour() {
        if (holding) {
            wording.change(old -> old.withColour(kit.colour().get()));
            if (layer.isPresent()) {
                changed = false;
                notices.attempt(() -> document.editor().performWithin(this, command()));
                document.editor().dropDraft();
            }
        }
    }

    private void preview() {
        changed |= holding;
        if (holding) {
            document.preview().showSoon(command(), notices::say);
            document.editor().draft(command());
        }
    }

    private void commit() {
        if (!changed) {
            return;
        }
        changed = false;
        if (layer.isEmpty() && wording.get().text().isBlank()) {
            document.preview().end();
        } else if (masked.isPresent()) {
            if (document.perform(command())) {
                holding = false;
                load(wording.get().withText(""));
            }
        } else if (document.perform(command()) && layer.isEmpty()) {
            layer = Optional.of(document.scene().layers().getLast().name());
        }
        document.editor().dropDraft();
    }

    private Edit command() {
        String text = wording.get().text();
        Setting setting = Setting.of(wording.get());
        return layer.<Edit>map(name -> new EditLetteringCommand(
                        name, Optional.of(text), setting, focus.frame().get()))
                .orElseGet(() -> new LetteringCommand(
                        text,
                        masked.or(() -> layerName(text)),
                        setting,
                        new OnMask(masked.isPresent()),
                        masked.isPresent() ? focus.frame().get() : 1));
    }

    /** A layer is called by its first words, so that one title can be told from another in the timeline. */
    private Optional<String> layerName(String text) {
        String start = text.replace("\\n", " ")
                .strip()
                .codePoints()
                .limit(LONGEST_LAYER_NAME)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        // A layer of the camera's name would take the keys and pans that are meant for the camera.
        return Optional.of(start.strip())
                .filter(name -> !name.isEmpty() && !name.equalsIgnoreCase(Rig.CAMERA))
                .map(document.scene()::unusedLayerName);
    }
}
