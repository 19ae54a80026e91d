package org.pegbar.assist.colouring.match;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.fill.Trace;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * What the drawing looks like from each landmark, facing away from the line, so that turning changes nothing: how far
 * one can see, how the line bends, the shapes on its two sides, and where the figure and its other lines lie around.
 */
final class LandmarkDescriptors {
    private static final int BEARINGS = 8;

    private final List<float[]> traits = new ArrayList<>();
    private final MeasuredDrawing drawing;

    private LandmarkDescriptors(MeasuredDrawing drawing) {
        this.drawing = drawing;
    }

    /** One array a trait, with a number for each landmark. */
    static float[][] of(MeasuredDrawing drawing, Areas areas) {
        LandmarkDescriptors descriptors = new LandmarkDescriptors(drawing);
        descriptors.describeLine(areas.walls());
        descriptors.describeSide(EdgeSample::part);
        descriptors.describeSide(EdgeSample::behind);
        descriptors.describeSurroundings(areas);
        return descriptors.traits.toArray(float[][]::new);
    }

    private void describeLine(Mask walls) {
        for (int degrees = -75; degrees <= 75; degrees += 25) {
            Affine turn = Affine.turn(degrees);
            add(mark -> sight(walls, mark.at(), turn.apply(mark.normal())));
        }
        for (int degrees = 120; degrees <= 240; degrees += 30) {
            Affine turn = Affine.turn(degrees);
            add(mark -> sight(walls, mark.beyond(), turn.apply(mark.normal())));
        }
        add(EdgeSample::bend);
        add(mark -> mark.part() == mark.behind() ? 1 : 0);
        add(mark -> mark.trace() == Trace.RED ? 1 : 0);
        add(mark -> mark.trace() == Trace.BLUE ? 1 : 0);
        add(mark -> mark.trace() == Trace.GREEN ? 1 : 0);
    }

    private void describeSide(ToIntFunction<EdgeSample> side) {
        double span = drawing.spanPx;
        add(mark -> drawing.isOutside(side.applyAsInt(mark)) ? 1 : 0);
        addOfPart(side, (_, _) -> 1);
        addOfPart(side, (_, part) -> Math.log1p(2000 * part.size() / (span * span)));
        addOfPart(side, (_, part) -> Math.log1p(100 * part.lengthPx() / span));
        addOfPart(side, (_, part) -> Math.log1p(100 * part.breadthPx() / span));
        addOfPart(side, (mark, part) -> part.centre().minus(mark.at()).dot(mark.normal()) / (part.lengthPx() + 1));
        addOfPart(side, (mark, part) -> part.centre().minus(mark.at()).cross(mark.normal()) / (part.lengthPx() + 1));
        addOfPart(side, (mark, _) -> drawing.edges.exposed()[side.applyAsInt(mark)]);
        addOfPart(side, (mark, _) -> drawing.edges.traced()[side.applyAsInt(mark)]);
    }

    private void addOfPart(ToIntFunction<EdgeSample> side, ToDoubleBiFunction<EdgeSample, MeasuredArea> trait) {
        add(mark -> {
            int part = side.applyAsInt(mark);
            return part == MeasuredDrawing.NO_PART || drawing.isOutside(part)
                    ? 0
                    : trait.applyAsDouble(mark, drawing.parts.get(part));
        });
    }

    private void describeSurroundings(Areas areas) {
        double finest = drawing.spanPx / 100;
        BlurredCoverage body = new BlurredCoverage(areas.inside(areas::isOutside), finest);
        BlurredCoverage ink = new BlurredCoverage(areas.walls(), finest);
        float inkShare = (float) Math.min(1, areas.lines().weightPx() / (2 * finest));
        for (int level = 0; level < BlurredCoverage.LEVELS; level++) {
            for (int bearing = 0; bearing < BEARINGS; bearing++) {
                Point step = Point.heading(360.0 * bearing / BEARINGS).times(2.5 * finest * (1 << level));
                float[] paper = new float[drawing.landmarks.size()];
                float[] lines = new float[paper.length];
                for (int i = 0; i < paper.length; i++) {
                    EdgeSample mark = drawing.landmarks.get(i);
                    double x = mark.at().x()
                            + step.x() * mark.normal().x()
                            - step.y() * mark.normal().y();
                    double y = mark.at().y()
                            + step.y() * mark.normal().x()
                            + step.x() * mark.normal().y();
                    paper[i] = body.at(level, x, y);
                    lines[i] = ink.at(level, x, y) / inkShare;
                }
                traits.add(paper);
                traits.add(lines);
            }
        }
    }

    private void add(ToDoubleFunction<EdgeSample> trait) {
        traits.add(EdgeSample.column(drawing.landmarks, trait));
    }

    /** The logarithm of the distance to the next wall. */
    private double sight(Mask walls, Point from, Point way) {
        int length = 2;
        while (length < drawing.spanPx / 4
                && !walls.get((int) (from.x() + way.x() * length), (int) (from.y() + way.y() * length))) {
            length++;
        }
        return Math.log(length / drawing.spanPx + 0.01);
    }
}
