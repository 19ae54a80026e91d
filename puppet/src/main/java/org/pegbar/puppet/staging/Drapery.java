package org.pegbar.puppet.staging;

import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.body.space.Ramp;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Viewpoint;
import org.pegbar.puppet.figure.Appendage;

/** Lets a cape hang when the trunk leans, and keeps one that is drawn behind the body behind a far arm too. */
final class Drapery {
    /** The share of the trunk's lean that a cape gives back. */
    private static final double DROOP = 0.65;

    private final boolean behind;

    Drapery(Puppet puppet) {
        PuppetPart hindmost = puppet.parts().getFirst();
        behind = !hindmost.bendsWith(Armature.WAIST) && hindmost.bendsWith(Appendage.Kind.TAIL.jointName(1));
    }

    /** Swings a cape out clockwise, in a curve. */
    static void billow(Blocking body, double degrees) {
        tails(body).forEach(link -> body.turn(link, hanging(body, link) * degrees));
    }

    void hang(Blocking body, Cue cue) {
        tails(body).forEach(link -> {
            if (body.armature().links().get(link).segment() == 0) {
                body.turn(
                        link,
                        -DROOP
                                * hanging(body, link)
                                * Ramp.limit(body.lean(), 70)
                                * cue.acted().upright()
                                * cue.clarity());
            }
            if (behind && body.stance().viewpoint() != Viewpoint.BACK) {
                body.setDepth(link, -1);
            }
        });
    }

    private static IntStream tails(Blocking body) {
        Armature armature = body.armature();
        return IntStream.range(0, armature.links().size())
                .filter(link -> armature.kindOf(armature.links().get(link)).equals(Optional.of(Appendage.Kind.TAIL)));
    }

    /** From 1 for a bone that is drawn hanging down, as a cape's is, to 0 for one that sticks out. */
    private static double hanging(Blocking body, int link) {
        return Ramp.of(Math.abs(body.armature().bones().get(link).degrees() - 90), 50, 20);
    }
}
