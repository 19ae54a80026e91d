package org.pegbar.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.io.FileFault;

class SvgTest {
    private static final String OPENING = "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'>";
    private static final String RED_SQUARE = "<rect width='4' height='4' fill='red'/>";
    private static final int RED = 0xffff0000;

    @TempDir
    Path folder;

    private int pixelOf(String svg) throws IOException {
        return Pictures.read(Files.writeString(folder.resolve("a.svg"), svg)).get(1, 1);
    }

    private Path packed(String svg) throws IOException {
        Path file = folder.resolve("a.svgz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(svg.getBytes(StandardCharsets.UTF_8));
        }
        return file;
    }

    @Test
    void anIllustrationMayHaveThousandsOfShapesInDeepGroups() throws IOException {
        assertThat(pixelOf(OPENING + "<g>".repeat(60) + RED_SQUARE.repeat(3000) + "</g>".repeat(60) + "</svg>"))
                .isEqualTo(RED);
    }

    @Test
    void aGroupFadesAsOnePicture() throws IOException {
        String line = "<path d='M0,2h4' stroke='red' stroke-width='4'/>";
        for (String fade : List.of("opacity='0.4'", "style='display:inline;opacity:.4;fill:none'")) {
            assertThat(pixelOf(OPENING + "<g " + fade + ">" + line.repeat(3) + "</g></svg>"))
                    .isEqualTo(0x66660000);
        }
    }

    @Test
    void illustratorsEntitiesAreUnderstood() throws IOException {
        assertThat(pixelOf("""
                <!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY st0 "fill:#ff0000;">]>
                <svg xmlns="&ns_svg;" width="4" height="4">""" + "<rect style='&st0;' width='4' height='4'/>".repeat(3000) + "</svg>"))
                .isEqualTo(RED);
    }

    @Test
    void otherFilesAreNotRead() throws IOException {
        Path rules = Files.writeString(folder.resolve("rules.dtd"), "this would be refused");
        Path square = Files.writeString(folder.resolve("square.xml"), RED_SQUARE);
        assertThat(pixelOf("<!DOCTYPE svg SYSTEM '%s' [<!ENTITY square SYSTEM '%s'>]>"
                                .formatted(rules.toUri(), square.toUri())
                        + OPENING + "&square;</svg>"))
                .isZero();
    }

    @Test
    void aPackedFileIsMeasuredUnpacked() throws IOException {
        assertThat(Pictures.read(packed(OPENING + RED_SQUARE + "</svg>")).get(1, 1))
                .isEqualTo(RED);
        assertThatThrownBy(() -> Pictures.read(packed(OPENING + " ".repeat(64 << 20) + "</svg>")))
                .hasMessageContaining("64 MB");
    }

    @Test
    void whatMultipliesItselfIsRefused() {
        String entities = IntStream.range(1, 10)
                .mapToObj(i -> "<!ENTITY e%d '%s'>".formatted(i, ("&e" + (i - 1) + ";").repeat(10)))
                .collect(Collectors.joining());
        String uses = IntStream.range(1, 10)
                .mapToObj(i -> "<g id='g%d'>%s</g>".formatted(i, ("<use href='#g" + (i - 1) + "'/>").repeat(10)))
                .collect(Collectors.joining());
        assertThatThrownBy(() -> pixelOf(
                        "<!DOCTYPE svg [<!ENTITY e0 'x'>" + entities + "]>" + OPENING + "<desc>&e9;</desc></svg>"))
                .isInstanceOf(FileFault.class);
        assertThatThrownBy(() -> pixelOf(OPENING + "<g id='g0'>" + RED_SQUARE + "</g>" + uses + "</svg>"))
                .hasMessageContaining("limit");
    }

    @Test
    void anEndlessChainOfGradientsIsRefused() {
        String chain = IntStream.range(0, 50_000)
                .mapToObj(i -> "<linearGradient id='g" + i + "' href='#g" + (i + 1) + "'/>")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> pixelOf(OPENING + chain + "</svg>")).isInstanceOf(FileFault.class);
    }
}
