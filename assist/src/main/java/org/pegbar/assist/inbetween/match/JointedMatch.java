package org.pegbar.assist.inbetween.match;

import java.util.List;
import org.pegbar.assist.inbetween.parts.MatchedPartLevels;
import org.pegbar.assist.inbetween.parts.MutualPoses;
import org.pegbar.assist.inbetween.parts.PosedParts;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.inbetween.web.SideBySide;

/** Two drawings as poses of one puppet, whose parts swing freely and pass in front of each other. */
record JointedMatch(MutualPoses poses) implements Correspondence {
    @Override
    public JointedMatch hinted(List<Hint> hints) {
        return new JointedMatch(poses.hinted(hints));
    }

    @Override
    public List<PathPlan> journeys(List<Hint> hints) {
        PosedParts there = poses.there();
        PosedParts back = poses.back();
        List<MatchedPartLevels> stackings = MatchedPartLevels.of(poses);
        LineWeb first = there.parted().web();
        LineWeb last = back.parted().web();
        return SideBySide.of(
                () -> journey(first, last, there.bend(), stackings.getFirst(), hints),
                () -> journey(
                        last,
                        first,
                        back.bend(),
                        stackings.getLast(),
                        hints.stream().map(Hint::reversed).toList()));
    }

    private static PathPlan journey(LineWeb web, LineWeb goal, Bend end, MatchedPartLevels stacking, List<Hint> hints) {
        LineSnapping snapping = new LineSnapping(web, goal, hints, stacking);
        snapping.finish(end);
        return new PathPlan(web, end, snapping.fate(end));
    }
}
