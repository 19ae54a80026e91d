package org.pegbar.commands.puppet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import org.junit.jupiter.api.Test;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.Costume;
import org.pegbar.timing.Refusal;

class RecolorPuppetTest {
    private static final int TEAL = 0xff1fa99a;
    private static final int PLUM = 0xff803070;
    private static final String DYE = "recolor-puppet fox --from '#1fa99a' --color '#803070'";
    private static final Project FILM = run("""
            new --size 160x160 --frames 1
            puppet fox
            pose fox --frame 1 --view side
            new --size 160x160 --frames 1
            puppet fox --layer twin
            new --size 160x160 --frames 1
            puppet fox --height 120
            """);

    @Test
    void aNewColourReachesEveryViewAndSceneOfTheCharacterButNotItsTwin() {
        Project dyed = run(FILM, DYE);

        assertThat(frame(dyed, 1).pixels()).contains(PLUM).doesNotContain(TEAL);
        assertThat(frame(dyed, 2).pixels()).isEqualTo(frame(FILM, 2).pixels());
        assertThat(frame(dyed, 3).pixels()).contains(PLUM).doesNotContain(TEAL);
    }

    @Test
    void aClickBesideALineTakesAFlatColour() {
        Project project = run(
                "new --size 200x200\nlayer doll\nellipse doll 70,20 130,180 --fill '#1fa99a' --width 2\nrig doll --as fox");

        assertThat(Costume.colourAt(project, "fox", 1, new Point(71, 100)).pixel())
                .isEqualTo(TEAL);
        assertThatThrownBy(() -> Costume.colourAt(project, "fox", 1, new Point(5, 5)))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void oneSceneCanBeChangedAlone() {
        Project dyed = run(FILM, DYE + " --this-scene");

        assertThat(frame(dyed, 1).pixels()).contains(TEAL);
        assertThat(frame(dyed, 3).pixels()).contains(PLUM);
    }

    @Test
    void aCostumePaintedWithASwatchFollowsIt() {
        Project dyed = run(FILM, """
                swatch jumper --color '#cc0000'
                recolor-puppet fox --from '#1fa99a' --color jumper
                swatch jumper --color '#803070'
                """);

        assertThat(frame(dyed, 1).pixels()).contains(PLUM).doesNotContain(0xffcc0000);
    }

    @Test
    void aMissingColourOrALockInAnotherSceneIsRefused() {
        assertThatThrownBy(() -> run(FILM, "recolor-puppet fox --from '#00ff00' --color black"))
                .hasMessageContaining("has no #00ff00");
        assertThatThrownBy(() -> run(FILM, "scene 1\nlock fox\nscene 3\n" + DYE))
                .hasMessageContaining("locked");
    }
}
