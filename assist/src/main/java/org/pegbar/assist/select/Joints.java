package org.pegbar.assist.select;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Distances;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Frisket;
import org.pegbar.cel.compose.Warp;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;

/** The places where a selection's edge cuts through a drawing, as at the neck of a selected head. */
public final class Joints {
    /** The part's size in the picture that it is judged in. */
    private static final double EXTENT_PX = 160;

    /** These are shares of the part's size. */
    private static final double SURROUNDINGS = 0.35;

    private static final double GIVE = 0.3;
    private static final double SAME_JOINT = 0.12;

    /** What strays over the edge is smaller than this share of the part. */
    private static final double LARGEST_STRAY = 0.3;

    private final PartPicture picture;
    private final Mask drawn;
    private final Mask selected;
    private final Mask cut;
    private final Distances distances;
    private final double givePx;

    private Joints(PartPicture picture, Mask drawn, Mask selected) {
        this.picture = picture;
        this.drawn = drawn;
        this.selected = selected;
        Mask part = drawn.and(selected);
        cut = part.and(drawn.minus(selected).grown());
        distances = new Distances(cut);
        DoubleSummaryStatistics depths = new DoubleSummaryStatistics();
        part.forEachRun((y, left, right) -> {
            for (int x = left; x < right; x += 2) {
                depths.accept(distances.at(x, y));
            }
        });
        givePx = Math.clamp(depths.getMax() / 2, 1, GIVE * EXTENT_PX);
    }

    /** The joints of a frisket on some cels, bottom first. All are placed in the same pixels. */
    public static Joints of(List<Cel> cels, Swatches colours, Frisket frisket) {
        Box box = frisket.boundsOn(cels);
        double extent = Math.max(1, Math.max(box.width(), box.height()));
        PartPicture picture = PartPicture.of(
                cels, colours, box.grown((int) (SURROUNDINGS * extent) + 1), Math.min(1, EXTENT_PX / extent));
        return new Joints(picture, picture.drawn(), picture.selected(frisket));
    }

    /** The middle of them all; empty for a part that touches nothing. */
    public Optional<Point> middle() {
        return Optional.of(places(cut)).filter(places -> !places.isEmpty()).map(Point::meanOf);
    }

    private List<Point> places(Mask pixels) {
        Affine back = picture.toPicture().inverse();
        List<Point> places = new ArrayList<>();
        pixels.forEachRun((y, left, right) ->
                IntStream.range(left, right).forEach(x -> places.add(back.apply(new Point(x + 0.5, y + 0.5)))));
        return places;
    }

    /** A warp that leaves the joints where they are, and eases into the given one away from them. */
    public Warp holding(Warp warp) {
        return cut.count() == 0
                ? warp
                : point -> point.towards(
                        warp.apply(point), freedom(picture.toPicture().apply(point)));
    }

    private double freedom(Point at) {
        double x = Math.clamp(at.x() - 0.5, 0, Math.max(0, cut.width() - 1.001));
        double y = Math.clamp(at.y() - 0.5, 0, Math.max(0, cut.height() - 1.001));
        double upper = distance((int) x, (int) y, x % 1);
        double away = upper + (distance((int) x, (int) y + 1, x % 1) - upper) * (y % 1);
        double share = Math.clamp((away - 1.5) / givePx, 0, 1);
        return share * share * (3 - 2 * share);
    }

    private double distance(int x, int y, double across) {
        return distances.at(x, y) * (1 - across) + distances.at(x + 1, y) * across;
    }

    /** A selection with what it gains and loses, and its joints then. */
    public record Fitted(Frisket gained, Frisket lost, Joints joints) {
        /** The frisket, changed likewise. {@code toLayer} takes the pixels that the joints are placed in to its layer's. */
        public Frisket change(Frisket frisket, Affine toLayer) {
            Frisket more = gained.inside().isEmpty()
                    ? frisket
                    : frisket.combined(gained.moved(toLayer).fittedTo(frisket.placement()), Math::max);
            return lost.inside().isEmpty()
                    ? more
                    : more.combined(
                            lost.moved(toLayer).fittedTo(frisket.placement()),
                            (mine, gone) -> Math.min(mine, 255 - gone));
        }
    }

    /**
     * Fits a selection that was carried here from another drawing. It takes in what has swung out over its edge, such as an
     * ear, and lets go of what has swung in, such as a hand. Where it cut through that drawing, it still cuts.
     *
     * @param pose takes the part from that drawing to this one
     */
    public Fitted fittedLike(Joints original, Affine pose) {
        Mask meant = new Mask(cut.width(), cut.height());
        original.places(original.cut).stream()
                .map(pose.then(picture.toPicture())::apply)
                .forEach(at -> meant.set((int) at.x(), (int) at.y()));
        Distances fromMeant = new Distances(meant);
        Mask usual = cut.where((x, y) -> fromMeant.at(x, y) < SAME_JOINT * EXTENT_PX);
        Mask part = drawn.and(selected);
        double largest = LARGEST_STRAY * part.count();
        Mask gained = strays(drawn.minus(selected), cut.grown(), usual.grown(), largest, part);
        Mask rest = drawn.minus(selected).minus(gained);
        Mask lost = strays(part.or(gained), cut.and(rest.grown()), usual, largest, rest);
        return new Fitted(
                picture.frisket(gained),
                picture.frisket(lost),
                new Joints(picture, drawn, selected.or(gained).minus(lost)));
    }

    /** The small islands that touch the edge, though not at a usual joint, with some bare margin for their soft edges. */
    private Mask strays(Mask pixels, Mask edge, Mask usual, double largest, Mask whole) {
        Regions islands = new Regions(pixels);
        BitSet chosen = touched(islands, edge);
        chosen.andNot(touched(islands, usual));
        Mask strays = islands.mask(
                island -> chosen.get(island) && islands.area(island) < largest && !islands.touchesEdge(island));
        return strays.grown().grown().grown().minus(drawn.minus(whole).minus(strays));
    }

    private static BitSet touched(Regions islands, Mask by) {
        BitSet touched = new BitSet();
        by.forEachRun((y, left, right) -> IntStream.range(left, right).forEach(x -> touched.set(islands.at(x, y))));
        touched.clear(Regions.NONE);
        return touched;
    }
}
