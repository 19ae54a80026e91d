package org.pegbar.film.puppet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.pegbar.body.pose.TakePart;
import org.pegbar.film.Project;
import org.pegbar.film.track.OverdubTracks;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Tracks;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.Overdub;
import org.pegbar.puppet.act.Performance;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.act.StoredTake;
import org.pegbar.timing.Refusal;

/** Gives a puppet's body, face and hands a take, each on its own, and leaves the others as they are. */
public record Passes(Project project, String layer) {
    private PuppetLayer puppet() {
        return PuppetLayer.named(project, layer);
    }

    /**
     * The project with some parts of a take performed. The face and hands that came with the old body go with it if they are
     * among the parts, and passes of their own stay unless the take has something for them.
     *
     * @param body gives the body the take
     * @param trim what is shown of it, where the body is not among the parts
     */
    public Project giving(
            int recording,
            Set<TakePart> parts,
            UnaryOperator<Project> body,
            UnaryOperator<Performance> trim,
            Optional<Integer> start) {
        StoredTake take = project.library().cast().takes().get(recording);
        List<TakePart> given = Overdub.PARTS.stream()
                .filter(part -> parts.contains(part) && take.take().has(part))
                .toList();
        if (!parts.contains(TakePart.BODY)) {
            if (given.isEmpty()) {
                throw new Refusal("the take '" + take.name() + "' has no "
                        + parts.stream().sorted().map(TakePart::toString).collect(Collectors.joining(" or "))
                        + " in it");
            }
            Performance pass = trim.apply(new Performance(
                    recording, 0, take.take().lengthSeconds(), take.framing().orElse(Framing.AS_SEEN)));
            return dubbed(given, Optional.of(pass), start.orElse(take.frame()));
        }
        PuppetLayer old = puppet();
        List<TakePart> others =
                Overdub.PARTS.stream().filter(part -> !parts.contains(part)).toList();
        PuppetLayer parted = PuppetLayer.named(
                old.withTracks(Overdubs.parted(old.layer().peg().tracks(), old.role(), others)), layer);
        Project cleared = parted.change(
                role -> Overdubs.without(role, dub -> dub.pass().isEmpty() || given.contains(dub.part())));
        return new Passes(body.apply(cleared), layer).dubbed(given, Optional.empty(), 1);
    }

    private Project dubbed(List<TakePart> parts, Optional<Performance> pass, int frame) {
        Role role = puppet().role();
        Tracks tracks = puppet().layer().peg().tracks();
        List<Overdub> all = new ArrayList<>(
                Overdubs.without(role, dub -> parts.contains(dub.part())).overdubs());
        for (TakePart part : parts) {
            Overdub dub = Overdubs.acted(part, pass, role, project);
            all.add(dub);
            tracks = tracks.with(
                    OverdubTracks.pass(part), pass.isPresent() ? TakeTiming.from(frame, dub.acted()) : Track.NONE);
        }
        all.sort(Comparator.comparing(Overdub::part));
        return puppet().with(role.withOverdubs(all), tracks);
    }

    /** The project with some parts acted by no take. The others stay. */
    public Project without(Set<TakePart> parts) {
        Role role = puppet().role();
        Tracks tracks = puppet().layer().peg().tracks();
        return puppet().with(
                        Overdubs.without(role, dub -> parts.contains(dub.part())),
                        parts.contains(TakePart.BODY)
                                ? Overdubs.parted(tracks, role, Overdub.PARTS).with(PuppetTracks.TAKE, Track.NONE)
                                : tracks);
    }
}
