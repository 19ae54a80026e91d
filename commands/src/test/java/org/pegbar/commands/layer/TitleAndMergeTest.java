package org.pegbar.commands.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.row;
import static org.pegbar.commands.Scripted.run;
import static org.pegbar.commands.Scripted.withRow;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Affine;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Layer;

class TitleAndMergeTest {
    private static final String TWO = """
            new --size 40x20 --frames 6 --paper '#8fd0ee'
            layer under
            rectangle under 4,4 24,16 --fill '#e4572e' --width 0
            layer over
            rectangle over 14,2 34,12 --fill '#2f6fed' --width 0
            new-drawing over --frame 4
            rectangle over 0,8 10,18 --frame 4 --fill '#ffd166' --width 0
            """;

    private final Project titled =
            withRow(withRow(run("new --size 6x1 --frames 5"), "hill", "     #"), "title", "#     ");

    @ParameterizedTest
    @ValueSource(strings = {"set-layer title --pinned yes", "group title --name titles\nset-layer titles --pinned yes"})
    void theCameraLeavesAPinnedLayerWhereItIs(String pinning) {
        Project panned = run(titled, pinning + "\npan camera --by 1,0");

        assertThat(row(panned, 3)).isEqualTo("#..#..");
        assertThat(panned.scene().toField(panned.scene().layer("title"), 3)).contains(Affine.IDENTITY);
    }

    @Test
    void aLayerFadesInAndLaterOut() {
        Project faded =
                run(titled, "key title --frame 4 --opacity 0\nfade title in --frames 1-2\nfade title out --frames 3-");

        assertThat(IntStream.rangeClosed(1, 5)
                        .mapToObj(frame -> row(faded, frame).substring(0, 1)))
                .containsExactly(".", "#", "#", "?", ".");
        assertThatThrownBy(() -> run(titled, "fade title in --frames 2")).hasMessageContaining("at least two frames");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "set-layer over --clipped yes",
                "set-layer over --opacity 0.5\nset-layer under --opacity 0.7",
                "set-layer over --blend multiply --clipped yes",
                "pan over --by 1,0\npan under --by 0,-1",
                "pan over --by 1,0\npan under --by 1,0",
                "pan camera --by 2,0\ndepth under 1",
                "pan camera --by 2,0\nset-layer over --pinned yes",
                "fade over out --frames 1-6",
                "group over --name top\nset-layer over --name inner\nset-layer top --name over"
            })
    void aMergedLayerShowsWhatTheTwoDid(String difference) {
        Project before = run(TWO + difference);

        Project after = run(before, "merge-down over");

        assertThat(after.scene().allLayers()).extracting(Layer::name).containsExactly("under");
        for (int frame = 1; frame <= 6; frame++) {
            int[] wanted = frame(before, frame).pixels();
            int[] shown = frame(after, frame).pixels();
            assertThat(IntStream.range(0, 4 * wanted.length)
                            .map(at -> Math.abs(channel(wanted, at) - channel(shown, at)))
                            .max()
                            .orElseThrow())
                    .as("frame %d", frame)
                    .isLessThanOrEqualTo(2);
        }
    }

    @Test
    void whatWouldBeLostIsNotMerged() {
        assertThatThrownBy(() -> run(TWO + "hide under\nmerge-down over")).hasMessageContaining("'under' is hidden");
        assertThatThrownBy(() -> run(TWO + "lock under\nmerge-down over")).hasMessageContaining("'under' is locked");
        assertThatThrownBy(() -> run(TWO + "merge-down under")).hasMessageContaining("no layer under 'under'");
    }

    private static int channel(int[] pixels, int at) {
        return pixels[at / 4] >> (at % 4 * 8) & 255;
    }
}
