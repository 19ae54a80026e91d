package org.pegbar.assist.colouring.match;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;

/**
 * Where one drawing's landmarks lie in another. Each picks the few that look most like it and lie near where it is
 * expected; then companions vote for the picks that keep their distances, by relaxation labelling.
 */
final class LandmarkMotion {
    private static final int PICKS = 10;
    private static final int ROUNDS = 4;

    /** A pick that costs this much more than the best is dropped. */
    private static final float HOPELESS = 5;

    /** What it costs to lie a whole span from where it is expected. Nearer, the cost falls with the root of the distance. */
    private static final float STRAYING = 7;

    /** What a quarter turn costs. The descriptions are trained to suit these two costs. */
    private static final float TURNING = 3;

    /** How much a pick gains from the backing of all its companions, against what it loses for each unit of cost. */
    private static final double PULL = 10;

    private static final double STRICTNESS = 0.8;

    /** Picks within this share of the span are one place. */
    private static final double BESIDE = 0.07;

    private final MeasuredDrawing from;
    private final MeasuredDrawing to;

    /** The other drawing is brought to the size of this one. */
    private final double zoom;

    /** How unlike each landmark and each of its picks look. */
    private final float[][] unlike;

    private final float[] fromX;
    private final float[] fromY;
    private final float[] toX;
    private final float[] toY;
    private final float[] toNormalX;
    private final float[] toNormalY;

    /** For each landmark, the other drawing's landmarks that it may be. */
    final int[][] picks;

    /** The chance of each pick. */
    final float[][] chances;

    /** From 0 to 1, how well each landmark's picks look the part and agree with its companions'. */
    final float[] trust;

    private final float[][] costs;

    LandmarkMotion(MeasuredDrawing from, MeasuredDrawing to) {
        this.from = from;
        this.to = to;
        zoom = to.spanPx / from.spanPx;

        unlike = new float[from.landmarks.size()][];
        fromX = EdgeSample.column(from.landmarks, mark -> mark.at().x());
        fromY = EdgeSample.column(from.landmarks, mark -> mark.at().y());
        toX = EdgeSample.column(to.landmarks, mark -> mark.at().x() / zoom);
        toY = EdgeSample.column(to.landmarks, mark -> mark.at().y() / zoom);
        toNormalX = EdgeSample.column(to.landmarks, mark -> mark.normal().x());
        toNormalY = EdgeSample.column(to.landmarks, mark -> mark.normal().y());
        int count = from.landmarks.size();
        picks = new int[count][];
        chances = new float[count][];
        costs = new float[count][];
        trust = new float[count];

        float[] looks = new float[toX.length];
        float[] scratch = new float[toX.length];
        Point drift = to.centre.times(1 / zoom).minus(from.centre);
        for (int i = 0; i < count; i++) {
            compare(i, looks);
            cost(from.landmarks.get(i), drift, looks, scratch);
            pick(i, looks, scratch);
        }
        relax();
    }

    /** From 0 to 1, how well the two drawings agree on the whole. */
    float agreement() {
        return (float) IntStream.range(0, trust.length)
                .mapToDouble(i -> trust[i])
                .average()
                .orElse(0);
    }

    /** Each landmark goes to the mean of its likeliest pick and the picks beside that. */
    LandmarkFlow flow() {
        int[] kept = IntStream.range(0, picks.length)
                .filter(i -> picks[i].length > 0)
                .toArray();
        float[] endX = new float[kept.length];
        float[] endY = new float[kept.length];
        float[] trusted = new float[kept.length];
        int[] toParts = new int[kept.length];
        for (int i : kept) {
            int best = 0;
            for (int a = 1; a < picks[i].length; a++) {
                best = chances[i][a] > chances[i][best] ? a : best;
            }
            EdgeSample likeliest = to.landmarks.get(picks[i][best]);
            Point sum = Point.ZERO;
            float total = 0;
            for (int a = 0; a < picks[i].length; a++) {
                Point at = to.landmarks.get(picks[i][a]).at();
                if (at.distanceTo(likeliest.at()) < BESIDE * to.spanPx) {
                    sum = sum.plus(at.times(chances[i][a]));
                    total += chances[i][a];
                }
            }
            endX[i] = (float) (sum.x() / total);
            endY[i] = (float) (sum.y() / total);
            trusted[i] = trust[i] * total;
            toParts[i] = likeliest.part();
        }
        int[] parts = from.landmarks.stream().mapToInt(EdgeSample::part).toArray();
        return new LandmarkFlow(fromX, fromY, endX, endY, trusted, parts, toParts, from.spanPx, zoom);
    }

    /** Overwrites an array with how unlike a landmark is to each of the other drawing's. */
    private void compare(int landmark, float[] sums) {
        Arrays.fill(sums, 0);
        for (int trait = 0; trait < from.looks.length; trait += 3) {
            addSquares(landmark, trait, sums);
        }
    }

    /** Takes three traits in a pass, which spares the memory. A description has a multiple of three. */
    private void addSquares(int landmark, int trait, float[] sums) {
        float[] firsts = to.looks[trait];
        float[] seconds = to.looks[trait + 1];
        float[] thirds = to.looks[trait + 2];
        float first = from.looks[trait][landmark];
        float second = from.looks[trait + 1][landmark];
        float third = from.looks[trait + 2][landmark];
        for (int j = 0; j < sums.length; j++) {
            float a = first - firsts[j];
            float b = second - seconds[j];
            float c = third - thirds[j];
            sums[j] += a * a + b * b + c * c;
        }
    }

    /** Overwrites an array with the cost of each of the other drawing's landmarks. One is expected where it was, or as far on as the drawing has drifted. */
    private void cost(EdgeSample mark, Point drift, float[] looks, float[] all) {
        float oneX = (float) mark.at().x();
        float oneY = (float) mark.at().y();
        float otherX = oneX + (float) drift.x();
        float otherY = oneY + (float) drift.y();
        float normalX = (float) mark.normal().x() * TURNING;
        float normalY = (float) mark.normal().y() * TURNING;
        float perPixel = (float) (STRAYING / Math.sqrt(from.spanPx));
        // The compiler turns these into vector instructions only while each is small.
        for (int j = 0; j < all.length; j++) {
            all[j] = (toX[j] - oneX) * (toX[j] - oneX) + (toY[j] - oneY) * (toY[j] - oneY);
        }
        for (int j = 0; j < all.length; j++) {
            all[j] = Math.min(all[j], (toX[j] - otherX) * (toX[j] - otherX) + (toY[j] - otherY) * (toY[j] - otherY));
        }
        for (int j = 0; j < all.length; j++) {
            all[j] = looks[j] + perPixel * (float) Math.sqrt((float) Math.sqrt(all[j]));
        }
        for (int j = 0; j < all.length; j++) {
            all[j] = all[j] + TURNING - normalX * toNormalX[j] - normalY * toNormalY[j];
        }
    }

    private void pick(int i, float[] looks, float[] all) {
        picks[i] = LowestCosts.within(HOPELESS, all, PICKS, i * all.length / picks.length);
        costs[i] = new float[picks[i].length];
        unlike[i] = new float[picks[i].length];
        chances[i] = new float[picks[i].length];
        for (int a = 0; a < picks[i].length; a++) {
            costs[i][a] = all[picks[i][a]];
            unlike[i][a] = looks[picks[i][a]];
        }
    }

    private void relax() {
        CompanionBacking companions = new CompanionBacking(from, to, zoom, picks);
        float[][] backing = new float[PICKS][picks.length];
        weigh(backing);
        for (int round = 0; round < ROUNDS; round++) {
            backing = companions.given(chances);
            weigh(backing);
        }
        for (int i = 0; i < picks.length; i++) {
            for (int a = 0; a < picks[i].length; a++) {
                trust[i] += (float) (chances[i][a] * backing[a][i] * Math.exp(-0.15 * unlike[i][a]));
            }
        }
    }

    private void weigh(float[][] backing) {
        for (int i = 0; i < picks.length; i++) {
            float[] odds = chances[i];
            float total = 0;
            for (int a = 0; a < odds.length; a++) {
                odds[a] = (float) Math.exp(PULL * backing[a][i] - STRICTNESS * (costs[i][a] - costs[i][0]));
                total += odds[a];
            }
            for (int a = 0; a < odds.length; a++) {
                odds[a] /= total;
            }
        }
    }
}
