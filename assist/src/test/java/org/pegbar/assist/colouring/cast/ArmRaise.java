package org.pegbar.assist.colouring.cast;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;

/**
 * A small shot that is only tested on, and shares no figure with those that are trained on. A girl with long hair and an
 * open jacket turns a little, and brings her far arm out from behind her and up across her body. Her shadows are bounded
 * by blue lines and her highlights by red. The unit is her head's radius.
 */
public final class ArmRaise {
    /** How many drawings the action takes. */
    public static final int DRAWINGS = 13;

    private static final Size SIZE = new Size(460, 259);
    private static final int BLUE_PENCIL = 0xff3040e0;
    private static final int RED_PENCIL = 0xffe03030;

    private static final int HAIR = 1;
    private static final int SKIN = 2;
    private static final int JACKET = 3;
    private static final int LINING = 4;
    private static final int SHIRT = 5;
    private static final int SKIRT = 6;
    private static final int CUFF = 7;
    private static final int EYE = 8;
    private static final int SHADOW = 100;
    private static final int LIGHT = 200;

    private final List<Piece> pieces = new ArrayList<>();
    private final Random hand;
    private final double raised;
    private final double turn;
    private final double wind;
    private int made;

    private ArmRaise(long seed, int index) {
        hand = new Random(seed * 100 + index);
        double share = index / (DRAWINGS - 1.0);
        raised = share * share * (3 - 2 * share);
        turn = 0.45 - 0.6 * raised;
        wind = Math.sin(seed + 0.7 * index);
    }

    /** The seed sets the framing, the wind and the slips of the hand. */
    public static InventedDrawing drawing(long seed, int index) {
        ArmRaise pose = new ArmRaise(seed, index);
        pose.head();
        pose.body();
        pose.arms();
        double unit = 24 + 3 * (seed % 3);
        Affine place = Affine.turn(5 - 11 * pose.raised)
                .then(Affine.scale(seed % 2 == 0 ? unit : -unit, unit))
                .then(Affine.shift(225 + 14 * pose.raised, 1.9 * unit));
        return new InventedDrawing(
                pose.pieces.stream().map(piece -> piece.moved(place::apply)).toList(),
                SIZE,
                new Inker(0.6, 0.8, 0.05, Optional.empty(), pose.hand));
    }

    private void head() {
        double blown = 0.45 * wind;
        Piece mane = add(
                -3,
                HAIR,
                shape(
                        -1.1,
                        -0.6,
                        1.1,
                        -0.6,
                        1.5,
                        1.5,
                        2.2 + blown,
                        4.2,
                        1.7 + blown,
                        3.7,
                        1.6 + blown,
                        4.9,
                        0,
                        4,
                        -1.8 + blown,
                        5,
                        -1.9 + blown,
                        3.8,
                        -2.5 + blown,
                        4.4,
                        -1.6,
                        1.6));
        shade(
                mane,
                shape(
                        -0.9,
                        0,
                        0.9,
                        0,
                        1.1,
                        1.6,
                        1.9 + blown,
                        4.6,
                        0,
                        6,
                        -1.9 + blown,
                        4.6,
                        -1.7 + blown / 2,
                        2.9,
                        -1.1,
                        1.4));
        Piece neck = add(0.1, SKIN, shape(-0.3, 0.5, 0.3, 0.5, 0.4, 1.6, 0, 1.9, -0.4, 1.6));
        shade(neck, shape(-0.6, 0.4, 0.6, 0.4, 0.6, 1.2, turn / 2, 1.45, -0.6, 1.2));
        Piece face = add(0.5, SKIN, shape(-0.9, -0.7, 0.9, -0.7, 0.85, 0.55, 0.6 * turn, 1.2, -0.85, 0.55));
        shade(face, shape(-1, -1, 1, -1, 1, 0.1, 0.4, -0.15, 0, 0.1, -0.4, -0.15, -1, 0.1));
        for (int side = -1; side <= 1; side += 2) {
            face.patches().add(piece(0, EYE, Shapes.oval(new Point(0.5 * turn + 0.38 * side, 0.3), 0.15, 0.19, 0)));
            Piece lock = add(
                    0.7,
                    HAIR,
                    shape(
                            0.7 * side,
                            -0.5,
                            1.15 * side,
                            -0.4,
                            1.15 * side + blown / 3,
                            1.4,
                            0.85 * side + blown,
                            3,
                            0.75 * side + blown / 3,
                            1.3));
            shade(lock, shape(0, 0.5, 0.95 * side, 0.6, 0.95 * side + blown / 2, 1.9, 1.6 * side, 2.3, side, 4, 0, 4));
        }
        Piece fringe = add(
                0.8,
                HAIR,
                shape(
                        -1.2,
                        0.2,
                        -1.15,
                        -0.9,
                        0,
                        -1.45,
                        1.15,
                        -0.9,
                        1.2,
                        0.2,
                        0.6 + turn / 2,
                        -0.5,
                        0.25 + turn / 2,
                        0.05,
                        turn / 2 - 0.1,
                        -0.55,
                        turn / 2 - 0.45,
                        0,
                        -0.7,
                        -0.5));
        fringe.patches()
                .add(piece(0, HAIR + LIGHT, shape(-0.7, -0.75, turn / 2, -1.05, 0.7, -0.8, turn / 2, -0.75))
                        .tracedIn(RED_PENCIL));
    }

    private void body() {
        double flare = 0.3 * wind + 0.3 * raised;
        Piece back = add(-1, LINING, shape(-1.1, 1.6, 1.1, 1.6, 1.7 + flare, 5.9, 0, 5.6, -1.8 + flare / 2, 6));
        shade(back, shape(-3, 1, 3, 1, 3, 4.2, 0, 5, -3, 4.5));
        Piece skirt = add(-0.5, SKIRT, shape(-0.7, 4.5, 0.7, 4.5, 1.05, 6, 1.7, 10, -1.7, 10, -1.05, 6));
        shade(skirt, shape(-2, 4, 2, 4, 2, 5.3, 0.3, 5.5, 0.7, 11, 0, 11, -0.2, 5.5, -2, 5.4));
        Piece shirt =
                add(0, SHIRT, shape(-1, 1.5, 1, 1.5, 0.9, 3, 0.65, 4.2, 0.75, 4.9, -0.75, 4.9, -0.65, 4.2, -0.9, 3));
        shade(shirt, shape(-2, 3.3, turn, 3.1, 2, 3.3, 2, 3.9, turn, 3.6, -2, 4));
        for (int side = -1; side <= 1; side += 2) {
            double edge = 0.8 * turn + side * (0.5 + (side > 0 ? -0.25 : 0.3) * raised);
            double hem = side * (1.15 + 0.25 * side * wind) + turn / 2;
            Piece front = add(
                    0.2,
                    JACKET,
                    shape(
                            0.4 * side,
                            1.35,
                            1.3 * side,
                            1.7,
                            1.3 * side,
                            3.6,
                            1.85 * side + flare,
                            5.9,
                            hem,
                            6.2,
                            edge + 0.2 * side,
                            4,
                            edge,
                            2.6));
            shade(front, shape(1.05 * side, 2.4, 3 * side, 2, 3 * side, 7, 1.55 * side + flare, 6.5, 1.05 * side, 3.9));
            front.creases().add(List.of(new Point(1.2 * side, 3.7), new Point(0.95 * side, 4.3 + 0.2 * wind)));
            add(
                    0.25,
                    LINING,
                    shape(
                            0.35 * side,
                            1.3,
                            0.85 * side,
                            1.6,
                            edge + 0.45 * side,
                            2.3,
                            edge + 0.05 * side,
                            3.2,
                            edge - 0.05 * side,
                            2.2));
        }
    }

    private void arms() {
        arm(new Point(-1.2, 2), new Point(-1.75 - 0.2 * raised, 3.7), new Point(-1.9, 5.3 - 0.2 * raised), 0.3);
        Point shoulder = new Point(0.75 + 0.45 * Math.min(1, 3 * raised), 2);
        Point elbow = shoulder.plus(Point.heading(
                        95 - 40 * Math.sin(Math.PI * Math.min(1, 1.5 * raised)) + 35 * raised * raised)
                .times(1.7));
        Point wrist = elbow.plus(Point.heading(90 + 150 * raised * raised).times(1.6));
        arm(shoulder, elbow, wrist, raised < 0.3 ? -2 : 1);
    }

    private void arm(Point shoulder, Point elbow, Point wrist, double depth) {
        List<Point> bones = List.of(shoulder, shoulder.towards(elbow, 0.6), elbow, elbow.towards(wrist, 0.45), wrist);
        Piece sleeve = add(depth, JACKET, Shapes.tube(bones, 0.6, 0.36, 0.4, 0.42, 0.38, 0.3));
        shade(
                sleeve,
                Shapes.tube(bones.stream().map(new Point(0.3, 0.3)::plus).toList(), 0.6, 0.2, 0.3, 0.35, 0.25, 0.25));
        sleeve.creases().add(List.of(elbow.towards(shoulder.towards(wrist, 0.5), 0.6), elbow));
        sleeve.patches().add(piece(0, CUFF, Shapes.band(elbow, wrist, 0.85, 1.4, 0.6)));
        add(
                depth - 0.01,
                SKIN,
                Shapes.tube(
                        List.of(wrist, elbow.towards(wrist, 1.3), elbow.towards(wrist, 1.55)), 1, 0.17, 0.27, 0.13));
    }

    /** Takes the corners' places across and down in turn, and draws each a little off. */
    private List<Point> shape(double... numbers) {
        return Shapes.rounded(
                IntStream.range(0, numbers.length / 2)
                        .mapToObj(i -> new Point(numbers[2 * i], numbers[2 * i + 1])
                                .plus(new Point(hand.nextGaussian(), hand.nextGaussian()).times(0.05)))
                        .toList(),
                0.12);
    }

    private Piece piece(double depth, int paint, List<Point> outline) {
        return new Piece(++made, outline, depth, paint, Piece.INK, 0, new ArrayList<>(), new ArrayList<>());
    }

    private Piece add(double depth, int paint, List<Point> outline) {
        pieces.add(piece(depth, paint, outline));
        return pieces.getLast();
    }

    private void shade(Piece piece, List<Point> outline) {
        piece.patches().add(piece(0, piece.paint() + SHADOW, outline).tracedIn(BLUE_PENCIL));
    }
}
