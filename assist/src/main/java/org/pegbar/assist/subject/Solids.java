package org.pegbar.assist.subject;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;

/**
 * Finds the bodies among some marks. What an outline encloses is filled, and then whatever is much thinner than the
 * body is worn away: crosshairs, ticks, a guide arc or a pendulum's cord.
 */
final class Solids {
    /** Gaps of twice this many pixels in an outline are closed. */
    private static final int CLOSING = 2;

    private static final int BRIDGE = 6;
    private static final int THINNEST = 2;
    private static final int MOST = 6;
    /** Marks this far outside a body are lines that stick out of it. */
    private static final int MARGIN = 5;
    /** A narrower body is a speck, whose rim tells nothing. */
    private static final int LEAST_DEPTH_OF_A_RIM = 6;
    /** What is thinner than this share of a body is no part of it. */
    private static final double OPENING = 0.7;
    /** A hole up to this share of the picture is inside something, whatever surrounds it. */
    private static final double SMALL_HOLE = 1 / 250.0;

    /** A body's pixels, in a mask that lies on a box of the picture. */
    record Solid(Mask mask, Box box) {
        void forEachRun(Mask.RunVisitor visitor) {
            mask.forEachRun((y, left, right) -> visitor.visit(y + box.top(), left + box.left(), right + box.left()));
        }
    }

    private Solids() {}

    /** The largest bodies, largest first. Where an outline runs along a line of the scenery, that line closes it. */
    static List<Solid> among(Mask marks, Mask boiling, Mask sceneryLines) {
        Box picture = Box.of(0, 0, marks.width(), marks.height());
        if (marks.bounds().isEmpty()) {
            return List.of();
        }
        Box area = marks.bounds().grown(BRIDGE + CLOSING + 2).intersection(picture);
        Mask own = marks.cut(area);
        Mask outlines = own.or(widened(own, 0, BRIDGE).and(sceneryLines.cut(area)));
        Mask filled = filled(outlines, boiling.cut(area), area, picture);
        Regions bodies = new Regions(narrowed(filled, 0, CLOSING + THINNEST));
        return Clusters.largest(bodies, MOST).stream()
                .map(body -> {
                    Box box = bodies.box(body)
                            .grown(THINNEST + MARGIN)
                            .intersection(area.moved(-area.left(), -area.top()));
                    Box onPicture = box.moved(area.left(), area.top());
                    Mask narrow = bodies.mask(region -> region == body).cut(box);
                    boolean bare =
                            own.cut(box).minus(widened(narrow, 0, THINNEST + 2)).count() == 0;
                    return new Solid(
                            bare ? widened(narrow, 0, THINNEST) : thickest(narrow, outlines.cut(box)), onPicture);
                })
                .sorted(Comparator.comparingInt(solid -> -solid.mask().count()))
                .toList();
    }

    /** What is too thin to be a body. */
    static Mask lines(Mask marks) {
        return marks.minus(widened(narrowed(marks, 0, THINNEST), 0, THINNEST + 1));
    }

    /** The marks, widened, with their holes. The picture's edge closes a small one, and boiling lines no large one. */
    private static Mask filled(Mask marks, Mask boiling, Box area, Box picture) {
        Mask walls = widened(marks, 0, CLOSING);
        Regions holes = new Regions(walls.inverse());
        return walls.or(holes.mask(hole -> {
            boolean small = holes.area(hole) < SMALL_HOLE * picture.width() * picture.height();
            if (holes.touchesEdge(hole)) {
                Box box = holes.box(hole).moved(area.left(), area.top());
                boolean corner = (box.left() == 0 || box.right() == picture.right())
                        && (box.top() == 0 || box.bottom() == picture.bottom());
                return small && !corner && area.contains(box.grown(1).intersection(picture));
            }
            Box around = holes.box(hole).grown(2 * CLOSING);
            return small
                    || 2 * marks.cut(around).and(boiling.cut(around)).count()
                            < marks.cut(around).count();
        }));
    }

    /** The thickest part of a body that has already been narrowed by {@link #THINNEST}, at its full size. */
    private static Mask thickest(Mask body, Mask marks) {
        List<Mask> levels = new ArrayList<>(List.of(body));
        while (levels.getLast().count() > 0 && levels.size() < body.width()) {
            levels.add(narrowed(levels.getLast(), levels.size() - 1, levels.size()));
        }
        int steps = Math.clamp(
                (int) (OPENING * (levels.size() - 1 + THINNEST)) - THINNEST, 0, Math.max(0, levels.size() - 2));
        Regions parts = new Regions(levels.get(steps));
        int thickest = IntStream.rangeClosed(1, parts.count())
                .boxed()
                .max(Comparator.comparingInt(parts::area))
                .orElseThrow();
        Mask opened = widened(parts.mask(part -> part == thickest), 0, steps + THINNEST);
        int depth = levels.size() - 1 + THINNEST;
        if (depth < LEAST_DEPTH_OF_A_RIM
                || marks.minus(widened(opened, 0, Math.max(MARGIN - 2, depth / 8)))
                                .count()
                        == 0) {
            return opened;
        }
        return Oval.in(marks, levels.get(Math.max(0, depth / 2 - THINNEST - 1)), opened.bounds(), depth)
                .map(oval -> oval.filled(body.width(), body.height()))
                .orElse(opened);
    }

    private static Mask narrowed(Mask mask, int fromStep, int toStep) {
        return widened(mask.inverse(), fromStep, toStep).inverse();
    }

    /** Steps go by turns to four neighbours and to eight, which adds up to nearly a disc. */
    private static Mask widened(Mask mask, int fromStep, int toStep) {
        Box all = Box.of(0, 0, mask.width(), mask.height());
        Mask wide = mask;
        for (int step = fromStep; step < toStep; step++) {
            if (step % 2 == 0) {
                wide = wide.grown();
            } else {
                wide = wide.or(wide.cut(all.moved(1, 0))).or(wide.cut(all.moved(-1, 0)));
                wide = wide.or(wide.cut(all.moved(0, 1))).or(wide.cut(all.moved(0, -1)));
            }
        }
        return wide;
    }
}
