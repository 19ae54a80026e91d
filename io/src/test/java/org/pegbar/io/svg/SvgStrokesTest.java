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
    void whatAClippingPathHidesStaysHidden() throws IOException {
        List<InkLine> lines = read("""
                <clipPath id='window'><rect x='2' y='0' width='10' height='20'/></clipPath>
                <g clip-path='url(#window)'>
                <line x1='0' y1='5' x2='30' y2='5' stroke-width='2'/><line x1='5' y1='9' x2='9' y2='9' stroke-width='2'/>
                <line x1='20' y1='15' x2='30' y2='15' stroke-width='2'/>
                </g>""");

        assertThat(lines).extracting(InkLine::filled).containsExactly(true, false);
        assertThat(lines.getFirst().path())
                .allSatisfy(touch -> assertThat(touch.at().x()).isBetween(2.0, 12.0));
    }

    @Test
    void aPlottersThousandsOfStepsAreOneStroke() throws IOException {
        String steps = "<line x1='0' x2='9'/><line x1='9' x2='0'/>".repeat(10_000);

        assertThat(read(steps))
                .singleElement()
                .satisfies(line -> assertThat(line.path()).hasSize(40_000));
    }
}
