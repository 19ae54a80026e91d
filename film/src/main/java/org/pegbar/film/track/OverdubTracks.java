package org.pegbar.film.track;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.pose.TakePart;
import org.pegbar.body.space.Ramp;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetFace;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.Overdub;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.feature.FacePart;

/** Lays a puppet's acted face and hands over its body. Swaps that are keyed, as a voice's are, come before the player's. */
public record OverdubTracks(Tracks tracks) {
    /** Keys keep a part for this many frames around each swap, so the player has no say in a pause between words. */
    private static final int KEYED_FRAMES = 12;

    /** Outside its own pass, a face eases to neutral in this many frames. */
    private static final int EASING_FRAMES = 8;

    /** The property that says how many seconds into its own pass a part is. */
    public static String pass(TakePart part) {
        return part == TakePart.BODY ? PuppetTracks.TAKE : PuppetTracks.TAKE + "-" + part;
    }

    /** Whether a property is the time in a take. */
    public static boolean isPass(String property) {
        return TakePart.ALL.stream().map(OverdubTracks::pass).anyMatch(property::equals);
    }

    /** A stance with what the player's face and hands add to it on a frame. */
    Stance over(Stance body, Role role, int frame) {
        Stance stance = body;
        for (Overdub dub : role.overdubs()) {
            Track time = tracks.get(dub.pass().isPresent() ? pass(dub.part()) : PuppetTracks.TAKE);
            if (!time.isEmpty()) {
                Stance acted = dub.acted().at(PuppetTracks.secondsOn(time, frame, role.step()));
                int outside = dub.pass().isEmpty()
                        ? 0
                        : Math.max(time.keys().getFirst().frame() - frame, frame - time.lastFrame());
                stance = laid(
                        stance,
                        outside > 0 ? eased(acted, outside) : acted,
                        role.puppet(),
                        part -> isKeyed(part, body, frame));
            }
        }
        return stance;
    }

    /**
     * The stance on a frame while some parts are acted live. Keyed swaps and adjustments show unless the body is among those.
     *
     * @param swaps drawings that are chosen by hand or by a voice, which come before all others
     */
    public Stance live(Role role, int frame, Map<TakePart, Stance> live, Map<String, String> swaps) {
        Stance body = live.get(TakePart.BODY);
        Tracks heeded =
                body == null ? tracks : tracks.changeAll((property, track) -> isPass(property) ? track : Track.NONE);
        OverdubTracks others = new OverdubTracks(heeded);
        Stance keyed = (body == null ? new PuppetTracks(tracks).bare(role, frame) : body).swapping(swaps);
        Stance stance = others.over(
                keyed,
                role.withOverdubs(role.overdubs().stream()
                        .filter(dub -> !live.containsKey(dub.part()))
                        .toList()),
                frame);
        for (TakePart part : Overdub.PARTS) {
            stance = laid(
                    stance,
                    live.getOrDefault(part, Stance.REST),
                    role.puppet(),
                    drawn -> swaps.containsKey(drawn.name()) || others.isKeyed(drawn, keyed, frame));
        }
        return new RigTracks(heeded).over(stance, role, frame);
    }

    /** A stance with an acted face or hands on it, except in the parts that something else has charge of. */
    private static Stance laid(Stance body, Stance acted, Puppet puppet, Predicate<PuppetPart> taken) {
        Map<String, String> swaps = new HashMap<>(acted.variants());
        Optional<Face> face = acted.face();
        for (PuppetPart part : puppet.parts()) {
            if (taken.test(part)) {
                swaps.remove(part.name());
                face = FacePart.MOUTH.test(part.name())
                        ? face.map(seen -> seen.with(FaceMove.MOUTH_OPEN, 0).with(FaceMove.PUCKER, 0))
                        : face;
            }
        }
        return face.isEmpty()
                ? body.swapping(swaps)
                : PuppetFace.carrying(body.swapping(swaps).withFace(face), puppet);
    }

    private static Stance eased(Stance acted, int frames) {
        double share = Ramp.of(frames, EASING_FRAMES, 0);
        return Stance.REST.withFace(acted.face().map(face -> Face.of(move -> share * face.get(move))));
    }

    private boolean isKeyed(PuppetPart part, Stance keyed, int frame) {
        Track swaps = tracks.get(PuppetTracks.swap(part.name()));
        String first = part.variants().getFirst().name();
        return !keyed.variants().getOrDefault(part.name(), first).equals(first)
                || swaps.indexOn(frame + KEYED_FRAMES) > Math.max(0, swaps.indexOn(frame - KEYED_FRAMES));
    }
}
