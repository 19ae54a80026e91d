package org.pegbar.studio.puppet;

import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.edit.Job;
import org.pegbar.commands.puppet.live.MousePerformer;
import org.pegbar.commands.puppet.perform.PoseCommand;
import org.pegbar.commands.rigging.AdjustCommand;
import org.pegbar.puppet.Posing;
import org.pegbar.puppet.Stance;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Refusal;

/** Pulls a puppet's joints to set a pose key or, when the mouse is the performer, to act. */
final class PoseTool extends Tool {
    /** A drag on a puppet that is performing eases in and out over this long. */
    private static final int FADE_FRAMES = 8;

    private final Focus focus;
    private final Viewer viewer;
    private final Registry registry;
    private final WindowState state;
    private final Live live;
    private final Swaps swaps;
    private final PuppetInHand puppetInHand;
    private Optional<String> near = Optional.empty();

    /** From the pointer to the wrist, while a fist is held. */
    private Point grip = Point.ZERO;

    private Optional<PuppetInHand.StandIn> grabbed = Optional.empty();
    private Optional<PuppetInHand.StandIn> posed = Optional.empty();

    PoseTool(
            Focus focus,
            Viewer viewer,
            Registry registry,
            WindowState state,
            PuppetInHand puppetInHand,
            Live live,
            Swaps swaps) {
        super(
                "pose-puppet",
                "Pose puppet",
                "human-handsup",
                "P",
                "Drag a hand, a foot or any joint to bend its limb, and the hips or root to move the body. Each pose is a key. Click a joint for its rules.");
        this.focus = focus;
        this.viewer = viewer;
        this.registry = registry;
        this.state = state;
        this.live = live;
        this.swaps = swaps;
        this.puppetInHand = puppetInHand;
        puppetInHand.offer(() -> posed);
    }

    @Override
    public Family family() {
        return Family.ACT;
    }

    @Override
    public String hint() {
        return live.mouse().isPresent()
                ? "Drag a hand, a foot or the hips, and the puppet acts it out. Record keeps it as a take."
                : super.hint();
    }

    @Override
    public JComponent options() {
        return Widgets.row(Stream.of(
                        "rest-pose",
                        "turn-round",
                        "mirror-pose",
                        "hold-pose",
                        "remove-pose-key",
                        "use-keys-as-a-strike")
                .map(registry::action)
                .map(action -> Widgets.button(action.name(), () -> registry.run(action)))
                .toArray(JComponent[]::new));
    }

    private Optional<JointHandles> handles() {
        if (focus.playing().get() || (live.isOn() && live.mouse().isEmpty())) {
            return Optional.empty();
        }
        return puppetInHand
                .shown()
                .map(shown -> live.isOn()
                        ? joints(shown)
                                .only(
                                        shown.puppet().byHand().person()
                                                ? MousePerformer.handles(
                                                        shown.puppet().figure())
                                                : List.of())
                        : joints(shown)
                                .withFistsClear(shown.puppet())
                                .withTangents(shown.puppet(), shown.stance(), viewer.layerToCanvas()));
    }

    private JointHandles joints(PuppetInHand.StandIn shown) {
        return JointHandles.of(shown.puppet(), shown.stance(), viewer.layerToCanvas());
    }

    @Override
    public void hover(Pointer pointer) {
        Optional<JointHandles> handles = handles();
        Point at = pointer.onCanvas();
        Optional<String> handle = handles.flatMap(all -> all.at(at));
        near = handle.or(() -> handles.flatMap(_ -> puppetInHand.shown())
                .flatMap(shown -> joints(shown).fistAt(shown.puppet(), at)));
        grip = near.filter(_ -> handle.isEmpty())
                .flatMap(hand -> handles.map(all -> viewer.layerToCanvas()
                        .inverse()
                        .applyToStep(all.place(hand).minus(at))))
                .orElse(Point.ZERO);
    }

    @Override
    public void press(Pointer pointer) {
        if (!puppetInHand.hasPuppet()) {
            throw new Refusal("this layer is not a puppet; make one of it from the Act menu");
        }
        hover(pointer);
        grabbed = near.flatMap(_ -> puppetInHand.shown());
        puppetInHand.joint().set(near);
    }

    @Override
    public void drag(Pointer pointer) {
        grabbed.ifPresent(start -> {
            Point to = viewer.onLayer(pointer).plus(grip);
            Optional<MousePerformer> mouse = live.mouse();
            if (mouse.isPresent()) {
                mouse.get().pull(start.puppet(), near.orElseThrow(), to);
            } else {
                Stance stance = new Posing(start.puppet()).pull(start.stance(), near.orElseThrow(), to);
                Box before = marks();
                posed = Optional.of(new PuppetInHand.StandIn(start.puppet(), stance, false));
                viewer.easel().redrawWithMarksIn(before.union(marks()));
            }
        });
    }

    private Box marks() {
        return handles().map(JointHandles::bounds).orElse(Box.EMPTY);
    }

    /** In a drag only the puppet and its handles change, and painting the rest of the window would take longer than they do. */
    @Override
    public boolean repaintsItself() {
        return grabbed.isPresent() && posed.isPresent();
    }

    @Override
    public void release(Pointer pointer) {
        Optional<PuppetInHand.StandIn> made = posed;
        if (grabbed.isPresent() && made.isPresent()) {
            PoseCommand.Pull pull = new PoseCommand.Pull(
                    near.orElseThrow(), viewer.onLayer(pointer).plus(grip));
            boolean performing = puppetInHand
                    .cast()
                    .get()
                    .filter(cast -> cast.tracks().hasTake())
                    .isPresent();

            Job<Edit> keying = performing
                    ? puppetInHand.run(
                            AdjustCommand.class, "--frame", focus.frame().get(), "--pull", pull, "--fade", FADE_FRAMES)
                    : puppetInHand.pose("--pull", pull);
            // The pose stays on show until the layer has caught up with it.
            var _ = keying.result().whenComplete((_, _) -> {
                posed = posed.equals(made) ? Optional.empty() : posed;
                state.changed();
            });
        } else if (grabbed.isPresent() && !live.isOn()) {
            near.ifPresent(puppetInHand::inspect);
        }
        grabbed = Optional.empty();
        live.mouse().ifPresent(MousePerformer::release);
    }

    /** Actions wait for a drag to end, but a mouth must swap in the middle of one. */
    @Override
    public boolean keyPressed(KeyEvent key) {
        int part = ActFeature.SWAP_KEYS.indexOf(String.valueOf(key.getKeyChar()));
        boolean swapping = part >= 0 && grabbed.isPresent() && live.isOn();
        if (swapping) {
            swaps.next(part);
        }
        return swapping;
    }

    @Override
    public void cancel() {
        grabbed = Optional.empty();
        posed = Optional.empty();
        live.mouse().ifPresent(MousePerformer::release);
        state.changed();
    }

    @Override
    public void paint(Graphics2D graphics) {
        handles()
                .ifPresent(handles ->
                        handles.paint(graphics, near.filter(_ -> viewer.easel().isPointedAt())));
    }
}
