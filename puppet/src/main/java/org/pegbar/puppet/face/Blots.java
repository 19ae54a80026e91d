package org.pegbar.puppet.face;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.region.Distances;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/** Finds the marks that lie wholly inside a drawing, by cutting it at one shade after another. */
final class Blots {
    private static final int SHADE_STEP = 24;

    /** As a share of a mark's contrast. */
    private static final double SAME_SHADE = 0.45;

    private static final double FAINTEST = 0.12;

    /** As shares of the drawing's longer side. */
    private static final double SMALLEST = 0.008;

    private static final double TALLEST = 0.45;
    private static final double WIDEST = 0.65;
    private static final double SHALLOWEST = 0.035;
    private static final double THICKEST_LINE = 0.012;

    private static final int LINE_SHADE = 170;
    private static final double RING_OVALNESS = 0.86;

    /** An outline counts for less than a spot of ink, since toes and buttons are drawn so too. */
    private static final double RING_CONTRAST = 0.3;

    /** So many marks at one shade are a texture, and only the largest are looked at. */
    private static final int MOST_AT_A_SHADE = 60;

    /** Marks that are lighter than what is around them are more often collars, teeth or stars than eyes. */
    private static final double PALE_EYES = 1 / 3.0;

    /**
     * Marks that were found in one way, as a pair of eyes would be.
     *
     * @param eyeChance how likely such marks are to be eyes, from 0 to 1
     */
    record Group(List<Blot> blots, double eyeChance) {}

    private final Raster picture;
    private final double side;
    private final Mask inside;
    private final Mask rim;
    private final Distances depths;

    private Blots(Raster picture) {
        this.picture = picture;
        side = Math.max(picture.width(), picture.height());
        Mask outside = Mask.of(picture, pixel -> Pixels.alpha(pixel) < 128);
        inside = outside.inverse();
        rim = outside.grown().grown();
        depths = new Distances(outside);
    }

    /**
     * For each shade, a group of the marks that are darker than it, one of those that are lighter, and one of the darker that are
     * left when thin lines are taken away. Last come the ovals that lines enclose.
     */
    static List<Group> of(Raster picture) {
        Blots blots = new Blots(picture);
        List<Group> all = new ArrayList<>();
        for (int level = SHADE_STEP; level < 255; level += SHADE_STEP) {
            Mask darker = blots.darkerThan(level);
            all.add(new Group(blots.in(darker), 1));
            all.add(new Group(blots.in(blots.inside.minus(darker)), PALE_EYES));
            all.add(new Group(blots.in(blots.solid(darker)), 1));
        }
        all.add(new Group(blots.rings(blots.darkerThan(LINE_SHADE)), 1));
        return all;
    }

    private Mask darkerThan(int level) {
        return Mask.of(picture, pixel -> Pixels.alpha(pixel) >= 128 && shade(pixel) < level);
    }

    /** What is thicker than a line, which frees a pupil or a pair of lips from the strokes that touch it. */
    private Mask solid(Mask marks) {
        int radius = Math.max(1, (int) (THICKEST_LINE * side / 2));
        // Grown first, so that a scribble counts as solid.
        return marks.grown().inverse().grown(radius + 1).inverse().grown(radius);
    }

    /** In a line drawing, an eye is often an oval that rests on other lines. Each is taken with its outline. */
    private List<Blot> rings(Mask lines) {
        Regions areas = new Regions(inside.minus(lines));
        int linePx = 2 + (int) (THICKEST_LINE * side / 2);
        return largest(areas, _ -> true)
                .filter(area ->
                        new Blot(areas.box(area), own(areas, area, areas.box(area)), 0, 0).ovalness() > RING_OVALNESS)
                .map(area -> {
                    Box box = areas.box(area).grown(linePx).intersection(picture.box());
                    return new Blot(box, own(areas, area, box).grown(linePx), RING_CONTRAST, 1);
                })
                .toList();
    }

    private static Mask own(Regions regions, int region, Box box) {
        return new Mask(box.width(), box.height())
                .inverse()
                .where((x, y) -> regions.at(box.left() + x, box.top() + y) == region);
    }

    private Stream<Integer> largest(Regions regions, IntPredicate wanted) {
        return IntStream.rangeClosed(1, regions.count())
                .filter(region -> wanted.test(region) && !regions.touchesEdge(region) && fits(regions.box(region)))
                .boxed()
                .sorted(Comparator.comparingInt(regions::area).reversed())
                .limit(MOST_AT_A_SHADE);
    }

    static int shade(int pixel) {
        return Pixels.luma(Pixels.over(pixel, Colour.WHITE.pixel()));
    }

    private List<Blot> in(Mask marks) {
        // Grown by a pixel, so that a thin or broken line holds together.
        Regions regions = new Regions(marks.grown());
        BitSet outer = new BitSet();
        marks.and(rim).forEachRun((y, left, _) -> outer.set(regions.at(left, y)));
        return largest(regions, region -> !outer.get(region))
                .map(region -> measured(regions, region, marks))
                .filter(blot -> blot.contrast() >= FAINTEST)
                .toList();
    }

    private boolean fits(Box box) {
        int size = Math.max(box.width(), box.height()) - 2;
        // A stretch of the outline that is darker than the rest lies along the edge.
        return size >= Math.max(2, SMALLEST * side)
                && box.height() <= TALLEST * side
                && box.width() <= WIDEST * side
                && depths.at((int) box.centre().x(), (int) box.centre().y())
                        > Math.clamp(0.3 * size, SHALLOWEST * side, 3 * SHALLOWEST * side);
    }

    private Blot measured(Regions regions, int region, Mask marks) {
        Box box = regions.box(region);
        int reach = 2 + Math.min(box.width(), box.height()) / 4;
        Box near = box.grown(reach).intersection(picture.box());
        Mask own = own(regions, region, near);
        Regions gaps = new Regions(own.inverse());
        Mask whole = own.or(gaps.mask(gap -> !gaps.touchesEdge(gap)));

        int[] ink = shades(own.and(marks.cut(near)), near);
        int[] outside = shades(whole.grown(reach).minus(whole), near);
        int skin = outside[outside.length / 2];
        int contrast = Math.abs(ink[ink.length / 2] - skin);
        long clear = Arrays.stream(outside)
                .filter(shade -> Math.abs(shade - skin) < SAME_SHADE * contrast)
                .count();
        return new Blot(
                box,
                whole.cut(box.moved(-near.left(), -near.top())),
                contrast / 255.0,
                (double) clear / outside.length);
    }

    /** In order. */
    private int[] shades(Mask mask, Box at) {
        IntStream.Builder shades = IntStream.builder();
        mask.forEachRun((y, left, right) ->
                IntStream.range(left, right).forEach(x -> shades.add(shade(picture.get(at.left() + x, at.top() + y)))));
        return shades.build().sorted().toArray();
    }
}
