package org.pegbar.assist.colouring.cast;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.pegbar.cel.Point;

/**
 * The choices that make one character, and its pieces so far. The choices are made afresh from one seed for each
 * drawing, so they must come in an order that does not depend on the pose.
 */
final class Wardrobe {
    private static final int SHADOW = 100;
    private static final int LIGHT = 200;

    final Moment acting;
    final List<Piece> pieces = new ArrayList<>();
    private final Random choices;
    private final int firstId;
    private final double shading;
    private final double creasing;
    private final double thrift;
    private final int shadowPencil;
    private int made;
    private int paints;

    Wardrobe(long seed, int firstId, Moment acting) {
        this.acting = acting;
        this.firstId = firstId;
        choices = new Random(new SplittableRandom(seed).nextLong());
        shading = chance(0.55) ? between(0.2, 0.9) : 0;
        creasing = chance(0.8) ? between(0.2, 1) : 0;
        thrift = between(0.05, 0.45);
        shadowPencil = List.of(0xff2030f0, 0xff2030f0, 0xfff02020, 0xff20c030, Piece.INK)
                .get(count(0, 4));
    }

    boolean chance(double share) {
        return choices.nextDouble() < share;
    }

    double between(double least, double most) {
        return least + (most - least) * choices.nextDouble();
    }

    int count(int least, int most) {
        return choices.nextInt(least, most + 1);
    }

    /** A new paint, or now and then one that is in use already. */
    int paint() {
        return firstId + (paints > 3 && chance(thrift) ? count(1, paints) : ++paints);
    }

    /** A channel of the performance that nothing else follows. */
    int channel() {
        return 100 + made++;
    }

    Piece piece(List<Point> outline, double depth, int paint) {
        return new Piece(firstId + ++made, outline, depth, paint, Piece.INK, 0, new ArrayList<>(), new ArrayList<>());
    }

    Piece add(Piece piece) {
        pieces.add(piece);
        return piece;
    }

    Piece add(List<Point> outline, double depth, int paint) {
        return add(piece(outline, depth, paint));
    }

    Piece patch(Piece on, List<Point> outline, int paint) {
        on.patches().add(piece(outline, 0, paint));
        return on.patches().getLast();
    }

    /** Perhaps gives a piece folds, a shadow and a highlight. */
    Piece dress(Piece piece, int folds) {
        List<Point> outline = piece.outline();
        Point middle = Shapes.middle(outline);
        for (int fold = 0; fold < folds; fold++) {
            int channel = channel();
            Point from = outline.get(count(0, outline.size() - 1));
            Point to = outline.get(count(0, outline.size() - 1)).towards(middle, between(0, 0.6));
            double length = between(0.25, 1.1) + 0.25 * acting.wave(channel) + 0.1 * acting.flicker(channel);
            if (chance(creasing) && acting.flicker(-channel) < 0.7) {
                piece.creases()
                        .add(List.of(
                                from, from.towards(to, length / 2).towards(middle, 0.1), from.towards(to, length)));
            }
        }
        for (int shadow = 0; shadow < 1 + folds / 3; shadow++) {
            if (chance(shading)) {
                piece.patches()
                        .addFirst(piece(rim(outline, middle), 0, piece.paint() + SHADOW)
                                .tracedIn(shadowPencil));
            }
        }
        if (chance(shading / 4)) {
            Point at = middle.towards(outline.get(count(0, outline.size() - 1)), 0.6);
            piece.patches()
                    .add(piece(
                                    Shapes.oval(at, between(0.15, 0.5), between(0.06, 0.15), between(-30, 30)),
                                    0,
                                    piece.paint() + LIGHT)
                            .tracedIn(0xfff02020));
        }
        return piece;
    }

    /** A ragged strip along part of an outline. */
    private List<Point> rim(List<Point> outline, Point middle) {
        int start = count(0, outline.size() - 1);
        int length = Math.max(3, (int) (outline.size() * between(0.15, 0.5)));
        double depth = between(0.2, 0.6) * (1 + 0.5 * acting.wave(channel()));
        double ragged = between(0, 0.7);
        List<Point> strip = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            Point edge = outline.get((start + i) % outline.size());
            Point before = outline.get((start + i + outline.size() - 1) % outline.size());
            Point across = Point.heading(edge.minus(before).degrees() + 90);
            Point inward = across.times(across.dot(middle.minus(edge)) * 0.6)
                    .plus(middle.minus(edge).times(0.4));
            strip.addFirst(edge.minus(inward.times(0.5)));
            double share = depth * (1 + ragged * (between(-1, 1) + 0.4 * acting.flicker(channel())));
            strip.addLast(edge.plus(inward.times(i == 0 || i == length - 1 ? -0.1 : share)));
        }
        return strip;
    }
}
