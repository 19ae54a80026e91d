package org.pegbar.commands.perform;

import java.util.List;
import java.util.Optional;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Emphasis;
import org.pegbar.body.acting.Prop;
import org.pegbar.body.acting.Style;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.act.Performance;
import org.pegbar.film.act.Role;

/** The options that say how a puppet performs. Whatever is left out stays as it was. */
public record Direction(
        @Param("its way of moving; heroic at first") Optional<Style> style,

        @Param(value = "scales every principle; 0 copies the player exactly", min = 0, max = Emphasis.STRONGEST)
        Optional<Double> strength,

        @Param(value = "one principle's strength, such as overlap=1.5", label = "P=S")
        List<Emphasis> set,

        @Param(value = "a weight in a hand, in place of that of any prop: right-hand=2kg", label = "HAND=MASS")
        List<Prop> prop,

        @Param("wind up before each action") Optional<Boolean> lookAhead,

        @Param(value = "1 for ones, 2 for twos", label = "K", min = 1, max = 12)
        Optional<Integer> on,

        Excerpt excerpt) {
    public static final Direction UNCHANGED = new Direction(
            Optional.empty(),
            Optional.empty(),
            List.of(),
            List.of(),
            Optional.empty(),
            Optional.empty(),
            Excerpt.UNCHANGED);

    Role apply(Role role, Project project) {
        Acting acting = role.acting()
                .withStyle(style.orElse(role.acting().style()))
                .withStrength(strength.orElse(role.acting().strength()))
                .withLookAhead(lookAhead.orElse(role.acting().lookAhead()));
        for (Emphasis emphasis : set) {
            acting = acting.with(emphasis);
        }
        for (Prop held : prop) {
            acting = acting.with(held);
        }
        Role directed = role.with(acting).withStep(on.orElse(role.step()));
        if (excerpt.equals(Excerpt.UNCHANGED)) {
            return directed;
        }
        Performance performance = role.performance()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the puppet has no take to trim or turn; give it one with: perform"));
        return directed.with(excerpt.apply(performance, project));
    }
}
