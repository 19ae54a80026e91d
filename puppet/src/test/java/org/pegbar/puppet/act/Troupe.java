package org.pegbar.puppet.act;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.augment.Augmenter;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.body.space.Hinge;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.puppet.Facing;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.PuppetView;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.Viewpoint;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.Figure;

/** A puppet and some movements for tests. */
public final class Troupe {
    public static final int BODY = 0xff2040c0;
    public static final int ARM = 0xffe03020;

    public static final int FACE = 0xffffc800;
    public static final int EYES = 0xff000000;

    private Troupe() {}

    /** A blue figure with red arms, short legs and a tail, that stands on y = 390. */
    public static Puppet doll() {
        Figure figure = new Figure(
                new Point(200, 260),
                new Point(200, 120),
                new Point(200, 70),
                List.of(
                        limb(Appendage.Kind.LEFT_ARM, 225, 140, 285, 165, 345, 190),
                        limb(Appendage.Kind.RIGHT_ARM, 175, 140, 115, 165, 55, 190),
                        limb(Appendage.Kind.LEFT_LEG, 220, 270, 222, 325, 224, 380),
                        limb(Appendage.Kind.RIGHT_LEG, 180, 270, 178, 325, 176, 380),
                        limb(Appendage.Kind.TAIL, 230, 240, 280, 260, 330, 280)));
        Raster picture = new Raster(400, 400);
        Graphics2D pen = picture.image().createGraphics();
        figure.limbs()
                .forEach(limb ->
                        line(pen, limb.root(), limb.end(), 20, limb.kind().isArm() ? ARM : BODY));
        line(pen, figure.hips(), figure.head(), 70, BODY);
        return Puppet.of(Cel.of(picture), figure, Plane.EMPTY);
    }

    private static Appendage limb(Appendage.Kind kind, double... at) {
        return new Appendage(kind, List.of(new Point(at[0], at[1]), new Point(at[2], at[3]), new Point(at[4], at[5])));
    }

    private static void line(Graphics2D pen, Point from, Point to, float width, int colour) {
        pen.setColor(new Color(colour));
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(new Line2D.Double(from.x(), from.y(), to.x(), to.y()));
    }

    /** A pose with one limb held straight, in a direction. */
    public static Pose pointing(Pose pose, Limb limb, Vec way) {
        Map<Joint, Double> reaches = Map.of(
                limb.hinge(),
                pose.limb(limb).upper().length(),
                limb.end(),
                pose.limb(limb).length(),
                limb.tip(),
                pose.limb(limb).length() + 0.08);
        return Pose.of(
                pose.seconds(),
                joint -> reaches.containsKey(joint)
                        ? pose.place(limb.root()).plus(way.unit(), reaches.get(joint))
                        : pose.place(joint));
    }

    /** A pose with one limb bent about a hinge, so that its end is at a span from its root. */
    public static Pose reaching(Pose pose, Limb limb, Vec span, Vec hinge) {
        Hinge bent = new Hinge(
                        span.unit().times(pose.limb(limb).upper().length()),
                        span.unit().times(pose.limb(limb).lower().length()))
                .reaching(span, hinge.unit());
        Vec end = pose.place(limb.root()).plus(bent.span());
        Map<Joint, Vec> moved = Map.of(
                limb.hinge(),
                pose.place(limb.root()).plus(bent.upper()),
                limb.end(),
                end,
                limb.tip(),
                end.plus(limb.isArm() ? bent.lower().unit().times(0.08) : pose.bone(limb.tip())));
        return Pose.of(0, joint -> moved.getOrDefault(joint, pose.place(joint)));
    }

    public static List<Stance> act(Puppet puppet, Acting acting, double seconds, Function<Double, Pose> poses) {
        return Role.of(puppet).with(acting).follow(Augmenter.act(take(seconds, poses), acting), Framing.AS_SEEN);
    }

    /** So many seconds at 30 poses a second. */
    public static Take take(double seconds, Function<Double, Pose> poses) {
        return Take.of(
                Capture.CLEAN,
                IntStream.rangeClosed(0, (int) (seconds * 30))
                        .mapToObj(at -> poses.apply(at / 30.0).at(at / 30.0))
                        .toList());
    }

    /** The doll in cut-out parts, with a large head and eyes. Each of its views has a body of another blue. */
    public static Puppet cutOut(boolean withViews) {
        Figure figure = doll().figure().withLimbs(doll().figure().limbs().subList(0, 4));
        List<PuppetPart> parts = new ArrayList<>(List.of(
                part("body", figure.hips(), figure.neck(), 60, BODY, "waist", "neck"),
                part("head", figure.head(), figure.head(), 110, FACE, "head"),
                part("eyes", new Point(180, 60), new Point(220, 60), 10, EYES, "head")));
        for (int index = 0; index < 4; index++) {
            Appendage limb = figure.limbs().get(index);
            parts.add(part(
                    figure.name(index, 0),
                    limb.root(),
                    limb.end(),
                    20,
                    index < 2 ? ARM : BODY,
                    figure.name(index, 1),
                    figure.name(index, 2)));
        }
        List<PuppetView> views = Stream.of(Viewpoint.THREE_QUARTER, Viewpoint.SIDE, Viewpoint.BACK)
                .map(view -> new PuppetView(
                        view,
                        List.of(part(
                                "body", figure.hips(), figure.neck(), 50, BODY + view.ordinal(), "waist", "neck"))))
                .toList();
        return new Puppet(figure, Facing.FRONT, parts, Plane.EMPTY, withViews ? views : List.of());
    }

    private static PuppetPart part(String name, Point from, Point to, float width, int colour, String... joints) {
        Raster picture = new Raster(400, 400);
        line(picture.image().createGraphics(), from, to, width, colour);
        return new PuppetPart(
                name, List.of(new PuppetPart.Variant(PuppetPart.PLAIN, Cel.of(picture))), List.of(joints), 0);
    }

    /** The right arm swings up and down again. */
    public static Take wave() {
        return take(
                2, time -> pointing(Pose.standing(), Limb.RIGHT_ARM, new Vec(-1, -2 * Math.cos(Math.PI * time), 0)));
    }
}
