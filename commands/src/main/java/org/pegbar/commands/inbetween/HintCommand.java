package org.pegbar.commands.inbetween;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.library.Inbetween;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help = "Says that places in one key are places in the next, where the in-betweens have matched them wrongly.",
        examples = {"hint arm 210,80:330,95 --frame 3", "hint arm --frame 3 --replace"})
public record HintCommand(
        @Param(value = "the layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(
                value = "places in the key before, each with the same place in the key after",
                label = "X,Y:X,Y",
                positional = true,
                optional = true)
        List<Hint> hints,

        @Param(value = "a frame between the keys", fallback = "1", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame,

        @Param("drop the hints that were there") boolean replace,

        @Param("take these hints away, whether they are in force or set aside")
        boolean drop)
        implements Edit {
    /** A hint may be named by its places in whole pixels. */
    private static final double SAME_PLACE_PX = 1;

    /** Adds hints, or puts them in place of those that were there. */
    public HintCommand(String layer, List<Hint> hints, int frame, boolean replace) {
        this(layer, hints, frame, replace, false);
    }

    @Override
    public Project apply(Project project) {
        if (replace && drop) {
            throw new Refusal("give --replace or --drop, not both");
        }
        return Gaps.steer(project, layer, frame, (gap, leg) -> {
            List<Hint> given = Gaps.onLayer(project, layer, gap, frame, hints);
            return replace ? leg.withHints(given, List.of()) : drop ? without(leg, given) : with(leg, given);
        });
    }

    private static Inbetween.Leg with(Inbetween.Leg leg, List<Hint> given) {
        return leg.withHints(
                Stream.concat(leg.hints().stream(), given.stream()).toList(),
                leg.aside().stream()
                        .filter(aside -> given.stream().noneMatch(aside::isReplacedBy))
                        .toList());
    }

    private static Inbetween.Leg without(Inbetween.Leg leg, List<Hint> given) {
        Predicate<Hint> kept = hint -> given.stream()
                .noneMatch(named -> named.from().distanceTo(hint.from()) <= SAME_PLACE_PX
                        && named.to().distanceTo(hint.to()) <= SAME_PLACE_PX);
        Inbetween.Leg fewer = leg.withHints(
                leg.hints().stream().filter(kept).toList(),
                leg.aside().stream().filter(aside -> kept.test(aside.hint())).toList());
        if (fewer.equals(leg)) {
            throw new Refusal("there is no such hint there to drop");
        }
        return fewer;
    }
}
