package org.pegbar.assist.inbetween;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.SideBySide;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.vector.MeasuredPath;

/** Two keys and their match, from which any drawing between them can be had with no more matching. Safe on any thread. */
public final class Tween {
    private final CutKey first;
    private final CutKey last;
    private final Match match;

    /** The keys must have been cut along the match's own meshes. */
    public Tween(CutKey first, CutKey last, Match match) {
        this.first = first;
        this.last = last;
        this.match = match;
    }

    /** The match must have been made from these very keys. */
    public Tween(KeyDrawing first, KeyDrawing last, Match match) {
        this(
                new CutKey(first.planes(), match.forth().mesh()),
                new CutKey(last.planes(), match.back().mesh()),
                match);
    }

    /** The drawing a share of the way from the first key to the last. */
    public InbetweenDrawing at(double share, TweenSteering steering) {
        boolean early = share <= 0.5;
        double rivalry = match.handover()
                .map(span -> Math.max(0, 0.5 - Math.abs(share - 0.5) / span))
                .orElse(0.0);
        Map<Double, List<Bend>> free = new HashMap<>();
        StackedKeys nearer = stacked(share, early, steering, free);
        return rivalry == 0
                ? new InbetweenDrawing(nearer)
                : new InbetweenDrawing(nearer, stacked(share, !early, steering, free), rivalry);
    }

    /** {@code free} keeps where each key would be by itself, for each share that it has been worked out at. */
    private StackedKeys stacked(
            double share, boolean firstLeads, TweenSteering steering, Map<Double, List<Bend>> free) {
        PosedKnots poses = posed(share, firstLeads, steering, free);
        for (PartShare part : steering.parts()) {
            new ChartedPart(part, match).graft(posed(part.share(), firstLeads, steering, free), poses);
        }
        TravellingKey one = new TravellingKey(first, match.forth(), poses.first(), firstLeads);
        TravellingKey other = new TravellingKey(last, match.back(), poses.last(), !firstLeads);
        return new StackedKeys(one, other, share, match.handover().isPresent());
    }

    private PosedKnots posed(double share, boolean firstLeads, TweenSteering steering, Map<Double, List<Bend>> free) {
        PosedKnots poses = PosedKnots.of(match, share, firstLeads, () -> free.computeIfAbsent(share, this::unattached));
        steering.swerve()
                .ifPresent(swerve ->
                        swerve.apply(poses.first().bend(), poses.last().bend(), share));
        if (steering.arc().size() > 1) {
            follow(steering.arc(), share, poses.first().bend(), poses.last().bend());
        }
        return poses;
    }

    private List<Bend> unattached(double share) {
        return SideBySide.of(() -> match.forth().at(share), () -> match.back().at(1 - share));
    }

    /** The knot at the arc's start is put on the arc, and the others go with it as far as they move as much. */
    private void follow(List<Point> drawn, double share, Bend forth, Bend back) {
        Bend rest = match.forth().mesh().rest();
        Point move = match.forth().move(rest.nearest(drawn.getFirst()));
        Point otherMove = match.forth().move(rest.nearest(drawn.getLast()));
        Point chord = drawn.getLast().minus(drawn.getFirst());
        List<Point> arc = move.distanceTo(chord) <= otherMove.plus(chord).length() ? drawn : drawn.reversed();
        int leader = rest.nearest(arc.getFirst());
        MeasuredPath course = MeasuredPath.of(arc.stream().map(Touch::of).toList());
        Point startOff = rest.at(leader).minus(arc.getFirst());
        Point endOff = rest.at(leader).plus(match.forth().move(leader)).minus(arc.getLast());
        Point nudge = course.at(share * course.length())
                .at()
                .plus(startOff.towards(endOff, share))
                .minus(forth.at(leader));
        double travelPx = match.forth().move(leader).length();
        match.forth().sway(forth, nudge, travelPx);
        match.back().sway(back, nudge, travelPx);
    }
}
