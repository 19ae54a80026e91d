package org.pegbar.commands.motion;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Action;
import org.pegbar.body.acting.BlendSet;
import org.pegbar.body.acting.Clip;
import org.pegbar.body.capture.Steadier;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.cel.Progress;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.motion.Hints;
import org.pegbar.io.motion.Takes;

/** The options that bring in a user's own key poses and blend sets, from takes. */
public record KeyOptions(
        @Param("a short take whose frames are the key poses of a strike")
        Optional<Path> strike,

        @Param("the same for a push or punch") Optional<Path> push,

        @Param(value = "the same for a throw", name = "throw")
        Optional<Path> toss,

        @Param("the same for a leap") Optional<Path> leap,

        @Param(
                value =
                        "when the hips, shoulders, hand or spine make their effort in those keys, such as strike:hips=0.1s",
                label = "MARKER")
        List<KeyMarker> marker,

        @Param("a blend set: a take of poses for the player, then one with the character's pose for each")
        List<Path> blend) {
    private static final int MOST_POSES = 300;

    /** The acting with these keys and blend sets. */
    public Acting addTo(Acting acting) throws FileFault {
        Map<Action, Optional<Path>> files =
                Map.of(Action.STRIKE, strike, Action.PUSH, push, Action.THROW, toss, Action.LEAP, leap);
        Acting keyed = acting;
        for (Action action : Action.values()) {
            List<Clip.Marker> markers = marker.stream()
                    .filter(one -> one.action() == action)
                    .map(KeyMarker::marker)
                    .toList();
            Optional<Path> file = Objects.requireNonNull(files.get(action));
            if (file.isPresent()) {
                keyed = keyed.with(Clip.of(action, poses(file.get()), markers));
            } else if (!markers.isEmpty()) {
                throw new Misuse("a marker for a " + action + " needs its key poses; add --" + action + " FILE");
            }
        }
        if (blend.size() % 2 != 0) {
            throw new Misuse("--blend takes two files: the player's poses, then the character's");
        }
        for (int i = 0; i < blend.size(); i += 2) {
            keyed = keyed.with(blendSet(blend.get(i), blend.get(i + 1)));
        }
        return keyed;
    }

    /** Every file that these options name. */
    public Stream<Path> files() {
        return Stream.concat(Stream.of(strike, push, toss, leap).flatMap(Optional::stream), blend.stream());
    }

    private static BlendSet blendSet(Path player, Path character) throws FileFault {
        List<Pose> from = poses(player);
        List<Pose> to = poses(character);
        if (from.size() != to.size()) {
            throw new FileFault(
                    character, "has " + to.size() + " poses for the " + from.size() + " of " + FileNames.name(player));
        }
        return new BlendSet(
                FileNames.stem(character),
                IntStream.range(0, from.size())
                        .mapToObj(i -> new BlendSet.Pair(from.get(i), to.get(i)))
                        .toList());
    }

    private static List<Pose> poses(Path file) throws FileFault {
        Take take = Takes.read(file, Hints.KEY_POSES, Progress.UNWATCHED);
        if (take.frames() > MOST_POSES) {
            throw new FileFault(file, "over the limit of " + MOST_POSES + " key poses");
        }
        return take.poses().map(new Steadier(take.capture())::next).toList();
    }
}
