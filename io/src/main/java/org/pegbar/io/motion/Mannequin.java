package org.pegbar.io.motion;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Vec;

/** Draws a pose as an artist's wooden figure, with a pen that works in metres with y up. */
final class Mannequin {
    static final double PROP_LENGTH = 0.6;

    private static final Color INK = new Color(0x33302c);
    private static final Color STEEL = new Color(0xe3e7ea);
    private static final Color SHADOW = new Color(0, 0, 0, 22);
    private static final double OUTLINE = 0.011;
    private static final double HEAD_RADIUS = 0.108;

    private final Graphics2D pen;
    private final Paint paint;

    /** The right limbs are light and the left ones dark, so that they can be told apart when they cross. */
    record Paint(Color light, Color dark, Color trail) {}

    /** Shapes that share one outline. */
    private record Piece(double depth, Color colour, List<Shape> shapes) {}

    Mannequin(Graphics2D pen, Paint paint) {
        this.pen = pen;
        this.paint = paint;
    }

    static BasicStroke line(double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    void shadow(Vec under) {
        pen.setColor(SHADOW);
        pen.fill(new Ellipse2D.Double(under.x() - 0.38, under.y() - 0.06, 0.76, 0.12));
    }

    /** The paths of the hands and feet through these poses, thinning into the past, with a dot for each frame. */
    void trails(List<Pose> past) {
        for (Limb limb : Limb.ALL) {
            for (int i = 1; i < past.size(); i++) {
                double newness = (double) i / past.size();
                Vec from = past.get(i - 1).place(limb.tip());
                Vec to = past.get(i).place(limb.tip());
                Color trail = paint.trail();
                pen.setColor(new Color(trail.getRed(), trail.getGreen(), trail.getBlue(), (int) (200 * newness)));
                pen.setStroke(line(0.004 + 0.012 * newness));
                pen.draw(new Line2D.Double(from.x(), from.y(), to.x(), to.y()));
                pen.fill(disc(from, 0.006 + 0.012 * newness));
            }
        }
    }

    void body(Pose pose, List<Side> armed) {
        List<Piece> pieces = new ArrayList<>(List.of(trunk(pose)));
        for (Limb limb : Limb.ALL) {
            pieces.add(limb(pose, limb));
        }
        for (Side side : armed) {
            Vec grip = pose.place(side.arm().tip());
            Vec point = grip.plus(pose.bone(side.arm().tip()).unit(), PROP_LENGTH);
            pieces.add(new Piece(
                    pose.place(side.arm().hinge()).z() - 0.3, STEEL, List.of(taper(grip, 0.022, point, 0.012))));
        }
        pieces.sort(Comparator.comparingDouble(Piece::depth));
        pen.setStroke(line(2 * OUTLINE));
        for (Piece piece : pieces) {
            pen.setColor(INK);
            piece.shapes().forEach(pen::draw);
            pen.setColor(piece.colour());
            piece.shapes().forEach(pen::fill);
        }
    }

    private Piece trunk(Pose pose) {
        Vec chest = pose.place(Joint.CHEST).towards(pose.place(Joint.NECK), 0.2);
        Vec head = pose.place(Joint.HEAD).plus(pose.bone(Joint.HEAD).unit(), 0.02);
        List<Shape> shapes = new ArrayList<>(List.of(
                taper(pose.place(Joint.HIPS), 0.11, pose.place(Joint.SPINE), 0.09),
                taper(pose.place(Joint.SPINE), 0.09, chest, 0.115),
                taper(chest, 0.045, head, 0.04),
                disc(head, HEAD_RADIUS)));
        for (Limb limb : Limb.ALL) {
            shapes.add(taper(
                    limb.isArm() ? chest : pose.place(Joint.HIPS),
                    0.1,
                    pose.place(limb.root()),
                    limb.isArm() ? 0.048 : 0.07));
        }
        return new Piece(pose.place(Joint.CHEST).z(), paint.light(), shapes);
    }

    private Piece limb(Pose pose, Limb limb) {
        double girth = limb.isArm() ? 0.046 : 0.068;
        Vec hinge = pose.place(limb.hinge());
        Vec end = pose.place(limb.end());
        return new Piece(
                hinge.towards(end, 0.5).z() - (limb.isArm() ? 0 : 0.1),
                limb.side() == Side.LEFT ? paint.dark() : paint.light(),
                List.of(
                        taper(pose.place(limb.root()), girth, hinge, 0.75 * girth),
                        taper(hinge, 0.75 * girth, end, 0.52 * girth),
                        taper(end, 0.52 * girth, pose.place(limb.tip()), limb.isArm() ? 0.036 : 0.026)));
    }

    /** Two discs and the band that joins them. */
    private static Shape taper(Vec from, double fromRadius, Vec to, double toRadius) {
        double heading = Math.atan2(to.y() - from.y(), to.x() - from.x());
        double length = Math.hypot(to.y() - from.y(), to.x() - from.x());
        if (length <= Math.abs(fromRadius - toRadius)) {
            return fromRadius > toRadius ? disc(from, fromRadius) : disc(to, toRadius);
        }
        double half = Math.acos((fromRadius - toRadius) / length);
        Path2D outline = new Path2D.Double();
        outline.append(arc(to, toRadius, heading - half, 2 * half), false);
        outline.append(arc(from, fromRadius, heading + half, Math.TAU - 2 * half), true);
        outline.closePath();
        return outline;
    }

    /** Java's arcs count their angles the other way round. */
    private static Shape arc(Vec centre, double radius, double fromRadians, double radians) {
        return new Arc2D.Double(
                disc(centre, radius).getFrame(), -Math.toDegrees(fromRadians), -Math.toDegrees(radians), Arc2D.OPEN);
    }

    private static Ellipse2D disc(Vec centre, double radius) {
        return new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }
}
