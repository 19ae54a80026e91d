package org.pegbar.puppet.act;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Emphasis;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.augment.Augmenter;
import org.pegbar.body.pose.Take;
import org.pegbar.body.space.Ramp;
import org.pegbar.cel.tile.Plane;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Facing;
import org.pegbar.puppet.Posing;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.timing.FrameRate;

/**
 * Works out what acting adds to movement that is keyed by hand. A person's is played by an {@link Understudy}, and goes
 * through the same stages and staging as a take. What they would do to each pose if it were held is then taken away again,
 * so the movement is acted while the poses stay the animator's.
 */
final class KeyActor {
    private static final double EASE_IN_SECONDS = 0.12;
    private static final double EASE_OUT_SECONDS = 0.5;

    /** The most that is added to each bone of the trunk, which staging would otherwise keep from lying flat. */
    private static final double WIDEST_LEAN_DEGREES = 20;

    private final Puppet puppet;
    private final Armature armature;
    private final Posing posing;
    private final FrameRate rate;
    private final boolean upright;
    private final CartoonFilter filter;

    /** The puppet with one view and no props, so that it neither turns nor strikes the ground, and still carrying their weight. */
    private final Role rehearsal;

    KeyActor(Puppet puppet, Acting acting, FrameRate rate) {
        this.puppet = puppet;
        this.rate = rate;
        armature = new Armature(puppet);
        posing = new Posing(puppet);
        upright = puppet.byHand().person() && !puppet.figure().onAllFours();
        filter = new CartoonFilter(puppet, joint -> !upright || puppet.byHand().isDrawn(joint), acting, rate);
        List<PuppetPart> body =
                puppet.parts().stream().filter(part -> !part.isProp()).toList();
        // The animator has chosen and staged the poses, and a recording can be read ahead.
        rehearsal = Role.of(new Puppet(puppet.figure(), Facing.FRONT, body, Plane.EMPTY))
                .with(acting.with(new Emphasis(Principle.POSES, 0))
                        .with(new Emphasis(Principle.STAGING, 0))
                        .withHoldSeconds(0)
                        .withLookAhead(true));
    }

    /** What is added to each of some stances in turn. It is nothing on the first and the last. */
    List<Stance> added(List<Stance> keyed) {
        List<Stance> drawn = filter.added(keyed);
        List<Stance> person = upright ? performed(keyed) : Collections.nCopies(keyed.size(), Stance.REST);
        return IntStream.range(0, keyed.size())
                .mapToObj(frame -> Stance.REST.towards(
                        person.get(frame).plus(drawn.get(frame)),
                        Ramp.of(rate.seconds(frame), 0, EASE_IN_SECONDS)
                                * Ramp.of(rate.seconds(keyed.size() - 1 - frame), 0, EASE_OUT_SECONDS)))
                .toList();
    }

    private List<Stance> performed(List<Stance> keyed) {
        Take take = new Understudy(puppet).take(keyed, rate);
        List<Stance> moving = perform(take);
        List<Stance> added = new ArrayList<>();
        Stance held = Stance.REST;
        for (int frame = 0; frame < keyed.size(); frame++) {
            if (frame == 0 || !keyed.get(frame).equals(keyed.get(frame - 1))) {
                held = perform(Take.of(take.capture(), List.of(take.pose(frame))))
                        .getFirst();
            }
            added.add(difference(keyed.get(frame), moving.get(frame), held));
        }
        return added;
    }

    private List<Stance> perform(Take take) {
        return rehearsal.follow(Augmenter.act(take, rehearsal.acting()), Framing.AS_SEEN);
    }

    /** The legs give only how far the hips sink. They are bent afresh, so that the feet stay where they are keyed. */
    private Stance difference(Stance keyed, Stance moving, Stance held) {
        Stance acted = keyed;
        for (Armature.Link link : armature.links()) {
            if (armature.kindOf(link).filter(Appendage.Kind::isLeg).isEmpty()) {
                double degrees = Math.IEEEremainder(
                        moving.bend(link.name()).degrees()
                                - held.bend(link.name()).degrees(),
                        360);
                if (link.limb() != Armature.NONE && link.segment() == 1 && !armature.isLoose(link)) {
                    // An elbow that is keyed through a flat fold changes sides at a jump, which must not show.
                    degrees *= Ramp.of(fold(keyed, link), 160, 100);
                }
                acted = acted.turned(
                        link.name(), link.bone().trunk() ? Ramp.limit(degrees, WIDEST_LEAN_DEGREES) : degrees);
            }
        }
        double sunk = Math.max(0, hipsHeight(held) - hipsHeight(moving)) * Ramp.of(keyed.lift(), 0.03, 0);
        Stance added = posing.planted(acted, keyed, sunk)
                .minus(keyed)
                .scaled(1, moving.stretch() / held.stretch() / keyed.stretch());
        // A player who lies down or turns head over heels seems to turn round, which the keys do not.
        double tilt = Math.abs(Math.IEEEremainder(keyed.bend(Armature.WAIST).degrees(), 360));
        return Stance.REST.towards(
                new Stance(0, 0, 1, added.stretch(), added.bends(), Map.of()), Ramp.of(tilt, 80, 55));
    }

    private double fold(Stance stance, Armature.Link link) {
        return Math.abs(Math.IEEEremainder(
                armature.drawnFold(link) + stance.bend(link.name()).degrees(), 360));
    }

    private double hipsHeight(Stance stance) {
        return -armature.place(new Stance(0, 0, 1, 1, stance.bends(), Map.of()))
                .start(0)
                .y();
    }
}
