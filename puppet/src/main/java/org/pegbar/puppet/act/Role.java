package org.pegbar.puppet.act;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Prop;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.pose.Take;
import org.pegbar.body.pose.TakePart;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.staging.Turning;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Refusal;

/**
 * A puppet with its direction. How it moves from frame to frame is in the tracks of the layer that shows it.
 *
 * @param performance the take that it performs, if any
 * @param acted what that performance came to
 * @param step 2 to expose it on twos, and so on
 * @param actedKeys what acting adds to the pose keys of each layer that shows it, if it acts its keys
 * @param overdubs its face and hands, if those are acted
 */
public record Role(
        Puppet puppet,
        Acting acting,
        Optional<Performance> performance,
        Optional<ActedTake> acted,
        int step,
        List<ActedKeys> actedKeys,
        List<Overdub> overdubs) {
    /** How long before a fast move the puppet starts to wind up, when the acting looks ahead. */
    private static final double WIND_UP_SECONDS = 0.35;

    public Role {
        overdubs = List.copyOf(overdubs);
        actedKeys = List.copyOf(actedKeys);
        if (step < 1) {
            throw new Refusal("a puppet is exposed on ones, twos or more, not on " + step);
        }
    }

    /** With no keys acted yet. */
    public Role(Puppet puppet, Acting acting, Optional<Performance> performance, Optional<ActedTake> acted, int step) {
        this(puppet, acting, performance, acted, step, List.of(), List.of());
    }

    /** A puppet that stands as it is drawn. */
    public static Role of(Puppet puppet) {
        return new Role(puppet, Acting.DEFAULT, Optional.empty(), Optional.empty(), 1);
    }

    /** Its acting, with the weight of what the puppet holds wherever the acting names none. */
    public Acting laden() {
        Acting laden = acting;
        for (Prop prop : puppet.props()) {
            laden = acting.props().stream().anyMatch(given -> given.hand() == prop.hand()) ? laden : laden.with(prop);
        }
        return laden;
    }

    /** The puppet's stance for each of some acted frames in turn. */
    public List<Stance> follow(List<Acted> frames, Framing framing) {
        Retarget retarget = new Retarget(
                puppet,
                framing,
                Turning.rehearsed(
                        puppet,
                        frames.stream()
                                .filter(frame -> frame.player().present())
                                .map(Acted::result)
                                .toList()));
        List<Stance> stances = new ArrayList<>();
        Acting laden = laden();
        int ahead = 0;
        for (Acted frame : frames) {
            double until = frame.player().seconds() + (laden.lookAhead() ? WIND_UP_SECONDS : 0);
            while (ahead < frames.size() - 1 && frames.get(ahead).player().seconds() < until) {
                ahead++;
            }
            stances.add(
                    retarget.next(frame, laden.lookAhead() ? frames.get(ahead).player() : frame.player(), laden));
        }
        return stances;
    }

    /** With its take acted afresh, at a rate. */
    public Role actedFrom(Take take, FrameRate rate) {
        return new Role(
                puppet.creasing(),
                acting,
                performance,
                performance.map(shown -> ActedTake.of(
                        follow(shown.act(take, laden(), rate), shown.framing()), shown.fromSeconds(), rate.seconds(1))),
                step,
                List.of(),
                overdubs);
    }

    /** Whether its take must be acted again, now that it has been changed from another role. */
    public boolean actsOtherwiseThan(Role old) {
        return performance.isPresent()
                && !(acted.isPresent()
                        && performance.equals(old.performance)
                        && laden().equals(old.laden())
                        && puppet.equals(old.puppet));
    }

    public Role with(Puppet changed) {
        return new Role(changed, acting, performance, acted, step, List.of(), overdubs);
    }

    public Role with(Acting changed) {
        return new Role(puppet, changed, performance, acted, step, List.of(), overdubs);
    }

    public Role with(Performance changed) {
        return new Role(puppet, acting, Optional.of(changed), acted, step, List.of(), overdubs);
    }

    /** Without its take, and so without the face and hands that came with that. */
    public Role withoutTake() {
        return new Role(
                puppet,
                acting,
                Optional.empty(),
                Optional.empty(),
                step,
                actedKeys,
                overdubs.stream().filter(dub -> dub.pass().isPresent()).toList());
    }

    public Optional<Overdub> overdub(TakePart part) {
        return overdubs.stream().filter(dub -> dub.part() == part).findFirst();
    }

    /** The take that moves a part of it. */
    public Optional<Performance> performanceOf(TakePart part) {
        return part == TakePart.BODY
                ? performance
                : overdub(part).flatMap(dub -> dub.pass().or(() -> performance));
    }

    public Role withOverdubs(List<Overdub> changed) {
        return new Role(puppet, acting, performance, acted, step, actedKeys, changed);
    }

    public Role withStep(int changed) {
        return new Role(puppet, acting, performance, acted, changed, actedKeys, overdubs);
    }

    public Role withActedKeys(List<ActedKeys> changed) {
        return new Role(puppet, acting, performance, acted, step, changed, overdubs);
    }

    /** How long it goes on moving after its last key. */
    public int settlingFrames(FrameRate rate) {
        return puppet.byHand().swingingFrames() + (puppet.byHand().actsKeys() ? ActedKeys.settlingFrames(rate) : 0);
    }
}
