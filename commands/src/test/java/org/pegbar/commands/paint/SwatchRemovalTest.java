package org.pegbar.commands.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.film.Project;

class SwatchRemovalTest {
    private static final int COAT = 0xffcc2222;

    private static final String PAINTED = """
        new --size 160x120 --frames 2
        swatch coat --color '#cc2222'
        layer other
        line other 5,5 150,10
        layer art
        ellipse art 30,30 130,100 --width 3
        fill art 80,65 --color coat
        """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bones art 40,65 80,65 120,65 --name body --as doll\ndelete-layer art",
                "bones art 40,65 80,65 120,65 --name body --as doll\ndelete-layer art\nbake-puppet doll",
                "bones art 40,65 80,65 120,65 --name body --as doll\ndelete-layer art\nmerge-down doll",
                "background other --from art\ndelete-layer art",
                "mask art --from art",
                "merge-down art",
                "mesh art other\ndelete-layer art"
            })
    void whateverWasMadeOfPaintKeepsItsColourAndItsKindWhenTheSwatchGoes(String making) {
        Project before = run(PAINTED + making);

        Project after = run(before, "swatch coat --remove\nswatch newer --color '#2244cc'");

        assertThat(frame(before, 1).get(80, 65)).isEqualTo(COAT);
        assertThat(Arrays.equals(frame(after, 1).pixels(), frame(before, 1).pixels()))
                .as(
                        "the picture is the same; its middle is %08x",
                        frame(after, 1).get(80, 65))
                .isTrue();
        assertThat(kinds(after)).isEqualTo(kinds(before));
    }

    private static List<String> kinds(Project project) {
        return project.library()
                .drawings()
                .numbers()
                .mapToObj(number -> project.library()
                        .drawings()
                        .get(number)
                        .artwork()
                        .getClass()
                        .getSimpleName())
                .toList();
    }
}
