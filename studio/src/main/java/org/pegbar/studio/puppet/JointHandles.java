package org.pegbar.studio.puppet;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.puppet.mesh.Bone;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Widgets;

/** A puppet's bones and joints on the canvas. */
record JointHandles(
        Map<String, Point> joints,
        List<Bone> bones,
        List<List<Point>> curves,
        Map<String, Bone> tangents,
        Collection<String> draggable) {
    private static final double GRAB_PX = 1.6 * Painting.REACH;

    /** How far the name of a joint may reach from it. */
    private static final int TAG_ROOM_PX = 120;

    private static final String FINGERS = "fingers";

    /** All the joints of a puppet in a stance. */
    static JointHandles of(Puppet puppet, Stance stance, Affine toCanvas) {
        Armature armature = new Armature(puppet);
        Armature.Placing placing = armature.place(stance);
        Map<String, Point> joints = armature.joints(stance);
        joints.replaceAll((_, at) -> toCanvas.apply(at));
        return new JointHandles(
                joints,
                IntStream.range(0, armature.links().size())
                        .filter(link -> armature.curveOf(link).isEmpty())
                        .mapToObj(link ->
                                new Bone(toCanvas.apply(placing.start(link)), toCanvas.apply(placing.end(link)), false))
                        .toList(),
                placing.curves().entrySet().stream()
                        .map(span -> Stream.concat(
                                        span.getValue().stream()
                                                .map(rod -> placing.toLayer().apply(rod.from())),
                                        Stream.of(placing.end(span.getKey())))
                                .map(toCanvas::apply)
                                .toList())
                        .toList(),
                Map.of(),
                joints.keySet());
    }

    /** With a handle for the tangent at each point of a curve. */
    JointHandles withTangents(Puppet puppet, Stance stance, Affine toCanvas) {
        Armature.Placing placing = new Armature(puppet).place(stance);
        Affine move = placing.toLayer().then(toCanvas);
        Map<String, Bone> stalks = new LinkedHashMap<>(placing.tangents());
        stalks.replaceAll((_, stalk) -> new Bone(move.apply(stalk.from()), move.apply(stalk.to()), false));
        Map<String, Point> all = new LinkedHashMap<>(joints);
        stalks.forEach((name, stalk) -> all.putIfAbsent(name, stalk.to()));
        return new JointHandles(all, bones, curves, stalks, all.keySet());
    }

    /** Only some joints, and no bones. */
    JointHandles only(Collection<String> some) {
        return new JointHandles(joints, List.of(), List.of(), Map.of(), some);
    }

    /** With each handle that turns a hand held out beyond its fingers, so that the fist is free to be dragged. */
    JointHandles withFistsClear(Puppet puppet) {
        Map<String, Point> moved = new LinkedHashMap<>(joints);
        List<Bone> stalks = new ArrayList<>(bones);
        fists(puppet).forEach((hand, fist) -> {
            Point out = fist.to().plus(Point.heading(fist.degrees()).times(2 * GRAB_PX + fist.length() / 2));
            moved.put(hand.replace("hand", FINGERS), out);
            stalks.add(new Bone(fist.to(), out, false));
        });
        return new JointHandles(moved, stalks, curves, tangents, draggable);
    }

    /** The hand whose fist is under a point. */
    Optional<String> fistAt(Puppet puppet, Point point) {
        return fists(puppet).entrySet().stream()
                .filter(fist -> fist.getValue().distanceTo(point)
                        <= Math.max(GRAB_PX, fist.getValue().length() / 2))
                .min(Comparator.comparingDouble(fist -> fist.getValue().distanceTo(point)))
                .map(Map.Entry::getKey);
    }

    private Map<String, Bone> fists(Puppet puppet) {
        Figure figure = puppet.figure();
        Map<String, Bone> fists = new TreeMap<>();
        for (int limb = 0; limb < figure.limbs().size(); limb++) {
            if (figure.limbs().get(limb).kind().isArm()
                    && figure.limbs().get(limb).joints().size() > 3) {
                fists.put(
                        figure.name(limb, 2),
                        new Bone(place(figure.name(limb, 2)), place(figure.name(limb, 3)), false));
            }
        }
        return fists;
    }

    /** The box on the canvas around all that it paints. */
    Box bounds() {
        return Stream.of(
                        joints.values().stream(),
                        bones.stream().map(Bone::from),
                        curves.stream().flatMap(List::stream))
                .flatMap(points -> points)
                .map(at -> Box.around(at.x(), at.y(), at.x() + 1, at.y() + 1).grown(TAG_ROOM_PX))
                .reduce(Box.EMPTY, Box::union);
    }

    Point place(String joint) {
        return Figure.required(joints, joint);
    }

    /** The nearest joint within reach of a point. */
    Optional<String> at(Point point) {
        ToDoubleFunction<String> distance = name -> place(name).distanceTo(point);
        return draggable.stream()
                .filter(name -> distance.applyAsDouble(name) <= GRAB_PX)
                .min(Comparator.comparingDouble(distance));
    }

    /** A bone tapers towards its end, and is light within a dark edge so that it shows on any colour. */
    static void paint(Graphics2D graphics, Bone bone) {
        Point shoulder = bone.from().towards(bone.to(), 0.15);
        Point across = Point.heading(bone.degrees() + 90).times(Math.min(4, bone.length() / 10));
        Shape outline =
                Painting.path(List.of(bone.from(), shoulder.plus(across), bone.to(), shoulder.minus(across)), true);
        graphics.setColor(Theme.faded(Color.WHITE, 0.7));
        graphics.fill(outline);
        graphics.setColor(Theme.faded(Color.BLACK, 0.7));
        graphics.setStroke(new BasicStroke(1));
        graphics.draw(outline);
    }

    /** A curve is a line in the same colours. */
    static void paint(Graphics2D graphics, List<Point> curve) {
        Shape line = Painting.path(curve, false);
        graphics.setColor(Theme.faded(Color.BLACK, 0.7));
        graphics.setStroke(new BasicStroke(4, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(line);
        graphics.setColor(Color.WHITE);
        graphics.setStroke(new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(line);
    }

    /** A tangent's handle is a small square, to tell it from the points of the curve. */
    private static void paintTangent(Graphics2D graphics, Bone stalk, boolean active) {
        Shape square = new Rectangle2D.Double(stalk.to().x() - 3, stalk.to().y() - 3, 6, 6);
        graphics.setColor(Theme.accent());
        graphics.setStroke(new BasicStroke(1.5f));
        graphics.draw(Painting.path(List.of(stalk.from(), stalk.to()), false));
        graphics.setColor(active ? Color.WHITE : Theme.accent());
        graphics.fill(square);
        graphics.setColor(active ? Theme.accent() : Color.WHITE);
        graphics.setStroke(new BasicStroke(1));
        graphics.draw(square);
    }

    void paint(Graphics2D graphics, Optional<String> active) {
        curves.forEach(curve -> paint(graphics, curve));
        bones.forEach(bone -> paint(graphics, bone));
        tangents.forEach((name, stalk) -> paintTangent(graphics, stalk, active.equals(Optional.of(name))));
        draggable.stream()
                .filter(name -> !tangents.containsKey(name))
                .forEach(name -> Painting.handle(graphics, place(name), active.equals(Optional.of(name))));
        active.filter(draggable::contains)
                .ifPresent(name -> Painting.tag(
                        graphics, Widgets.sentence(name), place(name).plus(new Point(0, -22))));
    }
}
