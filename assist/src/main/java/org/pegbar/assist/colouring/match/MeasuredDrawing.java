package org.pegbar.assist.colouring.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.pegbar.assist.colouring.score.Networks;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.fill.PixelProbe;
import org.pegbar.assist.fill.Trace;
import org.pegbar.assist.region.Contour;
import org.pegbar.assist.region.Lines;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/** A line drawing, measured for matching: its parts, landmarks along their edges, and which parts border which. */
public final class MeasuredDrawing {
    static final int NO_PART = -1;

    private static final int LANDMARKS = 450;
    private static final int FEWEST_ROUND_AN_AREA = 6;

    final Areas areas;
    final List<MeasuredArea> parts;
    final List<EdgeSample> landmarks = new ArrayList<>();

    /** The size of the subject, in which distances are judged. */
    final double spanPx;

    /** The share of each part's edge that lies against each part. */
    final float[][] borders;

    /** For each part, the enclosed parts that only a closed gap parts it from. */
    final int[][] acrossGaps;

    /** The length of each part's edge. */
    final double[] edgesPx;

    final EdgeShares edges;

    /** The description of the landmarks: one array a trait, with a number for each. */
    final float[][] looks;

    final List<PartSummary> summary;
    final int[][] companions;
    final Point centre;

    private final int[] partOfArea;

    MeasuredDrawing(Linework linework, double spanPx) {
        this(linework, spanPx, Networks.LOOKS::apply);
    }

    MeasuredDrawing(Linework linework, double spanPx, UnaryOperator<float[][]> describe) {
        areas = linework.areas();
        PixelProbe drawing = new PixelProbe(linework.ink(), linework.window());
        this.spanPx = spanPx;
        parts = MeasuredArea.allOf(areas);
        partOfArea = new int[areas.last() + 1];
        Arrays.fill(partOfArea, NO_PART);
        for (int part = 0; part < parts.size(); part++) {
            partOfArea[parts.get(part).area()] = part;
        }
        // A lone pixel of dust has no edge to follow.
        List<Contour> contours = Contour.allOf(areas.walls()).stream()
                .filter(contour -> contour.length() > 0)
                .toList();
        double spacing = Math.max(3, contours.stream().mapToInt(Contour::length).sum() / (double) LANDMARKS);
        contours.forEach(contour -> mark(contour, spacing, drawing));
        borders = new float[parts.size()][parts.size()];
        edgesPx = new double[parts.size()];
        landmarks.forEach(mark -> edgesPx[mark.part()] += mark.lengthPx());
        Point sum = Point.ZERO;
        for (EdgeSample mark : landmarks) {
            sum = sum.plus(mark.at().times(mark.lengthPx()));
            if (mark.behind() != NO_PART) {
                borders[mark.part()][mark.behind()] += (float) (mark.lengthPx() / edgesPx[mark.part()]);
            }
        }
        centre = sum.times(1 / Math.max(1, Arrays.stream(edgesPx).sum()));
        acrossGaps = findAcrossGaps();

        edges = new EdgeShares(this);
        looks = describe.apply(LandmarkDescriptors.of(this, areas));
        summary = PartSummary.allOf(this);
        companions = LandmarkCompanions.of(landmarks);
    }

    /** The size of what a drawing shows. */
    static double spanPx(Lines lines) {
        Box box = lines.mask().bounds();
        return Math.max(
                Math.sqrt((double) box.width() * box.height()),
                Math.max(32, lines.mask().height() / 4.0));
    }

    /** Its parts, largest first. */
    public List<PartSummary> parts() {
        return summary;
    }

    /** From one part's centre to another's, in spans. */
    Point between(int start, int end) {
        return parts.get(end).centre().minus(parts.get(start).centre()).times(1 / spanPx);
    }

    int partAt(Point place) {
        return partOfArea[areas.at(place)];
    }

    /** Whether a part, which may be {@link #NO_PART}, is the paper around the figure. */
    boolean isOutside(int part) {
        return part != NO_PART && parts.get(part).outside();
    }

    /** For each part, the share of its edge whose landmarks pass a test. */
    double[] shares(Predicate<EdgeSample> test) {
        double[] shares = new double[parts.size()];
        landmarks.stream().filter(test).forEach(mark -> shares[mark.part()] += mark.lengthPx() / edgesPx[mark.part()]);
        return shares;
    }

    private int[][] findAcrossGaps() {
        BitSet[] across = new BitSet[parts.size()];
        Arrays.setAll(across, _ -> new BitSet());
        for (int[] meeting : areas.acrossGaps()) {
            int[] enclosed = Arrays.stream(meeting)
                    .map(area -> partOfArea[area])
                    .filter(part -> part != NO_PART && !isOutside(part))
                    .toArray();
            for (int part : enclosed) {
                Arrays.stream(enclosed).filter(other -> other != part).forEach(across[part]::set);
            }
        }
        return Arrays.stream(across).map(others -> others.stream().toArray()).toArray(int[][]::new);
    }

    private void mark(Contour contour, double spacing, PixelProbe drawing) {
        boolean roundAnArea = contour.turnsBetween(1, 0) < 0;
        int wanted = Math.max(
                roundAnArea ? Math.clamp(LANDMARKS / Math.max(1, parts.size()), 3, FEWEST_ROUND_AN_AREA) : 0,
                (int) Math.round(contour.length() / spacing));
        int count = Math.min(contour.length() / 2, wanted);
        int near = Math.clamp(contour.length() / 8, 1, Math.max(2, (int) (spanPx / 80)));
        int far = Math.clamp(contour.length() / 6, 1, Math.max(3, (int) (spanPx / 30)));
        for (int n = 0; n < count; n++) {
            int i = (int) ((n + 0.5) * contour.length() / count);
            Point at = contour.at(i);
            Point along = contour.at(i + near).minus(contour.at(i - near));
            if (along.length() == 0) {
                continue;
            }
            Point normal = new Point(-along.y(), along.x()).times(1 / along.length());
            int part = partAt(leaveWall(at, normal, 3));
            if (part != NO_PART) {
                Point beyond = leaveWall(at, normal.times(-1), 3 * areas.lines().weightPx() + 4);
                Point sag =
                        contour.at(i - far).towards(contour.at(i + far), 0.5).minus(at);
                double bend = sag.dot(normal) / far;
                Trace trace = Trace.of(drawing.at(at.towards(beyond, 0.35)));
                landmarks.add(new EdgeSample(
                        at, normal, part, partAt(beyond), beyond, (double) contour.length() / count, bend, trace));
            }
        }
    }

    private Point leaveWall(Point from, Point way, double farthestPx) {
        Point at = from;
        for (int step = 0; step < farthestPx && areas.walls().get((int) at.x(), (int) at.y()); step++) {
            at = at.plus(way);
        }
        return at;
    }
}
