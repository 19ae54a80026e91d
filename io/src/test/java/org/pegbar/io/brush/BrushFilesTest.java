package org.pegbar.io.brush;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Brush.Setting;
import org.pegbar.cel.brush.Medium;
import org.pegbar.cel.brush.PenSample;
import org.pegbar.cel.brush.Response.Input;
import org.pegbar.cel.brush.Stroke;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.io.FileFault;
import org.pegbar.io.write.Png;

class BrushFilesTest {
    private static final String JSON = """
            {"version": 3, "settings": {
              "radius_logarithmic": {"base_value": 0, "inputs": {"tilt_declination": [[30, 1], [90, 0]], "surfacemap_x": [[0, 0], [1, 9]]}},
              "opaque": {"base_value": 1.5, "inputs": {}},
              "of_the_future": {"base_value": 1, "inputs": {}}}}""";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** 16 by 8 pixels, of which the left half prints. */
    private static byte[] gimpBrush() {
        ByteBuffer bytes = ByteBuffer.allocate(30 + 128)
                .putInt(30)
                .putInt(2)
                .putInt(16)
                .putInt(8)
                .putInt(1);
        bytes.put("GIMP".getBytes(StandardCharsets.US_ASCII)).putInt(50).putShort((short) 0x6100);
        IntStream.range(0, 128).forEach(i -> bytes.put((byte) (i % 16 < 8 ? 255 : 0)));
        return bytes.array();
    }

    private static Box printOf(Brush brush) {
        return Stroke.draw(Cel.BLANK, brush, new Medium.Ink(Colour.BLACK), List.of(Touch.parse("50,50")))
                .bounds();
    }

    @Test
    void aMyPaintBrushKeepsItsMeaningAndTakesMyPaintsDefaults() throws IOException {
        Brush brush = BrushFiles.read(file("Wet_é.MYB", "\ufeff" + JSON.replace("\n", "\r\n")))
                .getFirst();
        assertThat(brush.name()).isEqualTo("Wet é");
        assertThat(List.of(brush.sizePx(), brush.hardness(), brush.flow(), brush.get(Setting.DABS)))
                .containsExactly(2.0, 0.8, 1.0, 2.0);
        assertThat(brush.extras().curve(Setting.SIZE, Input.TILT)).containsExactly(new Point(0, 0), new Point(60, 1));
        assertThat(brush.extras().curve(Setting.FLOW, Input.PRESSURE))
                .containsExactly(new Point(0, 0.5), new Point(1, 0.5));
    }

    @Test
    void theOlderTextFormatGivesTheSameBrush() throws IOException {
        assertThat(BrushFiles.read(file("a.myb", """
                # mypaint brush file
                version 2
                radius_logarithmic 0.0 | tilt_declination (30.0 1.0), (90.0 0.0)
                opaque 1.5""")).getFirst().withName("b"))
                .isEqualTo(BrushFiles.read(file("b.myb", JSON)).getFirst());
    }

    @Test
    void aGimpBrushAndAPicturePrintTheirShapes() throws IOException {
        Brush gimp = BrushFiles.read(Files.write(folder.resolve("half.gbr"), gimpBrush()))
                .getFirst();
        assertThat(printOf(gimp)).isEqualTo(Box.of(42, 46, 8, 8));
        assertThat(gimp.get(Setting.DABS)).isEqualTo(1);
        for (int[] inkAndGround : new int[][] {{0xff000000, -1}, {0xff000000, 0}, {-1, 0}}) {
            Raster picture = new Raster(16, 8);
            Arrays.setAll(picture.pixels(), i -> inkAndGround[i % 16 / 8]);
            Png.write(picture, folder.resolve("half.png"));
            assertThat(BrushFiles.read(folder.resolve("half.png"))
                            .getFirst()
                            .extras()
                            .tip())
                    .isEqualTo(gimp.extras().tip());
        }
    }

    @Test
    void aPackGivesEveryBrushAndPegbarsOwnFileKeepsThemWhole() throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("pack.zip")))) {
            for (String name : List.of("order.conf", "set/ink.myb", "__MACOSX/set/._ink.myb", "set/half.gbr")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(name.endsWith(".gbr") ? gimpBrush() : JSON.getBytes(StandardCharsets.UTF_8));
            }
        }
        List<Brush> brushes = BrushFiles.read(folder.resolve("pack.zip"));
        assertThat(brushes).extracting(Brush::name).containsExactly("half", "ink imported");
        assertThat(BrushFiles.read(file("mine.brushes", BrushFiles.text(brushes))))
                .isEqualTo(brushes);
    }

    @Test
    void aScriptNamesAFileAndThenChanges() throws IOException {
        file("my pen.myb", JSON);
        assertThat(BrushFiles.typed("my pen.myb:size=9", folder).sizePx()).isEqualTo(9);
        assertThat(BrushFiles.typed("blue-pencil", folder).name()).isEqualTo("Blue pencil");
        assertThatThrownBy(() -> BrushFiles.typed("lost.myb", folder)).hasMessageContaining("lost.myb: no such file");
    }

    @Test
    void aBadFileIsRefusedWithItsNameAndTheCause() throws IOException {
        Map<Path, String> causes = Map.of(
                file("cut.myb", JSON.substring(0, 60)),
                "damaged or cut off",
                file("empty.myb", ""),
                "not a MyPaint brush",
                file("deep.myb", "{\"a\":" + "[".repeat(100_000)),
                "damaged",
                file("huge.myb", JSON.replace("1.5", "1e999")),
                "'opaque'",
                file("dense.myb", JSON.replace("opaque", "dabs_per_second").replace("1.5", "5e6")),
                "dabs is 5000000, far outside",
                file("back.myb", JSON.replace("[90, 0]", "[9, 0]")),
                "from left to right",
                Files.write(folder.resolve("cut.gbr"), Arrays.copyOf(gimpBrush(), 90)),
                "cut off",
                file("text.gbr", JSON),
                "not a GIMP brush",
                file("text.zip", JSON),
                "damaged",
                file("two.brushes", "ink\nink:scatter=99"),
                ":2: a brush's scatter");
        causes.forEach((file, cause) -> assertThatThrownBy(() -> BrushFiles.read(file))
                .isInstanceOf(FileFault.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(cause));
    }

    @Test
    void aRecordingIsCutWhereThePenLifts() throws IOException {
        assertThat(PenRecording.read(file(
                                "pen.txt",
                                "# t x y p\r\n0 1 1 0\r\n\r\n1,2,2,0.5,0.1,0\r\n2 3 3 0\r\n3\t4\t4\t1e0\r\n"))
                        .strokes())
                .containsExactly(List.of(PenSample.parse("2,2,0.5,1,0.1,0")), List.of(PenSample.parse("4,4,1,3")));
        assertThatThrownBy(() -> PenRecording.read(file("pen.txt", "0 1 1 0\n1 NaN 1 1")))
                .hasMessageContaining("pen.txt:2:");
    }

    @Test
    void everyBrushThatComesWithMyPaintIsRead() throws IOException {
        Path stock = Path.of("/usr/share/mypaint-data/2.0/brushes");
        assumeTrue(Files.isDirectory(stock));
        try (Stream<Path> files = Files.walk(stock)) {
            List<Path> brushes =
                    files.filter(file -> file.toString().endsWith(".myb")).toList();
            assertThat(brushes).hasSizeGreaterThan(100);
            for (Path file : brushes) {
                Brush brush = BrushFiles.read(file).getFirst();
                assertThat(Brush.parse(brush.toString())).isEqualTo(brush);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0;10,5;20,5;1", "0\t10,5\t20,5\t1", "0, 10.5, 20.5, 1", "\"0\",\"10,5\",\"20,5\",\"1\""})
    void aRecordingIsReadAsASpreadsheetSavesIt(String line) throws IOException {
        assertThat(PenRecording.read(file("pen.csv", line)).samples())
                .containsExactly(PenSample.parse("10.5,20.5,1,0"));
    }

    @Test
    void aMyPaintVersionMayBeWrittenWithAPoint() throws IOException {
        assertThat(BrushFiles.read(file("a.myb", JSON.replace("\"version\": 3", "\"version\": 3.0"))))
                .isEqualTo(BrushFiles.read(file("a.myb", JSON)));
    }
}
