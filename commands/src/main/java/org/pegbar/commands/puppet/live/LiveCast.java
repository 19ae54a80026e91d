package org.pegbar.commands.puppet.live;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.face.FaceFollower;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.Overdub;
import org.pegbar.puppet.act.Retarget;
import org.pegbar.puppet.face.DrawnFace;

/** Turns a performer's moments into a puppet's, for as long as one puppet is seen from one side. */
final class LiveCast {
    private final Puppet drawn;
    private final Swatches colours;
    private final Optional<Retarget> retarget;
    private Puppet puppet;
    private FaceFollower follower;
    private boolean faced;

    LiveCast(Puppet drawn, Framing framing, Swatches colours) {
        this.drawn = drawn;
        this.colours = colours;
        retarget = drawn.byHand().person() ? Optional.of(new Retarget(drawn, framing)) : Optional.empty();
        puppet = drawn;
        follower = new FaceFollower(drawn);
    }

    boolean isOf(Puppet other) {
        return drawn.equals(other);
    }

    /** The puppet, with the face of a single drawing found once the player's has been seen, as it will be for the take. */
    Puppet puppet() {
        return puppet;
    }

    /** What each part of the player does to the puppet. */
    Map<TakePart, Stance> next(Acted acted, FaceAndHands seen, Acting acting) {
        if (!faced && seen.face().isPresent()) {
            faced = true;
            puppet = DrawnFace.found(drawn, colours);
            follower = new FaceFollower(puppet);
        }
        Map<TakePart, Stance> stances = new EnumMap<>(TakePart.class);
        retarget.ifPresent(body -> stances.put(TakePart.BODY, body.next(acted, acted.player(), acting)));
        for (TakePart part : faced ? Overdub.PARTS : List.of(TakePart.HANDS)) {
            stances.put(part, follower.next(part, seen, acted.player().seconds(), acting));
        }
        return stances;
    }
}
