package org.pegbar.film.puppet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.pegbar.body.pose.Take;
import org.pegbar.body.pose.TakePart;
import org.pegbar.film.Project;
import org.pegbar.film.face.FaceFollower;
import org.pegbar.film.track.OverdubTracks;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Tracks;
import org.pegbar.puppet.act.Overdub;
import org.pegbar.puppet.act.Performance;
import org.pegbar.puppet.act.Role;

/** Keeps a role's face and hands in step with its takes and its layer's tracks. */
final class Overdubs {
    private Overdubs() {}

    /** With its face and hands acted afresh. */
    static Role acted(Role role, Project project) {
        return role.withOverdubs(role.overdubs().stream()
                .map(dub -> acted(dub.part(), dub.pass(), role, project))
                .toList());
    }

    /** One part of a role, from a pass of its own or else from the body's take. */
    static Overdub acted(TakePart part, Optional<Performance> pass, Role role, Project project) {
        Performance shown = pass.or(role::performance).orElseThrow();
        Take take = project.library().cast().takes().get(shown.recording()).take();
        return new Overdub(
                part,
                pass,
                FaceFollower.act(part, take, shown, role, project.scene().rate()));
    }

    /** A part that has been given a track becomes a pass of its own, and a pass whose track has gone is given up. */
    static Role fitted(Role role, Tracks tracks) {
        List<Overdub> kept = new ArrayList<>();
        for (Overdub dub : role.overdubs()) {
            if (!tracks.get(OverdubTracks.pass(dub.part())).isEmpty()) {
                kept.add(new Overdub(dub.part(), role.performanceOf(dub.part()), dub.acted()));
            } else if (dub.pass().isEmpty()) {
                kept.add(dub);
            }
        }
        return role.withOverdubs(kept);
    }

    /** Without the tracks of passes that a role lacks. */
    static Tracks pruned(Tracks tracks, Role role) {
        Tracks pruned = tracks;
        for (TakePart part : Overdub.PARTS) {
            pruned = role.overdub(part).isPresent() ? pruned : pruned.with(OverdubTracks.pass(part), Track.NONE);
        }
        return pruned;
    }

    /** With the body's timing copied for those of some parts that go with it, so that they outlast its take. */
    static Tracks parted(Tracks tracks, Role role, Collection<TakePart> parts) {
        Tracks parted = tracks;
        for (Overdub dub : role.overdubs()) {
            if (dub.pass().isEmpty() && parts.contains(dub.part())) {
                parted = parted.with(OverdubTracks.pass(dub.part()), tracks.get(PuppetTracks.TAKE));
            }
        }
        return parted;
    }

    /** Without some parts. */
    static Role without(Role role, Predicate<Overdub> gone) {
        return role.withOverdubs(role.overdubs().stream().filter(gone.negate()).toList());
    }
}
