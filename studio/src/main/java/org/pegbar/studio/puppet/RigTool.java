package org.pegbar.studio.puppet;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.puppet.AddLimbCommand;
import org.pegbar.commands.puppet.FaceCommand;
import org.pegbar.commands.puppet.JointCommand;
import org.pegbar.commands.puppet.RemoveLimbCommand;
import org.pegbar.commands.puppet.StandCommand;
import org.pegbar.commands.puppet.StandOptions;
import org.pegbar.commands.puppet.TrimPuppetCommand;
import org.pegbar.commands.rigging.RemoveBoneCommand;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.feature.FacePart;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Refusal;

/** Shows a puppet as it is drawn, to correct its joints and its outline and to move it. */
final class RigTool extends Tool {
    private enum Mode {
        JOINTS(
                "Drag a joint to where it belongs, or drag elsewhere to move the puppet. Delete removes the limb under the pointer."),
        ADD_LIMB("Drag from where the limb joins the body to its end."),
        CUT("Drag to cut away stray paper, or to free a limb that touches the body."),
        RESTORE("Drag to put back paper and marks that were cut away."),
        EYES_AND_MOUTH("Click one eye, then the other, then the mouth, to have them blink and talk.");

        private final String hint;

        Mode(String hint) {
            this.hint = hint;
        }
    }

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final PuppetInHand puppetInHand;
    private final Watched<Mode> mode;
    private final Watched<Appendage.Kind> kind = new Watched<>(Appendage.Kind.TAIL);
    private final Watched<Double> width = new Watched<>(16.0);
    private final List<Point> path = new ArrayList<>();
    private final List<Point> features = new ArrayList<>();
    private Optional<String> near = Optional.empty();
    private Point pointerAt = Point.ZERO;

    RigTool(
            Document document,
            Focus focus,
            DrawingKit kit,
            Viewer viewer,
            WindowState state,
            PuppetInHand puppetInHand) {
        super("rig-puppet", "Rig puppet", "bone", "shift P", "");
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        this.puppetInHand = puppetInHand;
        mode = state.value(Mode.JOINTS);
        puppetInHand.offer(() ->
                kit.tool().get().equals(Optional.of(this)) && !focus.playing().get()
                        ? puppet().map(puppet -> new PuppetInHand.StandIn(puppet, Stance.REST, true))
                        : Optional.empty());
    }

    @Override
    public Family family() {
        return Family.ACT;
    }

    @Override
    public String hint() {
        return mode.get().hint;
    }

    @Override
    public JComponent options() {
        JComponent kinds = Widgets.choice(List.of(Appendage.Kind.values()), Widgets::title, kind);
        JComponent size = new NumberBar("Width", width, 2, 200).unit(" px").fineAtFirst();
        JComponent face = Widgets.row(
                Widgets.button("Find the face", () -> face(List.of(), false)),
                Widgets.button("Put it back", () -> face(List.of(), true)));
        mode.follow(now -> {
            features.clear();
            face.setVisible(now == Mode.EYES_AND_MOUTH);
            kinds.setVisible(now == Mode.ADD_LIMB);
            size.setVisible(now == Mode.CUT || now == Mode.RESTORE);
        });
        return Widgets.row(Widgets.segments(List.of(Mode.values()), Widgets::title, mode), kinds, size, face);
    }

    private void face(List<Point> clicks, boolean remove) {
        document.start(new FaceCommand(
                focus.layerName().get(),
                clicks.stream().limit(2).toList(),
                clicks.stream().skip(2).findFirst(),
                remove));
        if (clicks.size() != 2) {
            features.clear();
        }
    }

    private Optional<Puppet> puppet() {
        return puppetInHand.cast().get().map(cast -> cast.role().puppet());
    }

    /** The figure with the drag so far. Only its handles move, since meshing it again takes too long for a drag. */
    private Optional<JointHandles> handles() {
        return puppet().map(puppet -> {
            boolean dragged = mode.get() == Mode.JOINTS && path.size() > 1;
            Affine shift = dragged && near.isEmpty() ? Affine.shift(step()) : Affine.IDENTITY;
            return JointHandles.of(
                    near.filter(_ -> dragged)
                            .map(joint -> withJointDragged(puppet, joint))
                            .orElse(puppet),
                    Stance.REST,
                    shift.then(viewer.layerToCanvas()));
        });
    }

    private Puppet withJointDragged(Puppet puppet, String joint) {
        try {
            return puppet.withJoint(joint, path.getLast());
        } catch (Refusal _) {
            // It is passing over the other end of its bone.
            return puppet;
        }
    }

    private Point step() {
        return path.getLast().minus(path.getFirst());
    }

    @Override
    public void hover(Pointer pointer) {
        pointerAt = pointer.onCanvas();
        near = handles().filter(_ -> mode.get() == Mode.JOINTS).flatMap(handles -> handles.at(pointerAt));
    }

    @Override
    public void press(Pointer pointer) {
        if (!puppetInHand.hasPuppet()) {
            throw new Refusal("this layer is not a puppet; make one of it from the Act menu");
        }
        path.clear();
        hover(pointer);
        path.add(viewer.onLayer(pointer));
    }

    @Override
    public void drag(Pointer pointer) {
        pointerAt = pointer.onCanvas();
        if (!path.isEmpty()) {
            path.add(viewer.onLayer(pointer));
        }
    }

    @Override
    public void release(Pointer pointer) {
        String layer = focus.layerName().get();
        boolean cuts = mode.get() == Mode.CUT || mode.get() == Mode.RESTORE;
        if (mode.get() == Mode.EYES_AND_MOUTH) {
            path.stream().findFirst().ifPresent(features::add);
            if (features.size() > 1) {
                face(List.copyOf(features), false);
            }
        } else if (cuts ? !path.isEmpty() : path.size() > 1) {
            List<Point> points = List.copyOf(path);
            Point moved = puppet().orElseThrow().footing().plus(step());
            document.start(
                    switch (mode.get()) {
                        case JOINTS ->
                            near.<Command>map(joint -> new JointCommand(layer, joint, points.getLast()))
                                    .orElse(new StandCommand(
                                            layer,
                                            new StandOptions(Optional.of(moved), Optional.empty(), Optional.empty()),
                                            false));
                        case ADD_LIMB ->
                            new AddLimbCommand(
                                    layer, kind.get(), List.of(points.getFirst(), middle(points), points.getLast()));
                        case CUT, RESTORE, EYES_AND_MOUTH ->
                            new TrimPuppetCommand(layer, points, width.get(), mode.get() == Mode.RESTORE);
                    });
        }
        path.clear();
    }

    /** The point of a drag that lies halfway between its ends, so that a curved drag bends the limb. */
    private static Point middle(List<Point> points) {
        return Stream.concat(
                        points.stream(),
                        Stream.of(points.getFirst().towards(points.getLast(), 0.5))
                                .filter(_ -> points.size() < 5))
                .min(Comparator.comparingDouble(
                        at -> Math.abs(at.distanceTo(points.getFirst()) - at.distanceTo(points.getLast()))))
                .orElseThrow();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        boolean removes = near.isPresent() && SystemInput.deletes(key);
        if (removes) {
            String layer = focus.layerName().get();
            document.start(
                    puppet().orElseThrow().byHand().isDrawn(near.get())
                            ? new RemoveBoneCommand(layer, near.get())
                            : new RemoveLimbCommand(layer, near.get()));
            near = Optional.empty();
        }
        return removes;
    }

    @Override
    public void cancel() {
        features.clear();
        path.clear();
    }

    @Override
    public void paint(Graphics2D graphics) {
        if (focus.playing().get()) {
            return;
        }
        Affine toCanvas = viewer.layerToCanvas();
        if (mode.get() == Mode.EYES_AND_MOUTH) {
            puppet().stream()
                    .flatMap(puppet -> puppet.parts().stream())
                    .filter(part -> FacePart.of(part.name()).isPresent())
                    .map(part -> toCanvas.apply(part.bounds()).grown(2))
                    .forEach(box -> Painting.guide(
                            graphics,
                            new Rectangle2D.Double(box.left(), box.top(), box.width(), box.height()),
                            Theme.accent()));
            features.forEach(point -> Painting.handle(graphics, toCanvas.apply(point), false));
            return;
        }
        Path2D trail = Painting.path(path.stream().map(toCanvas::apply).toList(), false);
        if (mode.get() == Mode.CUT || mode.get() == Mode.RESTORE) {
            double widthPx = width.get() * toCanvas.magnification();
            graphics.setColor(Theme.faded(mode.get() == Mode.CUT ? Theme.danger() : Theme.accent(), 0.6));
            graphics.fill(new BasicStroke((float) widthPx, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                    .createStrokedShape(trail));
            Painting.guide(graphics, Painting.circle(pointerAt, widthPx / 2), Theme.accent());
            return;
        }
        handles()
                .ifPresent(handles ->
                        handles.paint(graphics, near.filter(_ -> viewer.easel().isPointedAt())));
        if (mode.get() == Mode.ADD_LIMB) {
            Painting.guide(graphics, trail, Theme.accent());
        }
    }
}
