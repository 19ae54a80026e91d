package org.pegbar.puppet.face;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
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

    private static final double LARGEST = 0.45;
    private static final double SHALLOWEST = 0.035;

    /** So many marks at one shade are a texture, and only the largest are looked at. */
    private static final int MOST_AT_A_SHADE = 60;

    private final Raster picture;
    private final double side;
    private final Mask rim;
    private final Distances depths;

    private Blots(Raster picture) {
        this.picture = picture;
        side = Math.max(picture.width(), picture.height());
        Mask outside = Mask.of(picture, pixel -> Pixels.alpha(pixel) < 128);
        rim = outside.grown().grown();
        depths = new Distances(outside);
    }

    /** A list for each shade, of the marks that are darker than it, and another of those that are lighter. */
    static List<List<Blot>> of(Raster picture) {
        Blots blots = new Blots(picture);
        List<List<Blot>> all = new ArrayList<>();
        for (int level = SHADE_STEP; level < 255; level += SHADE_STEP) {
            int cut = level;

            all.add(blots.in(Mask.of(picture, pixel -> Pixels.alpha(pixel) >= 128 && shade(pixel) < cut)));
            all.add(blots.in(Mask.of(picture, pixel -> Pixels.alpha(pixel) >= 128 && shade(pixel) > cut)));
        }
        return all;
    }

    static int shade(int pixel) {
        return Pixels.luma(Pixels.over(pixel, Colour.WHITE.pixel()));
    }

    private List<Blot> in(Mask marks) {
        // Grown by a pixel, so that a thin or broken line holds together.
        Regions regions = new Regions(marks.grown());
        BitSet outer = new BitSet();
        marks.and(rim).forEachRun((y, left, _) -> outer.set(regions.at(left, y)));
        return IntStream.rangeClosed(1, regions.count())
                .filter(region -> !outer.get(region) && !regions.touchesEdge(region) && fits(regions.box(region)))
                .boxed()
                .sorted(Comparator.comparingInt(regions::area).reversed())
                .limit(MOST_AT_A_SHADE)
                .map(region -> measured(regions, region, marks))
                .filter(blot -> blot.contrast() >= FAINTEST)
                .toList();
    }

    private boolean fits(Box box) {
        int size = Math.max(box.width(), box.height()) - 2;
        // A stretch of the outline that is darker than the rest lies along the edge.
        return size >= Math.max(2, SMALLEST * side)
                && size <= LARGEST * side
                && depths.at((int) box.centre().x(), (int) box.centre().y()) > Math.max(SHALLOWEST * side, 0.3 * size);
    }

    private Blot measured(Regions regions, int region, Mask marks) {
        Box box = regions.box(region);
        int reach = 2 + Math.min(box.width(), box.height()) / 4;
        Box near = box.grown(reach).intersection(picture.box());
        Mask own = new Mask(near.width(), near.height())
                .inverse()
                .where((x, y) -> regions.at(near.left() + x, near.top() + y) == region);
        Regions gaps = new Regions(own.inverse());
        Mask whole = own.or(gaps.mask(gap -> !gaps.touchesEdge(gap)));
        Mask around = whole;
        for (int step = 0; step < reach; step++) {
            around = around.grown();
        }
        int[] inside = shades(own.and(marks.cut(near)), near);
        int[] outside = shades(around.minus(whole), near);
        int skin = outside[outside.length / 2];
        int contrast = Math.abs(inside[inside.length / 2] - skin);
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
