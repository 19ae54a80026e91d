package org.pegbar.assist.inbetween.parts;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/** Judges poses against one drawing. A line that is not there costs little where another part could be hiding it. */
final class PoseCost {
    private static final double REACH = 0.014;

    /** The worth of a line that belongs to some other part than the one that is mostly met. */
    private static final double WORTH_OF_STRANGERS = 0.45;

    private static final double WORTH_FACING_AWAY = 0.4;

    private static final double COST_OF_OTHER_PAINT = 0.5;
    private static final int SAME_PAINT = 24;

    /** A part has met another when it lies on this share of the lines of the smaller. */
    static final double LEAST_MET = 0.3;

    private final PartedDrawing parted;
    private final PartedDrawing goal;
    private final PosePriors.Unseen priors;

    private final double[] goalInkPx;

    private final PartSegment[] dashes;
    /** For each part, the dashes of its outline. */
    private final int[][] outlines;

    private final double extentPx;
    private final double reachPx;
    private final double cellPx;

    private final Box cells;
    /** For each cell, the dashes within reach of it. */
    private final int[][] near;

    private final MoveCost moves;

    PoseCost(PartedDrawing parted, PartedDrawing goal, PosePriors.Unseen priors, MoveCost moves, double extentPx) {
        this.parted = parted;
        this.priors = priors;
        this.moves = moves;
        this.goal = goal;
        this.extentPx = extentPx;
        goalInkPx = goal.parts().stream().mapToDouble(OutlinedPart::inkPx).toArray();

        dashes = goal.dashes().toArray(PartSegment[]::new);

        outlines = IntStream.range(0, goal.size())
                .mapToObj(part -> IntStream.range(0, dashes.length)
                        .filter(dash -> dashes[dash].part() == part && dashes[dash].sided())
                        .toArray())
                .toArray(int[][]::new);
        reachPx = Math.max(2, REACH * extentPx);
        cellPx = Math.max(reachPx, goal.web().stepPx());
        cells = Affine.scale(1 / cellPx, 1 / cellPx)
                .apply(goal.web().fine().rest().bounds())
                .grown(2);
        near = new int[cells.width() * cells.height()][];
        Arrays.fill(near, new int[0]);
        for (int dash = 0; dash < dashes.length; dash++) {
            for (int around = 0; around < 9; around++) {
                int row = around / 3 - 1;
                int cell = cell(dashes[dash].x() + (around % 3 - 1) * cellPx, dashes[dash].y() + row * cellPx);
                near[cell] = Arrays.copyOf(near[cell], near[cell].length + 1);
                near[cell][near[cell].length - 1] = dash;
            }
        }
    }

    PartPlacement of(PartPose pose) {
        OutlinedPart part = pose.part();
        float[] fits = new float[dashes.length];
        double[] unseenPx = new double[goal.size() + 1];
        double longer = Math.max(1, 1 + pose.stretchPx() / part.armPx());
        double inkPx = 0;

        for (PartSegment own : part.dashes()) {
            PartSegment dash = pose.apply(own);
            inkPx += dash.lengthPx();

            unseenPx[goal.partAt(dash.x(), dash.y()) + 1] += dash.lengthPx() * (1 - lay(dash, longer, fits));
        }
        int[] claims = new int[dashes.length];
        int count = 0;
        double[] metPx = new double[goal.size()];
        int met = 0;
        for (int dash = 0; dash < fits.length; dash++) {
            if (fits[dash] > 0) {
                claims[count++] = dash;
                int other = dashes[dash].part();
                metPx[other] += fits[dash] * dashes[dash].lengthPx();
                met = metPx[other] > metPx[met] ? other : met;
            }
        }
        double unit = 100 / extentPx;
        float[] worths = new float[count];
        for (int i = 0; i < count; i++) {
            PartSegment dash = dashes[claims[i]];
            double paint = paintDiffers(part, goal.parts().get(dash.part())) ? 1 - COST_OF_OTHER_PAINT : 1;
            worths[i] = (float)
                    (unit * paint * fits[claims[i]] * dash.lengthPx() * (dash.part() == met ? 1 : WORTH_OF_STRANGERS));
        }
        boolean isMet = metPx[met] > LEAST_MET * Math.min(inkPx, goalInkPx[met]);
        double unseen = unseenPx[0]
                + priors.withinItself() * unseenPx[met + 1] * Math.min(1, 2 * metPx[met] / inkPx)
                + (isMet ? underLower(met, unseenPx) + fromNowhere(pose, met, fits) : 0);
        float[] hidden = new float[goal.size()];
        int cover = 0;
        for (int other = 0; other < goal.size(); other++) {
            hidden[other] = (float) (unit * unseenPx[other + 1]);
            cover = unseenPx[other + 1] > unseenPx[cover + 1] ? other : cover;
        }
        return new PartPlacement(
                pose,
                Arrays.copyOf(claims, count),
                worths,
                isMet ? met : -1,
                isMet || unseenPx[cover + 1] == 0 ? -1 : cover,
                hidden,
                unit
                        * (unseen
                                + moves.of(
                                        pose,
                                        isMet ? met : -1,
                                        isMet && paintDiffers(part, goal.parts().get(met)))));
    }

    /** What it costs that lines go out of sight inside parts that lie behind the met one, and so cannot hide it. */
    private double underLower(int met, double[] unseenPx) {
        double sumPx = 0;
        for (int other = 0; other < goal.size(); other++) {
            sumPx += goal.order().of(met, other) > 0 ? unseenPx[other + 1] : 0;
        }
        return priors.underLower() * sumPx;
    }

    /** What it costs that the rest of the met part's outline comes from places where nothing could have hidden it. */
    private double fromNowhere(PartPose pose, int met, float[] fits) {
        int number = pose.part().number();
        double sum = 0;
        for (int at : outlines[met]) {
            if (fits[at] < 0.5) {
                Point before =
                        pose.undo(dashes[at].middle().plus(dashes[at].inwards().times(reachPx / 2)));
                int there = parted.partAt(before.x(), before.y());
                double cost = there < 0
                        ? priors.fromPaper()
                        : there == number || parted.order().of(number, there) > 0 ? priors.fromUnderLower() : 0;
                sum += cost * dashes[at].lengthPx() * (1 - 2 * fits[at]);
            }
        }
        return sum;
    }

    /** Raises the fit of each dash that one lies on, and gives the best of them. */
    private double lay(PartSegment dash, double longer, float[] fits) {
        int cell = cell(dash.x(), dash.y());
        if (cell < 0) {
            return 0;
        }
        double best = 0;
        for (int number : near[cell]) {
            PartSegment other = dashes[number];
            double x = other.x() - dash.x();
            double y = other.y() - dash.y();
            double across = Math.abs(x * dash.inX() + y * dash.inY());
            double beyond = Math.abs(x * dash.inY() - y * dash.inX()) - longer * dash.lengthPx() / 2;
            double facing = dash.facing(other);
            double fit = 1 - (across + (beyond > 0 ? beyond : 0)) / reachPx - 1.5 * (1 - facing * facing);
            fit *= facing < 0 ? WORTH_FACING_AWAY : 1;
            best = fit > best ? fit : best;
            fits[number] = fit > fits[number] ? (float) fit : fits[number];
        }
        return best;
    }

    private static boolean paintDiffers(OutlinedPart one, OutlinedPart other) {
        return one.colour() != 0 && other.colour() != 0 && Ground.difference(one.colour(), other.colour()) > SAME_PAINT;
    }

    private int cell(double x, double y) {
        int column = (int) Math.floor(x / cellPx);
        int row = (int) Math.floor(y / cellPx);
        return cells.contains(column, row) ? (row - cells.top()) * cells.width() + column - cells.left() : -1;
    }
}
