package org.pegbar.assist.colouring.match;

import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.fill.Trace;
import org.pegbar.cel.Point;

/**
 * What is remembered of one area of a drawing once its pixels are gone.
 *
 * @param area its number among the drawing's areas
 * @param share its size, as a share of the square of the subject's
 * @param middle a place inside it, from the window's corner
 * @param outside whether it is the paper around the figure
 * @param speck whether it is too small to trouble the painter with
 * @param traits some measures of its shape and its edge
 * @param looks the mean description of its landmarks
 * @param acrossGaps the enclosed parts that only a closed gap parts it from
 */
public record PartSummary(
        int area,
        float share,
        Point middle,
        boolean outside,
        boolean speck,
        float[] traits,
        float[] looks,
        List<Border> borders,
        int[] acrossGaps) {
    /** The first traits measure its size and shape. */
    static final int SHAPE_TRAITS = 4;

    /** The shares of a part's edge that lie against another part, across ordinary lines and across trace lines. */
    public record Border(int part, float inked, float traced) {
        public float share() {
            return inked + traced;
        }
    }

    /** How unlike two parts look. */
    public float unlike(PartSummary other) {
        float sum = 0;
        for (int i = 0; i < looks.length; i++) {
            sum += (looks[i] - other.looks[i]) * (looks[i] - other.looks[i]);
        }
        return sum;
    }

    /** A drawing's parts, largest first. */
    static List<PartSummary> allOf(MeasuredDrawing drawing) {
        int count = drawing.parts.size();
        float[][] looks = new float[count][drawing.looks.length];
        float[][] traced = new float[count][count];
        for (int i = 0; i < drawing.landmarks.size(); i++) {
            EdgeSample mark = drawing.landmarks.get(i);
            float share = (float) (mark.lengthPx() / drawing.edgesPx[mark.part()]);
            for (int trait = 0; trait < drawing.looks.length; trait++) {
                looks[mark.part()][trait] += share * drawing.looks[trait][i];
            }
            if (mark.trace() != Trace.NONE && mark.behind() != MeasuredDrawing.NO_PART) {
                traced[mark.part()][mark.behind()] += share;
            }
        }
        return IntStream.range(0, count)
                .mapToObj(part -> of(drawing, part, looks[part], traced[part]))
                .toList();
    }

    private static PartSummary of(MeasuredDrawing drawing, int part, float[] looks, float[] traced) {
        MeasuredArea area = drawing.parts.get(part);
        double span = drawing.spanPx;
        float share = (float) (area.size() / (span * span));
        EdgeShares edges = drawing.edges;
        float[] traits = {
            (float) Math.log(share + 1e-4),
            (float) Math.log(area.lengthPx() / span + 0.004),
            (float) Math.log(area.breadthPx() / span + 0.004),
            (float) Math.log((area.size() + 1) / (area.lengthPx() * area.breadthPx() + 0.1)),
            (float) Math.sqrt(edges.red()[part]),
            (float) Math.sqrt(edges.traced()[part]),
            (float) edges.exposed()[part],
            (float) edges.dented()[part],
            (float) Math.sqrt(edges.loose()[part]),
            area.outside() ? 1 : 0,
            area.atEdge() ? 1 : 0
        };
        List<Border> borders = IntStream.range(0, traced.length)
                .filter(other -> other != part && drawing.borders[part][other] > 0)
                .mapToObj(other -> new Border(other, drawing.borders[part][other] - traced[other], traced[other]))
                .toList();
        boolean speck = area.size() <= 4 * Math.pow(drawing.areas.lines().weightPx(), 2);
        return new PartSummary(
                area.area(),
                share,
                area.middle(),
                area.outside(),
                speck,
                traits,
                looks,
                borders,
                drawing.acrossGaps[part]);
    }
}
