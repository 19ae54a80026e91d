package org.pegbar.assist.colouring.cast;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/** A head that turns, blinks and talks, under hair that trails. Its radius is 1. */
final class Head {
    private final Wardrobe wardrobe;
    private final Moment acting;
    private final Affine place;
    private final double yaw;

    Head(Wardrobe wardrobe, Point centre, double bodyYaw, double lean) {
        this.wardrobe = wardrobe;
        acting = wardrobe.acting;
        yaw = bodyYaw + 45 * acting.wave(10);
        place = Affine.turn(lean + 16 * acting.wave(11)).then(Affine.shift(centre));
    }

    void draw(int skin) {
        double chin = wardrobe.between(0.9, 1.25);
        double side = Math.sin(Math.toRadians(yaw));
        List<Point> outline = List.of(
                at(-1, -0.6),
                at(-0.5, -1.05),
                at(0.5, -1.05),
                at(1, -0.6),
                at(0.95, 0.55),
                at(0.4 * side + 0.25, chin),
                at(0.4 * side - 0.25, chin),
                at(-0.95, 0.55));
        Piece face = wardrobe.dress(wardrobe.add(Shapes.rounded(outline, 0.25), 0.5, skin), 0);
        eyes(face);
        mouth(face);
        boolean animal = wardrobe.chance(0.2);
        int earPaint = wardrobe.chance(0.8) ? skin : wardrobe.paint();
        double ear = animal ? wardrobe.between(0.3, 0.7) : 0.22;
        for (int sign = -1; sign <= 1; sign += 2) {
            wardrobe.add(
                    Shapes.oval(
                            round(90 * sign, animal ? -0.7 : 0.15, 1),
                            0.6 * ear,
                            ear,
                            25 * acting.earlier(0.2).wave(11)),
                    0.4 + 0.3 * nearness(90 * sign),
                    earPaint);
        }
        if (animal) {
            Piece snout = wardrobe.add(
                    Shapes.tube(List.of(round(0, 0.35, 0.6), round(0, 0.4, 1.6)), 1, 0.42, 0.28),
                    0.5 + 0.2 * nearness(0),
                    skin);
            wardrobe.patch(snout, Shapes.oval(round(0, 0.3, 1.75), 0.22, 0.18, 0), wardrobe.paint());
        }
        if (wardrobe.chance(animal ? 0.3 : 0.95)) {
            hair();
        }
        if (wardrobe.chance(0.25)) {
            Piece hat = wardrobe.add(
                    Shapes.oval(
                            at(wardrobe.between(-0.6, 0.6), -1),
                            wardrobe.between(0.3, 1.4),
                            wardrobe.between(0.2, 0.5),
                            wardrobe.between(-20, 20)),
                    0.9,
                    wardrobe.paint());
            wardrobe.dress(hat, 2);
        }
    }

    private void eyes(Piece face) {
        double size = wardrobe.between(0.13, 0.3);
        double tall = wardrobe.between(0.7, 1.4) * (acting.flicker(12) > 0.85 ? 0.02 : 1 + 0.25 * acting.wave(12));
        int[] paints = {wardrobe.paint(), wardrobe.paint(), wardrobe.paint()};
        int rings = wardrobe.count(0, 2);
        for (int sign = -1; sign <= 1; sign += 2) {
            double wide = size * Math.max(0, nearness(28 * sign));
            Point centre = round(28 * sign, 0.15, 0.92);
            Piece eye = wardrobe.patch(face, Shapes.oval(centre, wide, wide == 0 ? 0 : size * tall, 0), paints[0]);
            for (int ring = 1; ring <= rings; ring++) {
                wardrobe.patch(
                        eye,
                        Shapes.oval(
                                centre.plus(new Point(0.4 * wide * acting.wave(13), 0)),
                                wide * 0.65 / ring,
                                size * 1.1 / ring,
                                0),
                        paints[ring]);
            }
            if (wide > 0) {
                face.creases()
                        .add(List.of(
                                round(14 * sign, -0.25, 0.92),
                                round(28 * sign, -0.32, 0.92),
                                round(44 * sign, -0.25, 0.92)));
            }
        }
    }

    private void mouth(Piece face) {
        double open = Math.max(0, wardrobe.between(-0.1, 0.15) + 0.15 * acting.wave(14));
        double wide = wardrobe.between(0.15, 0.35) * Math.max(0, nearness(0));
        Point centre = round(0, 0.65, 0.75);
        Piece mouth = wardrobe.patch(face, Shapes.oval(centre, wide, wide == 0 ? 0 : open, 0), wardrobe.paint());
        wardrobe.patch(mouth, Shapes.oval(centre.plus(new Point(0, open)), wide, 0.8 * open, 0), wardrobe.paint());
    }

    private void hair() {
        int paint = wardrobe.paint();
        int under = wardrobe.chance(0.6) ? paint : wardrobe.paint();
        double length = wardrobe.chance(0.6) ? wardrobe.between(1.5, 4.5) : wardrobe.between(0.3, 1.2);
        double spiky = wardrobe.between(0, 0.2);
        int tips = wardrobe.count(3, 7);
        List<Point> fringe = new ArrayList<>();
        List<Point> mane = new ArrayList<>();
        for (int degrees = 170; degrees <= 370; degrees += 20) {
            Point crown = Point.heading(degrees).times(1.2 + spiky * wardrobe.between(-0.5, 1.5));
            fringe.add(at(crown.x(), crown.y()));
            mane.add(at(0.9 * crown.x(), 0.9 * crown.y()));
        }
        for (int i = 0; i <= 2 * tips; i++) {
            double x = 1 - (double) i / tips;
            double shift = (1 - x * x) * 0.45 * Math.sin(Math.toRadians(yaw))
                    + 0.08 * acting.earlier(0.2).wave(11);
            fringe.add(at(
                    x + shift,
                    (i % 2 == 0 ? wardrobe.between(-0.2, 0.2) : wardrobe.between(-0.7, -0.3)) + 0.5 * x * x));
            double hang = length * (i % 2 == 0 ? wardrobe.between(0.85, 1.1) : wardrobe.between(0.55, 0.9));
            mane.add(at(1.3 * x, 0.3).plus(trail(hang, wardrobe.channel())));
        }
        wardrobe.dress(wardrobe.add(mane, nearness(0) > -0.2 ? -3 : 3, under), 6);
        wardrobe.dress(wardrobe.add(fringe, 0.8, paint), 4);
        for (int locks = wardrobe.count(0, 6); locks > 0; locks--) {
            double bearing = wardrobe.between(55, 150) * (locks % 2 == 0 ? 1 : -1);
            double hang = length * wardrobe.between(0.5, 1.2) + 0.5;
            double width = wardrobe.between(0.1, 0.35);
            int channel = wardrobe.channel();
            Point root = round(bearing, -0.4, 1);
            List<Point> spine = IntStream.range(0, 4)
                    .mapToObj(i -> root.plus(trail(hang * i / 3, channel)))
                    .toList();
            Piece lock = wardrobe.piece(
                    Shapes.tube(spine, 1, 0.7 * width, width, 0.8 * width, 0.02),
                    nearness(bearing) > -0.1 ? 0.85 : -2,
                    paint);
            wardrobe.dress(wardrobe.add(lock.opened(wardrobe.chance(0.5) ? 0.14 : 0)), 1);
        }
    }

    /** Where hair of some length hangs to. The farther from the head, the later it follows. */
    private Point trail(double length, int channel) {
        Moment late = acting.earlier(0.12 * length);
        return Point.heading(90 + 22 * late.wave(1) + 12 * late.wave(channel)).times(length);
    }

    private Point at(double x, double y) {
        return place.apply(new Point(x, y));
    }

    private Point round(double bearing, double y, double radius) {
        return at(radius * Math.sin(Math.toRadians(yaw + bearing)), y + 0.15 * acting.wave(15));
    }

    private double nearness(double bearing) {
        return Math.cos(Math.toRadians(yaw + bearing));
    }
}
