package org.pegbar.io.svg;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.vector.InkLine;

class SvgStrokesTest {
    @TempDir
    Path folder;

    private List<InkLine> read(String shapes) throws IOException {
        String svg =
                "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100' stroke='black'>" + shapes + "</svg>";
        return SvgStrokes.read(Files.writeString(folder.resolve("a.svg"), svg))
                .inking()
                .lines();
    }

    @Test
    void linesThatRunOnAtAnotherWidthAreOneStroke() throws IOException {
        List<InkLine> lines = read("""
                <line x1='0' x2='10' stroke-width='3.5'/><line x1='10' x2='20' stroke-width='4'/>
                <line x1='20' x2='30' stroke-width='3.5'/><line x1='30' x2='40' stroke-width='9'/>""");

        assertThat(lines).hasSize(2);
        assertThat(lines.getFirst().path())
                .extracting(lines.getFirst()::widthPx)
                .containsExactly(3.5, 3.5, 4.0, 4.0, 3.5, 3.5);
    }

    @Test
    void aPlottersThousandsOfStepsAreOneStroke() throws IOException {
        String steps = "<line x1='0' x2='9'/><line x1='9' x2='0'/>".repeat(10_000);

        assertThat(read(steps))
                .singleElement()
                .satisfies(line -> assertThat(line.path()).hasSize(40_000));
    }
}
