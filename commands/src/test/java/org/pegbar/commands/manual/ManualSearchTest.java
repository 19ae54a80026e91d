package org.pegbar.commands.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.commands.manual.ManualSearch.Hit;

class ManualSearchTest {
    @TempDir
    Path folder;

    private Manual manual;

    @BeforeEach
    void writeAManual() throws IOException {
        Files.writeString(folder.resolve("README.md"), "# Contents\n\n## Guides\n\n[Painting](painting.md)\n");
        Files.writeString(folder.resolve("painting.md"), """
                # Painting

                Gaps are closed for you, and colours
                follow their swatch.

                ## Closing a gap

                | To | Do |
                |---|---|
                | Stop a leak | Raise `--gap` |

                ```peg
                # not a heading
                ```

                ### The fill's limits

                In-betweens are filled too.

                ## Closing a gap
                """.replace("\n", "\r\n"));
        manual = Manual.in(folder);
    }

    private List<String> found(String question) {
        return new ManualSearch(manual)
                .find(question, 9).stream()
                        .map(hit -> manual.address(hit.section()))
                        .toList();
    }

    @Test
    void headingsHaveTheAnchorsThatGitHubGivesThem() {
        assertThat(manual.page(folder.resolve("painting.md")).stream().map(manual::address))
                .containsExactly(
                        "painting", "painting#closing-a-gap", "painting#the-fills-limits", "painting#closing-a-gap-1");
    }

    @Test
    void aWordIsFoundInAnyCaseSpellingOrEnding() {
        assertThat(found("COLORING")).containsExactly("painting");
        assertThat(found("inbetweening")).containsExactly("painting#the-fills-limits");
        assertThat(found("how do I stop the leaks?")).containsExactly("painting#closing-a-gap");
    }

    @Test
    void aWordIsFoundBeforeItIsTypedInFull() {
        assertThat(found("swat")).containsExactly("painting");
    }

    @Test
    void aHeadingCountsForMoreThanAMentionAndAllTheWordsForMoreThanSome() {
        assertThat(found("gap")).startsWith("painting#closing-a-gap").endsWith("painting");
        assertThat(found("gap swatch")).startsWith("painting");
    }

    @Test
    void twoWordsAreFoundWhenTheyAreTypedAsOne() {
        assertThat(found("raisegap")).startsWith("painting#closing-a-gap");
    }

    @ParameterizedTest
    @CsvSource({
        "lipsync, lip-sync",
        "voiceover, lip-sync",
        "hotkeys, studio",
        "dark mode, studio",
        "change fps, studio",
        "delete a layer, layers",
        "dope sheet, animating",
        "colour picker, drawing",
        "subtitles, lettering",
        "export gif, exporting",
        "green screen, faces",
        "drop shadow, effects"
    })
    void whatUsersTypeLeadsToTheRightGuide(String question, String guide) throws IOException {
        manual = Manual.installed();

        assertThat(found(question).stream().limit(2)).anyMatch(address -> address.startsWith("guides/" + guide));
    }

    @Test
    void theExcerptIsThePassageThatHasTheWords() {
        Hit hit = new ManualSearch(manual).find("leaks", 1).getFirst();

        assertThat(hit.excerpt()).isEqualTo("Stop a leak · Raise --gap");
        assertThat(hit.marks()).extracting(MatchResult::group).containsExactly("leak");
    }

    @Test
    void signsAndUnknownWordsFindNothing() {
        assertThat(found("(* <b>zebra \\")).isEmpty();
        assertThat(found(" ")).isEmpty();
    }

    @Test
    void aMissingManualIsNamed() {
        assertThatThrownBy(() -> Manual.in(folder.resolve("gone"))).hasMessageContaining("the manual is missing");
    }
}
