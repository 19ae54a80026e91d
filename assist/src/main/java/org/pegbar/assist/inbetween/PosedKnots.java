package org.pegbar.assist.inbetween;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.pegbar.assist.inbetween.paths.KnotPaths;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.assist.inbetween.web.Bend;

/** Where the knots of both keys lie at one moment, and how much of its own way each has gone. */
record PosedKnots(Side first, Side last) {
    record Side(Bend bend, double[] gone) {
        Side(Bend bend, double gone) {
            this(bend, new double[bend.size()]);
            Arrays.fill(this.gone, gone);
        }
    }

    /** One key leads the way, and the other keeps to its lines. */
    static PosedKnots of(Match match, double share, boolean firstLeads, Supplier<List<Bend>> free) {
        KnotPaths leading = firstLeads ? match.forth() : match.back();
        KnotPaths following = firstLeads ? match.back() : match.forth();
        double gone = firstLeads ? share : 1 - share;
        Bend near;
        Bend far;
        if (match.handover().isEmpty()) {
            near = leading.at(gone);
            far = following.beside(1 - gone, leading, near);
        } else {
            List<Bend> both = firstLeads ? free.get() : free.get().reversed();
            near = leading.meeting(both.getFirst(), following, both.getLast(), gone);
            far = following.joining(both.getLast(), leading, near);
        }
        Side leader = new Side(near, gone);
        Side follower = new Side(far, 1 - gone);
        return firstLeads ? new PosedKnots(leader, follower) : new PosedKnots(follower, leader);
    }
}
