package org.pegbar.puppet.assembly;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.tile.Cel;

class PartNameTest {
    @Test
    void aWordForAPropOrForPaperOnlyDescribesThePartAfterIt() {
        assertThat(Stream.of("sword arm", "BatWing_L", "background leg", "paper hat", "paper umbrella")
                        .map(PartName::of))
                .containsExactly(PartName.ARM, PartName.ARM, PartName.LEG, PartName.HEADGEAR, PartName.PROP);
        assertThat(Stream.of("right hand sword", "sword in hand", "prop feather", "guide head", "paper")
                        .map(PartName::of))
                .containsExactly(PartName.PROP, PartName.PROP, PartName.PROP, PartName.PAPER, PartName.PAPER);
    }

    @Test
    void looseFilesAreStackedWithThePupilsOverTheEyes() {
        NamedCutOut folder = NamedCutOut.stacked(
                "hero",
                Stream.of("body", "eyes", "glasses", "head", "pupils")
                        .map(name -> NamedCutOut.of(name, Cel.BLANK))
                        .toList());

        assertThat(folder.members())
                .extracting(NamedCutOut::name)
                .containsExactly("body", "head", "eyes", "pupils", "glasses");
    }
}
