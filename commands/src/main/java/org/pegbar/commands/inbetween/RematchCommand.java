package org.pegbar.commands.inbetween;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.NeighbouringKeys;
import org.pegbar.film.inbetween.StoredMatches;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.LegMatch;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.Strip;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Matches the keys of live in-betweens afresh. The project stores each match, so in-betweens stay as they are under a later Pegbar until this is run.",
        examples = {"rematch", "rematch arm --frames 1-13"})
public record RematchCommand(
        @Param(
                value = "the layers or groups; all that are not locked unless given",
                label = "LAYER",
                positional = true,
                optional = true,
                role = Param.Role.LAYER)
        List<String> layers,

        @Param(value = "frames that show the in-betweens; each is matched again from key to key", fallback = "1-")
        Frames frames)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) {
        List<Inbetween.Leg> legs = chosen(project.scene())
                .flatMapToInt(layer -> drawings(layer.column()))
                .mapToObj(number -> project.library().drawings().get(number).artwork())
                .flatMap(
                        artwork -> artwork instanceof Inbetween inbetween ? Stream.of(inbetween.leg()) : Stream.empty())
                .distinct()
                .toList();
        if (legs.isEmpty()) {
            throw new Refusal("there are no live in-betweens there to match again");
        }
        Project fresh = StoredMatches.replaced(project, matches(legs, project, context));
        Map<Inbetween.Leg, Optional<Momentum>> momenta = new HashMap<>();
        chosen(project.scene())
                .filter(layer -> layer.content() instanceof Column)
                .forEach(layer -> momenta.putAll(Gaps.momenta(fresh, layer.name(), legs::contains, context)));
        Map<Inbetween.Leg, LegMatch> matches = matches(
                legs.stream()
                        .map(leg -> leg.withMomentum(momenta.getOrDefault(leg, leg.momentum())))
                        .toList(),
                project,
                context);
        return latest -> StoredMatches.replaced(NeighbouringKeys.given(latest, momenta), matches);
    }

    private static Map<Inbetween.Leg, LegMatch> matches(List<Inbetween.Leg> legs, Project project, Context context) {
        Map<Inbetween.Leg, LegMatch> matches = new HashMap<>();
        for (Inbetween.Leg leg : legs) {
            context.progress().reached(matches.size(), legs.size());
            matches.put(leg, leg.freshMatch(project.library()));
        }
        return matches;
    }

    private Stream<Layer> chosen(Scene scene) {
        if (layers.isEmpty()) {
            return scene.layers().stream()
                    .flatMap(Layer::leaves)
                    .filter(layer -> scene.lineage(layer).noneMatch(held -> held.is(Look.Trait.LOCKED)));
        }
        List<Layer> named =
                layers.stream().map(scene::layer).flatMap(Layer::leaves).toList();
        named.forEach(scene::requireUnlocked);
        return named.stream();
    }

    private IntStream drawings(Column column) {
        return frames.openEnded() && frames.first() > column.length()
                ? IntStream.empty()
                : Strip.of(column, frames.openEnded() ? new Frames(frames.first(), column.length()) : frames)
                        .drawings();
    }
}
