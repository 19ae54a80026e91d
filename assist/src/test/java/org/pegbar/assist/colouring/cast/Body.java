package org.pegbar.assist.colouring.cast;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/** A dressed figure that leans, turns and swings its limbs in depth. Its neck is near the origin, and its unit is the head's radius. */
final class Body {
    private final Wardrobe wardrobe;
    private final Moment acting;
    private final double yaw;
    private final double lean;
    private final double tall;
    private final double wide;
    private final int skin;
    private final int shirt;

    /** Whether each length of a limb is a round-ended piece of its own, as in a cut-out puppet. */
    private final boolean jointed;

    private record Joint(Point at, double depth) {}

    Body(Wardrobe wardrobe) {
        this.wardrobe = wardrobe;
        acting = wardrobe.acting;
        yaw = 60 * acting.fixed(0) + (acting.fixed(2) > 0.6 ? 110 : 35) * acting.wave(0);
        lean = 16 * acting.wave(1);
        tall = wardrobe.between(2.2, 4.6);
        wide = wardrobe.between(0.8, 1.4);
        skin = wardrobe.paint();
        shirt = wardrobe.paint();
        jointed = wardrobe.chance(0.22);
    }

    /** From the top of the head to the feet. */
    double height() {
        return 2.3 * tall + 2.6;
    }

    void draw() {
        int trousers = wardrobe.paint();
        wardrobe.dress(wardrobe.add(Shapes.tube(List.of(spine(-0.2), spine(0.1)), 1, 0.33, 0.38), 0.02, skin), 0);
        Piece trunk = wardrobe.dress(wardrobe.add(trunk(0, 1, 1, 1), 0, shirt), jointed ? 0 : 4);
        wardrobe.patch(trunk, Shapes.band(spine(0), spine(1), wardrobe.between(0.6, 0.9), 1.4, 3), trousers);
        for (int trims = wardrobe.count(0, 3); trims > 0; trims--) {
            double down = wardrobe.between(0.05, 0.8);
            double size = wardrobe.between(0.1, 0.4);
            wardrobe.patch(
                    trunk,
                    wardrobe.chance(0.4)
                            ? Shapes.band(spine(0), spine(1), down, down + size / 3, 3)
                            : Shapes.oval(
                                    round(wardrobe.between(-30, 30), down, 1).at(),
                                    size * Math.max(0, Math.cos(Math.toRadians(yaw))),
                                    size,
                                    0),
                    wardrobe.paint());
        }
        int sleeves = !jointed && wardrobe.chance(0.55) ? jacket() : shirt;
        if (!jointed && wardrobe.chance(0.5)) {
            skirt(wardrobe.chance(0.6) ? trousers : shirt);
        }
        if (wardrobe.chance(0.6)) {
            collar();
        }
        limbs(true, sleeves);
        limbs(false, trousers);
        if (wardrobe.chance(0.25)) {
            streamer(
                    round(180, wardrobe.between(0, 1), 1),
                    wardrobe.between(1.5, 4),
                    wardrobe.between(0.15, 0.8),
                    90 + 70 * Math.sin(Math.toRadians(yaw)),
                    wardrobe.paint());
        }
        new Head(wardrobe, spine(-1.15 / tall), yaw, lean).draw(skin);
    }

    private List<Point> trunk(double top, double bottom, double girth, double flare) {
        double radius = girth * wide * (0.8 + 0.2 * Math.cos(Math.toRadians(2 * yaw)));
        return Shapes.tube(
                List.of(spine(top + 0.1), spine((top + bottom) / 2), spine(bottom)),
                jointed ? 0.8 : 0.35,
                radius,
                radius * wardrobe.between(0.75, 1.05),
                radius * flare);
    }

    /** Two open fronts, with the lining seen between them and the body. Returns its paint. */
    private int jacket() {
        int cloth = wardrobe.paint();
        int lining = wardrobe.chance(0.75) ? wardrobe.paint() : cloth;
        int lapel = wardrobe.chance(0.5) ? lining : cloth;
        double hem = wardrobe.between(0.7, 1.5);
        double parted = wardrobe.between(10, 55);
        double flare = wardrobe.between(1.1, 1.6) + 0.2 * acting.earlier(0.2).wave(3);
        boolean fromBehind = Math.cos(Math.toRadians(yaw)) < -0.2;
        wardrobe.dress(
                wardrobe.add(trunk(0, hem, 1.1, flare / 1.1), fromBehind ? 0.3 : -1.5, fromBehind ? cloth : lining), 2);
        for (int sign = -1; sign <= 1; sign += 2) {
            double swing = 22 * acting.earlier(0.2).wave(wardrobe.channel());
            Point out = Point.heading(lean).times(sign * wide);
            List<Point> front = List.of(
                    round(25 * sign, -0.02, 0.7).at(),
                    spine(0.06).plus(out.times(1.05)),
                    spine(0.5).plus(out.times(1.05)),
                    spine(hem).plus(out.times(flare * 0.95)),
                    round((parted + swing + 10) * sign, hem + 0.04, flare).at(),
                    round((parted + swing / 2) * sign, 0.5, 1).at());
            Piece flap = wardrobe.dress(wardrobe.add(Shapes.rounded(front, 0.12), fromBehind ? -1 : 0.2, cloth), 3);
            wardrobe.patch(
                    flap,
                    List.of(
                            spine(-0.1),
                            round(65 * sign, 0.05, 1).at(),
                            round((parted + 25) * sign, 0.25, 1).at(),
                            spine(0.6)),
                    lapel);
        }
        return cloth;
    }

    private void skirt(int paint) {
        double hem = wardrobe.between(1.2, 1.9);
        double flare = wardrobe.between(1.2, 2.1);
        int pleats = wardrobe.count(2, 6);
        Point across = Point.heading(lean).times(wide);
        List<Point> outline = new ArrayList<>(
                List.of(spine(0.8).minus(across.times(0.8)), spine(0.8).plus(across.times(0.8))));
        for (int i = 0; i <= pleats; i++) {
            Point sway = new Point(0.6 * acting.earlier(0.3).wave(1), 0.25 * acting.wave(wardrobe.channel()));
            outline.add(spine(hem)
                    .plus(across.times(flare * (1 - 2.0 * i / pleats)))
                    .plus(sway));
        }
        Piece skirt = wardrobe.dress(wardrobe.add(Shapes.rounded(outline, 0.1), 0.1, paint), 3);
        double reach = wardrobe.between(0.3, 1.2);
        for (int i = 1; i < pleats; i++) {
            Point foot = outline.get(2 + i);
            skirt.creases()
                    .add(List.of(
                            foot,
                            foot.towards(
                                    outline.get(1).towards(outline.get(0), (double) i / pleats),
                                    reach + 0.15 * acting.flicker(i))));
        }
        if (wardrobe.chance(0.4)) {
            wardrobe.patch(skirt, Shapes.band(spine(0), spine(hem), 0.85, 0.92, 4), wardrobe.paint());
        }
    }

    private void collar() {
        int paint = wardrobe.paint();
        double size = wardrobe.between(0.1, 0.3);
        for (int sign = -1; sign <= 1; sign += 2) {
            wardrobe.add(
                    List.of(
                            round(70 * sign, -0.06, 0.45).at(),
                            round(70 * sign, 0.06, 0.9).at(),
                            round(25 * sign, size, 1).at(),
                            round(0, 0.08, 0.6).at()),
                    0.3,
                    paint);
        }
        int tie = wardrobe.paint();
        for (int ends = wardrobe.count(0, 2); ends > 0; ends--) {
            streamer(
                    round(0, 0.1, 0.7),
                    wardrobe.between(0.6, 1.8),
                    wardrobe.between(0.1, 0.25),
                    wardrobe.between(60, 120),
                    tie);
        }
    }

    private void streamer(Joint root, double length, double width, double degrees, int paint) {
        int channel = wardrobe.channel();
        List<Point> spine = new ArrayList<>(List.of(root.at()));
        for (int i = 1; i <= 3; i++) {
            spine.add(spine.getLast()
                    .plus(Point.heading(degrees + 35 * acting.earlier(0.15 * i).wave(channel))
                            .times(length / 3)));
        }
        Piece piece = wardrobe.dress(
                wardrobe.add(
                        Shapes.tube(spine, 0.6, width / 2, width, width, width / 3),
                        root.depth() > 0 ? 0.35 : -2.5,
                        paint),
                1);
        if (wardrobe.chance(0.3)) {
            wardrobe.patch(piece, Shapes.band(spine.get(2), spine.get(3), 0.2, 2, 1), wardrobe.paint());
        }
    }

    private void limbs(boolean arms, int cloth) {
        double length = tall * (arms ? wardrobe.between(0.45, 0.6) : wardrobe.between(0.55, 0.7));
        double radius = wide * (arms ? wardrobe.between(0.2, 0.42) : wardrobe.between(0.3, 0.5));
        double baggy = wardrobe.between(0.7, 1.4);
        int lower = wardrobe.chance(jointed ? 0.2 : 0.6) ? cloth : wardrobe.chance(0.5) ? skin : wardrobe.paint();
        int end = arms && wardrobe.chance(0.8) ? skin : wardrobe.paint();
        int cuff = wardrobe.chance(0.5) ? wardrobe.paint() : lower;
        boolean whole = !jointed && wardrobe.chance(0.6);
        double seamless = !jointed && wardrobe.chance(0.5) ? 0.17 : 0;
        for (int sign = -1; sign <= 1; sign += 2) {
            int channel = (arms ? 30 : 50) + 5 * sign;
            double forward = arms ? 25 + 75 * acting.wave(channel) : 10 + 50 * acting.wave(channel);
            double outward = sign * (arms ? 20 + 45 * acting.wave(channel + 1) : 6 + 12 * acting.wave(channel + 1));
            double bend = arms ? 60 + 65 * acting.wave(channel + 2) : -40 - 40 * acting.wave(channel + 2);
            Joint root = round(90 * sign, arms ? 0.14 : 0.98, arms ? 0.95 : 0.5);
            Joint knee = reach(root, forward, outward, length);
            Joint wrist = reach(
                    knee,
                    forward + bend,
                    outward - (arms ? sign * bend * (0.5 + 0.6 * acting.wave(channel + 3)) : 0),
                    length);
            Joint tip = reach(
                    wrist,
                    forward + bend + (arms ? 40 * acting.wave(channel + 4) : 80),
                    arms ? outward - sign * bend / 2 : outward,
                    0.75);
            double upperDepth = arms || jointed ? 0.25 + (root.depth() + knee.depth()) / 2 : -0.5 + 0.05 * knee.depth();
            double lowerDepth =
                    whole || (!arms && !jointed) ? upperDepth + 0.001 : 0.25 + (knee.depth() + wrist.depth()) / 2;
            Piece shin;
            if (whole) {
                List<Point> spine = List.of(
                        root.at(),
                        root.at().towards(knee.at(), 0.6),
                        knee.at(),
                        knee.at().towards(wrist.at(), 0.4),
                        wrist.at());
                shin = wardrobe.add(wardrobe.piece(
                                Shapes.tube(
                                        spine,
                                        0.5,
                                        radius,
                                        radius,
                                        radius * 1.1,
                                        radius * baggy,
                                        radius * 0.75 * baggy),
                                upperDepth,
                                cloth)
                        .opened(seamless * 0.7));
                if (lower != cloth) {
                    wardrobe.patch(shin, Shapes.band(knee.at(), wrist.at(), 0.1, 1.3, 2 * radius), lower);
                }
            } else {
                wardrobe.dress(
                        wardrobe.add(wardrobe.piece(
                                        Shapes.tube(List.of(root.at(), knee.at()), 1, radius, radius),
                                        upperDepth,
                                        cloth)
                                .opened(seamless)),
                        jointed ? 0 : 2);
                shin = wardrobe.add(wardrobe.piece(
                                Shapes.tube(
                                        List.of(knee.at(), wrist.at()),
                                        jointed ? 1 : 0.6,
                                        radius * 0.85,
                                        radius * 0.7 * baggy),
                                lowerDepth,
                                lower)
                        .opened(lower == cloth ? seamless : 0));
            }
            wardrobe.dress(shin, jointed ? 0 : 3);
            if (cuff != lower && !jointed) {
                wardrobe.patch(shin, Shapes.band(knee.at(), wrist.at(), 0.82, 1.3, 2 * radius), cuff);
            }
            extremity(wrist.at(), tip.at(), lowerDepth + (jointed ? 0.002 : -0.002), end, arms && !jointed);
        }
    }

    private void extremity(Point wrist, Point tip, double depth, int paint, boolean fingers) {
        List<Point> outline = new ArrayList<>(Shapes.tube(List.of(wrist.towards(tip, 0.2), tip), 1, 0.3, 0.33));
        if (fingers) {
            double degrees = tip.minus(wrist).degrees();
            double spread = 16 + 9 * acting.wave(wardrobe.channel());
            Point palm = wrist.towards(tip, 0.45);
            outline = new ArrayList<>(
                    List.of(wrist.plus(Point.heading(degrees - 130).times(0.25))));
            for (int i = -4; i <= 4; i++) {
                double length = i % 2 == 0 ? 0.7 + 0.2 * acting.wave(wardrobe.channel()) : 0.35;
                outline.add(palm.plus(Point.heading(degrees + spread * i).times(length)));
            }
            outline.add(wrist.plus(Point.heading(degrees + 130).times(0.25)));
            outline = Shapes.rounded(outline, 0.22);
        }
        wardrobe.dress(wardrobe.add(outline, depth, paint), jointed ? 0 : 1);
    }

    private Joint reach(Joint from, double forward, double outward, double length) {
        double side = Math.sin(Math.toRadians(outward));
        double ahead = Math.cos(Math.toRadians(outward)) * Math.sin(Math.toRadians(forward));
        double down = Math.cos(Math.toRadians(outward)) * Math.cos(Math.toRadians(forward));
        Point seen = Affine.turn(-yaw).apply(new Point(side, ahead));
        return new Joint(from.at().plus(new Point(seen.x(), down).times(length)), from.depth() + seen.y() * length);
    }

    private Point spine(double share) {
        return Point.heading(90 + lean * (1 - 0.4 * share)).times(tall * share);
    }

    private Joint round(double bearing, double share, double radius) {
        Point seen = Point.heading(yaw + bearing).times(radius * wide);
        return new Joint(spine(share).plus(Point.heading(lean).times(seen.y() * 0.9)), seen.x());
    }
}
