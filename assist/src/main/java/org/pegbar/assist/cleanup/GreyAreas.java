package org.pegbar.assist.cleanup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/**
 * Tells wide areas of grey from shadows, on a coarse grid. A shadow fades away, or falls in from outside the sheet. An
 * area that was drawn has a sudden edge all round it, or a line along its edge where it runs off the sheet.
 */
final class GreyAreas {
    /** Light does not fall to this share of itself from one cell to the next but one. */
    private static final double SUDDEN_FALL = 0.93;

    /** A sheet on a whiter table is a box that takes up at least this share of the photograph. */
    private static final double SMALLEST_SHEET = 0.25;

    /** A sheet is at least this share as light as the table beside it. */
    private static final double DULLEST_SHEET = 0.67;

    /** A mark is darker than what it lies on by more levels than this, and grain is not. */
    private static final int FAINTEST_MARK = 30;

    private static final double NEARLY_ALL = 0.9;
    private static final int EDGE_CELLS = 3;
    private static final double BOX_FILLED = 0.82;
    private static final double OUTLINED_SHARE = 0.92;

    /** An outline is darker than this share of the grey beside it. */
    private static final double OUTLINE_LEVEL = 0.75;

    /** Paper is known again by its level on the far side of this many cells of dense drawing. */
    private static final int WIDEST_THICKET = 7;

    private static final int MOST_THICKETS = 4;

    /** Where a shadow's edge crosses a grey area, up to this many cells go to the nearest zone. */
    private static final int WIDEST_PENUMBRA = 12;

    /** A wide area that is paler than this share of the paper around it may be a crease or a stain. */
    static final double PALEST_GREY = 0.9;

    /** A doubtful area takes up at least this share of the photograph. */
    static final double SMALLEST_DOUBT = 0.01;

    /** In a scan or a digital picture the paper varies by no more levels than this, and in a photograph it does. */
    static final int EVEN_PAPER = 4;

    /** The same for a flat tone, which is laid less evenly than paper is made. */
    private static final int EVEN_GREY = 10;

    /** A sheet in a scanner is tinted by more levels than this beside the lid, and a grey on the sheet is not. */
    private static final int SAME_TINT = 10;

    private final Raster closed;
    private final Mask table;
    private final Raster lightestNear;

    /** The stretches in which nothing changes suddenly. */
    private final Regions zones;

    /** The zones that could be paper, whether lit or in shadow. */
    private final Set<Integer> paperLike;

    /** Those of them that could as well be shading. */
    private final Set<Integer> doubtful;

    /** The cells of wide areas that are so pale that they could as well be stains. */
    private final Mask pale;

    /** Whether the drawing is on those, as it is on a dull sheet under a whiter lid. */
    private final boolean paleSheet;

    /**
     * Reads the cells of a photograph.
     *
     * @param closed the cells with all narrow marks taken out
     * @param darkest each cell's darkest pixel
     * @param covered the cells that are too dark or too coloured to be paper, even in shadow
     */
    GreyAreas(Raster closed, Raster darkest, Mask covered, Mask table) {
        this.closed = closed;
        this.table = table;
        lightestNear = Extremes.lightest(closed, 1);
        Raster darkestNear = Extremes.darkest(closed, 1);
        zones = new Regions(table.inverse().where((x, y) -> !isDarker(darkestNear, lightestNear, x, y)));
        Set<Integer> open = meeting(zones, outside());
        Raster lines = Extremes.darkest(darkest, 1);
        paperLike = IntStream.rangeClosed(1, zones.count())
                .filter(zone -> reachesEverySide(zone)
                        || ((open.contains(zone) || isSheet(zone, darkest)) && !isOutlined(zone, lines)))
                .boxed()
                .collect(Collectors.toSet());
        Set<Integer> dull = paperLike.stream()
                .filter(zone -> !reachesEverySide(zone)
                        && zones.area(zone) >= SMALLEST_DOUBT * closed.pixels().length
                        && 2 * zones.mask(each -> each == zone).and(covered).count() < zones.area(zone)
                        && isDullerThanBeside(zone, PALEST_GREY))
                .collect(Collectors.toSet());
        doubtful = dull.equals(paperLike) ? Set.of() : dull;
        pale = PaleAreas.of(closed, surePaper()).minus(covered).minus(table);
        Mask marked = marked(darkest);
        paleSheet = pale.count() > SMALLEST_SHEET * closed.pixels().length
                && marked.and(pale).count() > NEARLY_ALL * marked.count();
    }

    /** What a doubtful grey most likely is, if there is one. Where the light is even, nothing casts a shadow. */
    Optional<Doubtful> verdict() {
        if (doubtful.isEmpty() && pale.count() == 0) {
            return Optional.empty();
        }
        int[] paper = darkToLight(surePaper().minus(pale.grown()));
        Regions pales = new Regions(pale);
        boolean drawn = !paleSheet
                && paper.length > 0
                && spread(paper) <= EVEN_PAPER
                && Stream.concat(
                                doubtful.stream().map(zone -> zones.mask(each -> each == zone)),
                                IntStream.rangeClosed(1, pales.count())
                                        .mapToObj(area -> pales.mask(each -> each == area)))
                        .map(this::darkToLight)
                        .allMatch(grey ->
                                spread(grey) <= EVEN_GREY && Math.abs(warmth(grey) - warmth(paper)) <= SAME_TINT);
        return Optional.of(drawn ? Doubtful.KEEP : Doubtful.REMOVE);
    }

    /** The cells of doubtful grey that a choice keeps. */
    Mask kept(Doubtful choice) {
        return zones.mask(zone -> choice == Doubtful.KEEP && doubtful.contains(zone))
                .or(keptPale(choice));
    }

    /** Those of them that are hardly darker than the paper. */
    Mask keptPale(Doubtful choice) {
        return pale.where((_, _) -> choice == Doubtful.KEEP);
    }

    private Mask surePaper() {
        return zones.mask(zone -> paperLike.contains(zone) && !doubtful.contains(zone));
    }

    private Mask marked(Raster darkest) {
        return table.inverse()
                .where((x, y) -> Pixels.luma(closed.get(x, y)) - Pixels.luma(darkest.get(x, y)) > FAINTEST_MARK);
    }

    private int[] darkToLight(Mask cells) {
        List<Integer> pixels = new ArrayList<>();
        cells.forEachRun((y, left, right) -> IntStream.range(left, right).forEach(x -> pixels.add(closed.get(x, y))));
        return pixels.stream()
                .sorted(Comparator.comparingInt(Pixels::luma))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** The range of levels, without the darkest and lightest twentieths. */
    private static int spread(int[] sorted) {
        return Pixels.luma(sorted[sorted.length * 19 / 20]) - Pixels.luma(sorted[sorted.length / 20]);
    }

    /** By how many levels the middling pixel has more red than blue. */
    private static int warmth(int[] sorted) {
        int pixel = sorted[sorted.length / 2];
        return (pixel >> 16 & 255) - (pixel & 255);
    }

    /**
     * The cells that may be drawn on, though they are wide and of the paper's hue. Some may be bare paper inside a drawing.
     *
     * @param bare the cells that look like paper by themselves
     * @param kept those that are known to be drawn on
     */
    Mask suspected(Mask bare, Mask kept) {
        Mask paper = acrossThickets(zones.mask(paperLike::contains).minus(kept), bare, kept);
        // Hatching is sudden all through, so it is no zone, but the paper still lies all round it.
        Regions islands = new Regions(paper.or(table).inverse());
        Set<Integer> moored = meeting(islands, outside());
        Mask otherZones = zones.mask(zone -> zone != Regions.NONE).minus(paper);
        Mask nearer = otherZones.race(paper, table.inverse(), WIDEST_PENUMBRA).mine();
        return islands.mask(island -> !moored.contains(island))
                .or(nearer.grown())
                .minus(paper)
                .minus(asLightAs(paper.and(bare)))
                .or(kept.grown());
    }

    private static boolean isDarker(Raster one, Raster other, int x, int y) {
        return Pixels.luma(one.get(x, y)) < SUDDEN_FALL * Pixels.luma(other.get(x, y));
    }

    private Mask outside() {
        Box inner = closed.box().grown(-1);
        return table.grown().grown().or(table.inverse().where((x, y) -> !inner.contains(x, y)));
    }

    private static Set<Integer> meeting(Regions regions, Mask cells) {
        Set<Integer> met = new HashSet<>();
        cells.forEachRun((y, left, right) -> IntStream.range(left, right).forEach(x -> met.add(regions.at(x, y))));
        return met;
    }

    /** Such a zone is the paper, even if all that is lighter, such as a white eye, has an outline. */
    private boolean reachesEverySide(int zone) {
        return zones.box(zone).contains(closed.box().grown(-1));
    }

    /** A sheet has the drawing on it, whereas a box that was shaded is bare or has most of the drawing round it. */
    private boolean isSheet(int zone, Raster darkest) {
        Box around = zones.box(zone);
        if (zones.area(zone) <= SMALLEST_SHEET * closed.pixels().length
                || zones.area(zone) <= BOX_FILLED * around.width() * around.height()
                || isDullerThanBeside(zone, DULLEST_SHEET)) {
            return false;
        }
        Mask marked = marked(darkest);
        Box withEdge = around.grown(EDGE_CELLS);
        return 2 * marked.where(around::contains).count()
                > marked.where((x, y) -> !withEdge.contains(x, y)).count();
    }

    /** Whether most of a zone's rim is darker than some share of what lies just beyond it. */
    private boolean isDullerThanBeside(int zone, double share) {
        Mask inside = zones.mask(each -> each == zone);
        Mask rim = inside.and(inside.inverse().grown());
        Raster beside = Extremes.lightest(closed, EDGE_CELLS);
        Mask dull = rim.where((x, y) -> Pixels.luma(closed.get(x, y)) < share * Pixels.luma(beside.get(x, y)));
        return 2 * dull.count() > rim.count();
    }

    /** Whether a line runs all along the edge that a zone has with what is lighter, and is not just one of many. */
    private boolean isOutlined(int zone, Raster lines) {
        Mask inside = zones.mask(each -> each == zone);
        Mask edge = inside.grown().minus(inside).where((x, y) -> isDarker(closed, lightestNear, x, y));
        Mask.PixelTest lined = (x, y) -> Pixels.luma(lines.get(x, y)) < OUTLINE_LEVEL * Pixels.luma(closed.get(x, y));
        return edge.where(lined).count() > OUTLINED_SHARE * edge.count()
                && 2 * inside.where(lined).count() < inside.count();
    }

    /** Dense drawing cuts a shadow into pieces, which are no darker than the paper near them. */
    private Mask acrossThickets(Mask known, Mask bare, Mask kept) {
        Mask paper = known;
        for (int thicket = 0, before = -1; thicket < MOST_THICKETS && paper.count() > before; thicket++) {
            before = paper.count();
            paper = paper.or(zones.mask(meeting(zones, asLightAs(paper.and(bare)))::contains))
                    .minus(kept);
        }
        return paper;
    }

    /** The cells that are no darker than some paper near them. */
    private Mask asLightAs(Mask paper) {
        Raster levels = closed.copy();
        paper.inverse()
                .forEachRun((y, left, right) ->
                        IntStream.range(left, right).forEach(x -> levels.set(x, y, Ground.WHITE.pixel())));
        Raster near = Extremes.darkest(levels, WIDEST_THICKET);
        return table.inverse().where((x, y) -> !isDarker(closed, near, x, y));
    }
}
