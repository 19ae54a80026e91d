package org.pegbar.assist.inbetween.parts;

/** A placing: a pose, and what it explains of the other drawing. Costs and worths are lengths of line, in hundredths of the extent. */
final class PartPlacement {
    final PartPose pose;
    /** The other drawing's dashes that the part lies on, and how much of each it explains. */
    final int[] claims;

    final float[] worths;
    /** The other drawing's part that it mostly lies on, or -1. */
    final int met;

    /** For a part that has met none, the one that hides most of it, or -1. */
    final int cover;

    /** For each of the other drawing's parts, the length of this one's lines that it must be hiding. */
    final float[] hidden;

    final double cost;
    /** The least that it can add to the cost of an arrangement, which is when nothing else lies on its lines. */
    final double atBest;

    PartPlacement(PartPose pose, int[] claims, float[] worths, int met, int cover, float[] hidden, double cost) {
        this.hidden = hidden;
        this.cover = cover;
        this.met = met;
        this.pose = pose;
        this.claims = claims;
        this.worths = worths;
        this.cost = cost;
        double sum = cost;
        for (float worth : worths) {
            sum -= worth;
        }
        atBest = sum;
    }

    /** What it adds to the cost of an arrangement that already explains so much of each dash. */
    double costBeside(float[] explained) {
        double sum = cost;
        for (int i = 0; i < claims.length; i++) {
            float more = worths[i] - explained[claims[i]];
            sum -= more > 0 ? more : 0;
        }
        return sum;
    }

    void explain(float[] explained) {
        for (int i = 0; i < claims.length; i++) {
            explained[claims[i]] = Math.max(explained[claims[i]], worths[i]);
        }
    }
}
