package org.pegbar.studio.peg;

import java.awt.Cursor;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Edit;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Rig;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.PendingEdit;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Refusal;

/** Sets keys on the current layer's peg or a named peg by dragging it on the canvas. */
public final class PegTool extends Tool {
    private static final int PATH_FRAMES_EACH_WAY = 72;

    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final Registry registry;
    private final Watched<Optional<String>> chosen;
    private final Watched<Ease> ease = new Watched<>(Ease.EVEN);
    private Optional<Function<Pointer, Edit>> dragging = Optional.empty();
    private final PendingEdit pending;

    PegTool(Document document, Focus focus, DrawingKit kit, Viewer viewer, Registry registry, WindowState state) {
        super(
                "move-peg",
                "Move peg",
                "axis-arrow",
                "A",
                "Drag to move, the corners to scale and the knob to turn; each sets a key on this frame. Shift snaps. Ctrl-click places the pivot.");
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        this.viewer = viewer;
        this.registry = registry;
        pending = new PendingEdit(document);
        chosen = focus.subject()
                .part(
                        Inspectable::pegName,
                        (_, peg) -> peg.<Inspectable>map(Inspectable.OfPeg::new).orElse(Inspectable.LAYER));
        state.watch(this::showEase);
        ease.watch(() ->
                inHand(document.project()).flatMap(peg -> peg.eased(ease.get())).ifPresent(document::perform));
    }

    /** On a key the list shows that key's ease, so that dragging the key keeps it. */
    private void showEase() {
        if (kit.tool().get().equals(Optional.of(this)) && !focus.playing().get()) {
            inHand(document.project()).flatMap(PegInHand::ease).ifPresent(ease::set);
        }
    }

    /** The camera or a named peg, when that is in hand instead of the current layer's own. */
    public Watched<Optional<String>> chosen() {
        return chosen;
    }

    /** The name of the layer, peg or camera that keys go on. */
    public String target() {
        return chosen.get().or(() -> focus.layer().map(Layer::name)).orElse(Rig.CAMERA);
    }

    /** Picks the tool that moves the camera or a named peg, with that in hand. */
    public void take(String peg) {
        chosen.set(Optional.of(peg));
        registry.run(registry.action(peg.equals(Rig.CAMERA) ? "move-the-camera" : id()));
    }

    @Override
    public Family family() {
        return Family.MOVE;
    }

    @Override
    public JComponent options() {
        JComponent eases = Widgets.eases(ease);
        eases.setName("Ease");
        return Widgets.row(
                Widgets.faint("On to the next key"),
                eases,
                ActionButtons.button(registry, "set-a-key"),
                ActionButtons.button(registry, "delete-keys"),
                ActionButtons.button(registry, "type-key-values"));
    }

    @Override
    public Cursor cursor() {
        return Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR);
    }

    @Override
    public void press(Pointer pointer) {
        focus.playing().set(false);
        if (target().equals(Rig.CAMERA)) {
            throw new Refusal("there is no layer to move");
        }
        focus.layer().filter(_ -> chosen.get().isEmpty()).ifPresent(document.scene()::requireUnlocked);
        PegInHand peg = inHand(document.project())
                .orElseThrow(() ->
                        new Refusal("'" + target() + "' is behind the camera or shrunk to nothing on this frame"));
        if (pointer.control()) {
            document.perform(peg.pivotAt(pointer.onField()));
            return;
        }
        Affine toCanvas = viewer.fieldToCanvas();
        Function<Pointer, Handles.Change> grip = peg.handles(toCanvas).grip(pointer.onCanvas());
        dragging = Optional.of(grip.andThen(change -> peg.key(peg.values(change, toCanvas), ease.get())));
    }

    @Override
    public void drag(Pointer pointer) {
        dragging.ifPresent(edit -> pending.show(edit.apply(pointer), true));
    }

    @Override
    public void release(Pointer pointer) {
        pending.perform();
        cancel();
    }

    @Override
    public void cancel() {
        dragging = Optional.empty();
        pending.cancel();
    }

    @Override
    public void paint(Graphics2D graphics) {
        inHand(document.shown()).filter(_ -> !target().equals(Rig.CAMERA)).ifPresent(peg -> {
            paintPath(graphics, peg);
            Handles handles = peg.handles(viewer.fieldToCanvas());
            handles.paint(graphics, Theme.accent());
            Painting.tag(graphics, target(), handles.knob().minus(new Point(0, 18)));
        });
    }

    /** A dot for each frame of the pivot's way, so that the spacing shows, and a larger one for each key. */
    private void paintPath(Graphics2D graphics, PegInHand peg) {
        int first = Math.max(1, focus.frame().get() - PATH_FRAMES_EACH_WAY);
        int last = Math.min(peg.peg().lastFrame(), focus.frame().get() + PATH_FRAMES_EACH_WAY);
        Point pivot = peg.pivot();
        List<Point> path = IntStream.rangeClosed(first, last)
                .mapToObj(frame -> viewer.fieldToCanvas().apply(peg.pivotOn(frame, pivot)))
                .toList();
        Painting.guide(graphics, Painting.path(path, false), Theme.move());
        for (int i = 0; i < path.size(); i++) {
            boolean keyed = peg.peg().curve(Channel.X).keyOn(first + i).isPresent()
                    || peg.peg().curve(Channel.Y).keyOn(first + i).isPresent();
            graphics.fill(Painting.circle(path.get(i), keyed ? 4.5 : 2.25));
        }
    }

    private Optional<PegInHand> inHand(Project project) {
        String target = target();
        return project.scene().layerOfPeg(target).isPresent()
                        || target.equals(Rig.CAMERA)
                        || project.scene().rig().pegs().containsKey(target)
                ? PegInHand.of(project, target, focus.frame().get())
                : Optional.empty();
    }

    void setKey() {
        inHand(document.project()).ifPresent(peg -> document.perform(peg.key(peg.values(), ease.get())));
    }
}
