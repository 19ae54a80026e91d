package org.pegbar.studio.puppet;

import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.vector.Polylines;
import org.pegbar.commands.rigging.BonesCommand;
import org.pegbar.commands.rigging.RemoveBoneCommand;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.mesh.Bone;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** Draws bones on a puppet, or on any drawing or group, which then becomes one. */
final class BoneTool extends Tool {
    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final PuppetInHand puppetInHand;
    private String name = "bone";
    private Optional<String> near = Optional.empty();

    /** The pointer's path so far, on the canvas. */
    private final List<Point> path = new ArrayList<>();

    private final Watched<Boolean> curved = new Watched<>(false);
    private final Watched<Integer> curvePoints = new Watched<>(5);

    BoneTool(Document document, Focus focus, DrawingKit kit, Viewer viewer, PuppetInHand puppetInHand) {
        super(
                "draw-bones",
                "Draw bones",
                "vector-polyline",
                "alt P",
                "Drag to draw a bone, the body's first. Start on a joint to go on from it. For a curve, drag along the whole shape. Delete removes the bone under the pointer.");
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        this.puppetInHand = puppetInHand;
        puppetInHand.offer(() ->
                kit.tool().get().equals(Optional.of(this)) && !focus.playing().get()
                        ? puppet().map(puppet -> new PuppetInHand.StandIn(puppet, Stance.REST, false))
                        : Optional.empty());
    }

    @Override
    public Family family() {
        return Family.ACT;
    }

    @Override
    public JComponent options() {
        JTextField field = new JTextField(name, 12);
        field.getAccessibleContext().setAccessibleName("Bone name");
        field.addCaretListener(_ -> name = field.getText().isBlank() ? "bone" : field.getText());
        JComboBox<String> points = Widgets.choice(List.of(3, 4, 5, 6, 8, 12), count -> count + " points", curvePoints);
        points.getAccessibleContext().setAccessibleName("Points of the curve");
        points.setEnabled(curved.get());
        JPanel kinds = Widgets.segments(List.of(false, true), curve -> curve ? "Curve" : "Bone", curved);
        curved.watch(() -> points.setEnabled(curved.get()));
        return Widgets.row(kinds, points, new JLabel("Name"), field);
    }

    private Optional<Puppet> puppet() {
        return puppetInHand.cast().get().map(cast -> cast.role().puppet());
    }

    private Optional<JointHandles> handles() {
        return puppet().map(puppet -> JointHandles.of(puppet, Stance.REST, viewer.layerToCanvas()));
    }

    @Override
    public void hover(Pointer pointer) {
        near = handles().flatMap(handles -> handles.at(pointer.onCanvas()));
    }

    @Override
    public void press(Pointer pointer) {
        hover(pointer);
        Point start = near.flatMap(joint -> handles().map(handles -> handles.place(joint)))
                .orElse(pointer.onCanvas());
        path.clear();
        path.add(start);
    }

    @Override
    public void drag(Pointer pointer) {
        if (!path.isEmpty()) {
            path.add(pointer.onCanvas());
        }
    }

    /** The joints that the drag so far would make: its ends, or points at even steps along it. None if it is only a click. */
    private List<Point> joints() {
        if (path.size() < 2) {
            return List.of();
        }
        List<Point> joints =
                curved.get() ? Polylines.evenly(path, curvePoints.get()) : List.of(path.getFirst(), path.getLast());
        boolean apart = IntStream.range(1, joints.size())
                .allMatch(at ->
                        joints.get(at).distanceTo(joints.get(at - 1)) > Painting.REACH * (curved.get() ? 0.5 : 2));
        return apart ? joints : List.of();
    }

    @Override
    public void release(Pointer pointer) {
        Affine toLayer = viewer.layerToCanvas().inverse();
        List<Point> joints =
                joints().stream().map(at -> toLayer.apply(at).rounded(1)).toList();
        path.clear();
        if (joints.isEmpty()) {
            near.ifPresent(puppetInHand::inspect);
        } else {
            document.start(new BonesCommand(
                    focus.layerName().get(),
                    joints,
                    name,
                    Optional.empty(),
                    focus.frame().get(),
                    Optional.empty(),
                    curved.get()));
        }
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        boolean removes = near.isPresent() && SystemInput.deletes(key);
        if (removes) {
            document.start(new RemoveBoneCommand(focus.layerName().get(), near.get()));
            near = Optional.empty();
        }
        return removes;
    }

    @Override
    public void cancel() {
        path.clear();
    }

    @Override
    public void paint(Graphics2D graphics) {
        if (!focus.playing().get()) {
            handles()
                    .ifPresent(handles -> handles.paint(
                            graphics, near.filter(_ -> viewer.easel().isPointedAt())));
        }
        List<Point> joints = joints();
        if (curved.get() && !joints.isEmpty()) {
            JointHandles.paint(graphics, path);
        } else if (!joints.isEmpty()) {
            JointHandles.paint(graphics, new Bone(joints.getFirst(), joints.getLast(), false));
        }
        joints.forEach(at -> Painting.handle(graphics, at, at.equals(joints.getLast())));
    }
}
