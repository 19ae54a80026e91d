package org.pegbar.commands.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.commands.Scripted.run;

import org.junit.jupiter.api.Test;
import org.pegbar.film.Project;
import org.pegbar.film.spacing.Carried;

class CarriedTest {
    @Test
    void aPegCarriesTheLayersOfThePegsThatHangOnIt() {
        Project project = run("""
                new --size 300x300
                layer ball
                ellipse ball 80,40 120,80 --fill black
                add-peg arm --carry ball
                add-peg crane --carry arm
                """);
        assertThat(Carried.find(project, "crane", 1).map(Carried::onField))
                .contains(Carried.on(project, "ball", 1).onField());
    }
}
