package org.pegbar.assist.colouring.vote;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.assist.colouring.match.PartSummary;

/**
 * What is thought of a whole drawing.
 *
 * @param around for each part, the share of its edge that lies against each paint
 * @param amounts how much each paint covers of what the lines enclose
 */
record Opinion(List<PartSummary> parts, List<Belief> beliefs, List<PaintShares> around, PaintShares amounts) {
    static Opinion of(List<PartSummary> parts, List<Belief> beliefs) {
        List<PaintShares> around = new ArrayList<>();
        PaintShares amounts = new PaintShares();
        for (int part = 0; part < parts.size(); part++) {
            PaintShares beside = new PaintShares();
            for (PartSummary.Border border : parts.get(part).borders()) {
                beside.add(beliefs.get(border.part()).chances(), border.share());
            }
            around.add(beside);
            amounts.add(
                    beliefs.get(part).chances(),
                    parts.get(part).outside() ? 0 : parts.get(part).share());
        }
        return new Opinion(parts, beliefs, around, amounts);
    }
}
