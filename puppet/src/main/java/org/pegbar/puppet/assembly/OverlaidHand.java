package org.pegbar.puppet.assembly;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Distances;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.puppet.figure.HandOnHip;
import org.pegbar.puppet.mesh.Bone;

/**
 * A hand that is drawn over the hip, which the cut that frees its arm would slice in two. It becomes a part of its own, and
 * the trunk is drawn on down through the place where it lay.
 *
 * @param mask its pixels in the flattened character, outline and all
 * @param edge a point of the trunk's side, just above it
 * @param up the direction of that side
 */
record OverlaidHand(Mask mask, Point edge, Point up, double outwards) {
    private static final int FLATNESS = 48;
    private static final int DARKEST_FILL = 70;

    /** How far a hand reaches from the cut, and how thick its outline is at most, in the cut's widths. */
    private static final double REACH = 6;

    private static final double THICKEST_OUTLINE = 1.2;

    /** The areas of flat colour that the cut runs through, as far as a hand reaches; none if it runs along a line. */
    static Optional<OverlaidHand> of(HandOnHip arm, Raster character, Figure figure) {
        Regions areas =
                new Regions(Mask.of(character, pixel -> Pixels.alpha(pixel) == 255 && Pixels.luma(pixel) > DARKEST_FILL)
                        .minus(arm.gap())
                        .where((x, y) -> isFlat(character, x, y)));
        Point belly = figure.hips().towards(figure.neck(), 0.2);
        int steps = (int) Math.ceil(arm.from().distanceTo(arm.to()));
        Set<Integer> crossed = IntStream.rangeClosed(0, steps)
                .mapToObj(step -> arm.from().towards(arm.to(), (double) step / Math.max(1, steps)))
                .map(at -> areas.at((int) at.x(), (int) at.y()))
                .filter(area -> area != Regions.NONE && area != areas.at((int) belly.x(), (int) belly.y()))
                .collect(Collectors.toSet());
        Point middle = arm.from().towards(arm.to(), 0.5);
        Mask fill = areas.mask(crossed::contains)
                .where((x, y) -> middle.distanceTo(new Point(x, y)) < REACH * arm.cutWidthPx());
        if (fill.count() < arm.cutWidthPx() * arm.cutWidthPx()) {
            return Optional.empty();
        }
        double outwards = Math.signum(middle.x() - figure.hips().x());
        Point low = side(arm.gap(), 0.15, outwards);
        Point way = Point.heading(side(arm.gap(), 0.5, outwards).minus(low).degrees());
        // Beside the trunk it is what the cut took from the arm, and a little more to hide the join. The rest bends
        // with the arm.
        Bone cut = new Bone(arm.from(), arm.to(), false);
        Predicate<Point> besideTheTrunk = at -> outwards * way.cross(at.minus(low)) > 1;
        Mask overTheTrunk =
                outlined(fill, areas, arm.cutWidthPx()).where((x, y) -> !besideTheTrunk.test(new Point(x, y)));
        Mask sliced = Mask.of(character, pixel -> pixel != 0)
                .minus(arm.gap())
                .where((x, y) -> cut.distanceTo(new Point(x, y)) <= 1.5 * arm.cutWidthPx()
                        && besideTheTrunk.test(new Point(x, y)));
        return Optional.of(new OverlaidHand(overTheTrunk.or(sliced), low, way, outwards));
    }

    private static boolean isFlat(Raster picture, int x, int y) {
        return x > 0
                && y > 0
                && Pixels.difference(picture.get(x, y), picture.get(x - 1, y)) < FLATNESS
                && Pixels.difference(picture.get(x, y), picture.get(x, y - 1)) < FLATNESS;
    }

    /** Grows a fill over the line around it, until most of what lies next is some other flat colour. */
    private static Mask outlined(Mask fill, Regions areas, double cutWidthPx) {
        Distances distances = new Distances(fill);
        Mask others = areas.mask(area -> area != Regions.NONE);
        Mask near = fill.inverse().where((x, y) -> distances.at(x, y) <= THICKEST_OUTLINE * cutWidthPx);
        Mask hand = fill;
        for (int px = 1; px <= THICKEST_OUTLINE * cutWidthPx; px++) {
            double reach = px;
            Mask ring = near.where((x, y) -> distances.at(x, y) > reach - 1 && distances.at(x, y) <= reach);
            if (px > 2 && 3 * ring.and(others).count() > ring.count()) {
                break;
            }
            hand = hand.or(ring.minus(others));
        }
        return hand;
    }

    /** Where the gap under the elbow meets the trunk, a share of the way up it. */
    private static Point side(Mask gap, double share, double outwards) {
        Box box = gap.bounds();
        int y = box.bottom() - 1 - (int) (share * box.height());
        IntSummaryStatistics row = IntStream.range(box.left(), box.right())
                .filter(x -> gap.get(x, y))
                .summaryStatistics();
        return new Point(outwards > 0 ? row.getMin() : row.getMax() + 1, y + 0.5);
    }

    /**
     * A puppet whose arm has been cut free, with this hand on that arm.
     *
     * @param uncut its drawing before the cut
     * @param toLayer from the pixels of the flattened character
     */
    Puppet liftedFrom(Puppet puppet, Cel uncut, Affine toLayer) {
        Appendage.Kind arm = Appendage.Kind.arm(outwards > 0);
        PuppetPart body = puppet.parts().getFirst();
        Cel hand = redrawn(Cel.BLANK.moved(uncut.placement()), uncut, toLayer, Optional::of);
        return puppet.with(body.withCels(cel -> redrawn(cel, uncut, toLayer, this::underneath)))
                .with(new PuppetPart(
                        arm.jointName(2),
                        List.of(new PuppetPart.Variant(PuppetPart.PLAIN, hand)),
                        List.of(arm.jointName(2)),
                        0));
    }

    /** Where the trunk shows what a point of the hand hides: straight up its side. Beside the trunk it hides nothing. */
    private Optional<Point> underneath(Point hidden) {
        Point above = hidden;
        while (covers(above) || covers(above.minus(up)) || covers(above.minus(up.times(2)))) {
            above = above.plus(up);
        }
        return Optional.of(above).filter(_ -> outwards * up.cross(hidden.minus(edge)) < 0);
    }

    private boolean covers(Point point) {
        return mask.get((int) Math.floor(point.x()), (int) Math.floor(point.y()));
    }

    /** A cel with the pixels under the hand copied from any places given in another. They are copied as stored, and so keep their swatches. */
    private Cel redrawn(Cel cel, Cel source, Affine toLayer, Function<Point, Optional<Point>> from) {
        Affine toCel = toLayer.then(cel.placement().inverse());
        Affine toMask = toCel.inverse();
        Box area = toCel.apply(mask.bounds());
        BinaryOperator<Plane> redraw = (plane, original) -> {
            Raster pixels = plane.read(area);
            for (int y = 0; y < area.height(); y++) {
                for (int x = 0; x < area.width(); x++) {
                    Point at = toMask.apply(area.corner().plus(new Point(x + 0.5, y + 0.5)));
                    if (covers(at)) {
                        pixels.set(
                                x,
                                y,
                                from.apply(at)
                                        .map(toCel::apply)
                                        .map(original::get)
                                        .orElse(pixels.get(x, y)));
                    }
                }
            }
            return plane.with(pixels, area.left(), area.top());
        };
        return cel.withPaint(redraw.apply(cel.paint(), source.paint())).withInk(redraw.apply(cel.ink(), source.ink()));
    }
}
