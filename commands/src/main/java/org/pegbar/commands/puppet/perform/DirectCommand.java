package org.pegbar.commands.puppet.perform;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Emphasis;
import org.pegbar.body.acting.Style;
import org.pegbar.body.pose.TakePart;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.puppet.Restaging;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.Casting;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.puppet.act.Role;

@Declared(
        help =
                "Changes how a puppet performs: its take, its style, each principle's strength, its trim and its view. What is left out stays as it was.",
        examples = {
            "direct knight --style heavy --set anticipation=2",
            "direct knight --strength 0",
            "direct fox --mirror yes --roam 0"
        })
public record DirectCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "another of the project's takes", label = "NAME")
        Optional<String> take,

        @Param("its way of moving") Optional<Style> style,

        @Param(
                value = "scales every principle; 0 copies the player exactly",
                min = 0,
                max = Emphasis.STRONGEST,
                label = "S")
        Optional<Double> strength,

        @Param(value = "one principle's strength, such as overlap=1.5", label = "P=S")
        List<Emphasis> set,

        @Param("wind up before each action") Optional<Boolean> lookAhead,
        Excerpt excerpt)
        implements Restaging {
    /** Gives some parts of a puppet a take and changes nothing else. */
    public static DirectCommand ofTake(String layer, String take, Set<TakePart> parts) {
        return new DirectCommand(
                layer,
                Optional.of(take),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                Optional.empty(),
                Excerpt.of(parts));
    }

    @Override
    public Project apply(Project project) {
        Optional<Integer> number = take.map(name -> Casting.named(project, name));
        UnaryOperator<Project> body = target -> excerpt.direct(
                target,
                layer,
                role -> directed(
                        number.map(given -> Casting.given(target, role, given)).orElse(role)));
        PuppetLayer puppet = PuppetLayer.named(project, layer);
        if (number.isPresent()) {
            return excerpt.cast(puppet.change(this::directed), layer, number.get(), body);
        }
        return excerpt.passesOf(puppet.role()).isEmpty()
                ? body.apply(project)
                : excerpt.directPasses(puppet.change(this::directed), layer);
    }

    private Role directed(Role role) {
        Acting acting = role.acting()
                .withStyle(style.orElse(role.acting().style()))
                .withStrength(strength.orElse(role.acting().strength()))
                .withLookAhead(lookAhead.orElse(role.acting().lookAhead()));
        for (Emphasis emphasis : set) {
            acting = acting.with(emphasis);
        }
        return role.with(acting);
    }
}
