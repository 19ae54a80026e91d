package org.pegbar.film.face;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.face.FaceActor;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Fingers;
import org.pegbar.body.pose.Side;
import org.pegbar.body.pose.Take;
import org.pegbar.body.pose.TakePart;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetFace;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.ActedTake;
import org.pegbar.puppet.act.Performance;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.feature.FacePart;
import org.pegbar.puppet.feature.NameWords;
import org.pegbar.timing.FrameRate;

/** Turns a player's face and hands, as they come, into what a puppet's do. It uses only the past, so it serves live acting too. */
public final class FaceFollower {
    private static final Predicate<String> HAND = new NameWords("hand|fist|glove|paw");

    private final FaceActor actor = new FaceActor();
    private final Map<String, PartSwapper<Face>> features = new HashMap<>();
    private final Map<Side, Map<String, PartSwapper<Optional<Fingers>>>> hands = new EnumMap<>(Side.class);

    public FaceFollower(Puppet puppet) {
        PuppetFace face = new PuppetFace(puppet.parts());
        for (PuppetPart part : puppet.parts()) {
            Optional<FacePart> kind = FacePart.of(part.name());
            if (kind.equals(Optional.of(FacePart.MOUTH))) {
                features.put(part.name(), new MouthSwapper(part));
            } else if (kind.isPresent()) {
                features.put(part.name(), new LookSwapper(part, kind.get() == FacePart.EYES, face.sideOf(part)));
            } else if (HAND.test(part.name()) && part.variants().size() > 1) {
                hands.computeIfAbsent(sideOf(part, puppet), _ -> new HashMap<>())
                        .put(part.name(), new HandSwapper(part));
            }
        }
    }

    /** That of the arm that carries it, or else of the body that it is drawn on. */
    private static Side sideOf(PuppetPart hand, Puppet puppet) {
        String joint = String.join(" ", hand.joints());
        boolean left = joint.startsWith("left")
                || (!joint.startsWith("right")
                        && hand.bounds().centre().x() > puppet.bounds().centre().x());
        return left ? Side.LEFT : Side.RIGHT;
    }

    /** A stance at rest, but for what one part of the player does to it. Times must rise for each part. */
    public Stance next(TakePart part, FaceAndHands seen, double seconds, Acting acting) {
        Map<String, String> swaps = new HashMap<>();
        if (part == TakePart.HANDS) {
            hands.forEach((side, parts) -> choose(parts, seen.hand(side), seconds, swaps));
            return Stance.REST.withVariants(swaps);
        }
        Face face = actor.next(seen.face(), seconds, acting);
        choose(features, face, seconds, swaps);
        return Stance.REST.withVariants(swaps).withFace(Optional.of(face));
    }

    private static <T> void choose(
            Map<String, PartSwapper<T>> parts, T acted, double seconds, Map<String, String> swaps) {
        parts.forEach((name, swapper) -> swapper.next(acted, seconds).ifPresent(drawing -> swaps.put(name, drawing)));
    }

    /** One part of a take on each frame of a performance. The take is acted from its start, so a trim changes no movement. */
    public static ActedTake act(TakePart part, Take take, Performance shown, Role role, FrameRate rate) {
        FaceFollower follower = new FaceFollower(role.puppet());
        List<Stance> stances = new ArrayList<>();
        Stance latest = Stance.REST;
        int fed = 0;
        for (int index = 0, count = shown.frames(rate); index < count; index++) {
            // Up to half a frame ahead, which gives the nearest picture and not the one before.
            double until = shown.fromSeconds() + rate.seconds(index) + rate.seconds(1) / 2;
            for (; fed < take.frames() && take.seconds()[fed] < until; fed++) {
                latest = follower.next(
                        part, shown.framing().show(take.faceAndHands(fed)), take.seconds()[fed], role.acting());
            }
            stances.add(latest);
        }
        return ActedTake.of(stances, shown.fromSeconds(), rate.seconds(1));
    }
}
