package org.pegbar.assist.colouring.match;

/** Where each part's landmarks went in another drawing. Each table gives shares of the part's edge, by the other's part. */
final class LandmarkVotes {
    final float[][] plain;

    /** Counted by how far each landmark can be trusted. */
    final float[][] trusted;

    /** The votes of the landmarks across the line from the part, which find it even where its own side has changed. */
    final float[][] opposite;

    /** For each part, the mean trust of its landmarks. */
    final float[] trust;

    LandmarkVotes(MeasuredDrawing from, MeasuredDrawing to, LandmarkMotion motion) {
        trust = new float[from.parts.size()];
        plain = new float[from.parts.size()][to.parts.size()];
        trusted = new float[from.parts.size()][to.parts.size()];
        opposite = new float[from.parts.size()][to.parts.size()];
        for (int i = 0; i < from.landmarks.size(); i++) {
            EdgeSample mark = from.landmarks.get(i);
            for (int pick = 0; pick < motion.picks[i].length; pick++) {
                EdgeSample other = to.landmarks.get(motion.picks[i][pick]);
                double length = motion.chances[i][pick] * mark.lengthPx();
                float share = (float) (length / from.edgesPx[mark.part()]);
                plain[mark.part()][other.part()] += share;
                trust[mark.part()] += share * motion.trust[i];
                trusted[mark.part()][other.part()] += share * motion.trust[i];
                if (mark.behind() != MeasuredDrawing.NO_PART && other.behind() != MeasuredDrawing.NO_PART) {
                    opposite[mark.behind()][other.behind()] +=
                            (float) (length / Math.max(mark.lengthPx(), from.edgesPx[mark.behind()]));
                }
            }
        }
    }
}
