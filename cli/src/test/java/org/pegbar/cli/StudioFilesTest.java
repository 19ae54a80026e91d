package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.pegbar.cli.Run.pegbar;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.board.WiringCommand;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.files.Input;
import org.pegbar.commands.intake.LayeredFile;
import org.pegbar.film.board.Board;
import org.pegbar.film.board.Channels;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Palette;
import org.pegbar.film.render.Film;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.board.FseqReader;
import org.pegbar.io.write.Png;
import org.pegbar.timing.FrameRate;

/** The files of Krita, OCA, OpenToonz, Aseprite and xLights. */
class StudioFilesTest {
    private static final Path SAMPLES = Path.of("../shared/data/formats");
    private static final String SHOT = """
            new --size 150x100 --paper '#fff4dc' --frames 6 --fps 12
            layer face
            ellipse face -20,8 60,56 --fill '#e4572e'
            key face --frame 1 --x 0
            key face --frame 3 --x 9
            key face --frame 5 --x 0
            layer shade
            rectangle shade 30,0 96,40 --fill '#0000ff80' --width 0
            set-layer shade --clipped
            layer "tint <é>"
            rectangle "tint <é>" 10,30 140,60 --fill '#40c080' --width 0
            set-layer "tint <é>" --blend multiply --opacity 0.6
            layer glow
            ellipse glow 0,50 60,100 --fill '#ff808080'
            set-layer glow --blend BLEND
            key glow --frame 1 --opacity 0
            key glow --frame 4 --opacity 1
            layer ghost
            ellipse ghost 70,20 140,90 --fill '#2040c0'
            key ghost --frame 1 --opacity 1
            key ghost --frame 6 --opacity 0.2
            """;

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(FileNames.folder(folder.resolve(name)));
        return Files.writeString(folder.resolve(name), text);
    }

    private static Path sample(String name) {
        assumeTrue(Files.exists(SAMPLES.resolve(name)));
        return SAMPLES.resolve(name);
    }

    private static Input open(Path input) throws IOException {
        return Input.open(input, Optional.empty(), Context.QUIET);
    }

    private static Raster frame(Input input, int frame) {
        return new Film(input.project()).footage().picture(frame - 1).draw();
    }

    /** The largest difference in any channel on some frames, on white. */
    private static int difference(Path one, Path other, int... frames) throws IOException {
        try (Input first = open(one);
                Input second = open(other)) {
            int most = 0;
            for (int frame : frames) {
                int[] these = frame(first, frame).pixels();
                int[] those = frame(second, frame).pixels();
                assertThat(these.length).isEqualTo(those.length);
                for (int i = 0; i < these.length; i++) {
                    most = Math.max(most, Pixels.difference(Pixels.over(these[i], -1), Pixels.over(those[i], -1)));
                }
            }
            return most;
        }
    }

    @ParameterizedTest
    @CsvSource({"kra,screen", "kra,add", "kra,atop", "oca,screen", "oca,add"})
    void aShotGoesOutAndComesBackLookingTheSame(String format, String blend) throws IOException {
        Path script = file("shot.peg", SHOT.replace("BLEND", blend));
        Path written = folder.resolve("shot." + format);
        pegbar("render", script, "-o", written).succeeds();
        pegbar("render", script, "-o", written).succeeds();
        assertThat(difference(written, script, 1, 2, 3, 4, 5, 6)).isLessThanOrEqualTo(2);
        try (Input back = open(written)) {
            Scene scene = back.project().scene();
            assertThat(back.project().sceneLength()).isEqualTo(6);
            assertThat(scene.rate()).isEqualTo(FrameRate.of(12));
            assertThat(scene.layer("ghost").column().drawings())
                    .as("a fade is not drawn in")
                    .hasSize(1);
            if (blend.equals("screen")) {
                assertThat(scene.layer("face").column().drawings())
                        .as("repeats are clones")
                        .hasSize(3);
                assertThat(scene.layer("tint <é>").look().blend()).isEqualTo(Blend.MULTIPLY);
            }
        }
    }

    @Test
    void soundGoesToKritaAndComesBack() throws IOException {
        Files.copy(sample("wav/Front_Center.wav"), folder.resolve("voice.wav"));
        pegbar(
                        "render",
                        file("talk.peg", "new --size 8x8 --frames 12\nsound voice.wav\n"),
                        "-o",
                        folder.resolve("talk.kra"))
                .succeeds();
        try (Input back = open(folder.resolve("talk.kra"))) {
            assertThat(back.project().scene().sounds()).hasSize(1);
            assertThat(back.project().sceneLength()).isEqualTo(12);
        }
    }

    @Test
    void kritaShowsAShotAsPegbarDoes() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/krita")) && Files.isExecutable(Path.of("/usr/bin/xvfb-run")));
        Path script = file("shot.peg", SHOT.replace("BLEND", "screen"));
        pegbar("render", script, "-o", folder.resolve("shot.kra")).succeeds();
        Path frames = Files.createDirectory(folder.resolve("frames"));
        ProcessBuilder krita = new ProcessBuilder(
                        "timeout",
                        "120",
                        "xvfb-run",
                        "-a",
                        "krita",
                        "--nosplash",
                        "--export-sequence",
                        "--export-filename",
                        frames.resolve("f.png").toString(),
                        folder.resolve("shot.kra").toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        // Krita now and then ends without exporting anything, whatever the file.
        for (int tries = 0; tries < 3 && Objects.requireNonNull(frames.toFile().list()).length == 0; tries++) {
            krita.start().waitFor();
        }
        assertThat(difference(frames, script, 1, 2, 3, 4, 5, 6)).isLessThanOrEqualTo(3);
    }

    /** Krita 5.1.5 saved the file, less its profiles and previews here, and exported the frames. It has masks, clones, an eased fade, inherited alpha and 21 blends. */
    @Test
    void aKritaAnimationLooksAsKritaExportedIt() throws IOException {
        Path made = Path.of("cli/src/test/resources/krita");
        assertThat(difference(made.resolve("layers.kra"), made.resolve("frames"), 1, 2, 3, 4, 5, 6, 7, 8))
                .isLessThanOrEqualTo(3);
    }

    /** The same in 16 bits and linear light. Nine pixels are 4 or 5 levels off, where a blend magnifies the rounding to 8 bits. */
    @Test
    void aKritaAnimationInLinearLightLooksAsKritaExportedItAndGoesBackSo() throws IOException {
        Path made = Path.of("cli/src/test/resources/krita");
        pegbar("render", made.resolve("linear.kra"), "--frames", 4, "-o", folder.resolve("4.png"))
                .succeeds();
        assertThat(difference(folder.resolve("4.png"), made.resolve("linear-4.png"), 1))
                .isLessThanOrEqualTo(5);
        Path back = folder.resolve("back.kra");
        assertThat(pegbar("render", made.resolve("linear.kra"), "-o", back)
                        .succeeds()
                        .err())
                .doesNotContain("cannot blend");
        assertThat(difference(back, made.resolve("linear.kra"), 1, 4)).isLessThanOrEqualTo(3);
    }

    @Test
    void aKritaPaintingLooksAsKritaSavedIt() throws IOException {
        Path painting = sample("kra/example_RGBA.kra");
        try (ZipFile zip = new ZipFile(painting.toFile())) {
            Files.copy(zip.getInputStream(zip.getEntry("mergedimage.png")), folder.resolve("merged.png"));
        }
        assertThat(difference(painting, folder.resolve("merged.png"), 1)).isLessThanOrEqualTo(3);
    }

    @Test
    void aKritaBackgroundCoversOnlyItsOwnPartOfALargerScene() throws IOException {
        Files.copy(sample("kra/example_RGBA.kra"), folder.resolve("flower.kra"));
        try (Input opened = open(file("big.peg", "new --size 900x900 --paper '#ff0000'\nimport flower.kra\n"))) {
            assertThat(frame(opened, 1).get(890, 890)).isEqualTo(0xffff0000);
        }
    }

    @Test
    void anOcaFolderLooksAsItWasRendered() throws IOException {
        assertThat(difference(sample("oca/bird.oca"), sample("oca/bird.apng"), 1, 12, 34))
                .isLessThanOrEqualTo(3);
    }

    @Test
    void aToonzLevelKeepsInkAndPaintApartInSwatches() throws IOException {
        Path level = sample("toonz/A_painted.tlv");
        assertThat(difference(level, sample("../colorize/dwanko/paint"), 1, 6)).isLessThanOrEqualTo(1);
        try (Input opened = open(level)) {
            Library library = opened.project().library();
            assertThat(library.palettes().getFirst().swatches())
                    .extracting(Palette.Swatch::name)
                    .contains("solid_line", "scarf");
            Cel cel = library.cel(
                    opened.project().scene().layers().getFirst().column().drawingOn(1));
            for (Plane plane : List.of(cel.ink(), cel.paint())) {
                assertThat(Arrays.stream(plane.read(plane.bounds()).pixels())
                                .filter(pixel -> pixel != 0)
                                .distinct())
                        .isNotEmpty()
                        .allMatch(Swatches::isSwatch);
            }
        }
    }

    /** Version 15 differs only in its table, where a length and a suffix take the place of one letter. */
    @Test
    void aToonzLevelOfVersion15HasLongerSuffixes() throws IOException {
        Path old = sample("toonz/A_painted.tlv");
        ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(old)).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer out = ByteBuffer.allocate(in.limit() + 100).order(ByteOrder.LITTLE_ENDIAN);
        int table = in.getInt(64);
        out.put(in.slice(0, table)).put(4, (byte) '5');
        in.position(table);
        for (int frame = 0; frame < 6; frame++) {
            out.putInt(in.getInt())
                    .putInt(2)
                    .put((byte) 'a')
                    .put((byte) 'b')
                    .putLong(in.position(in.position() + 1).getLong());
        }
        Files.copy(sample("toonz/A_painted.tpl"), folder.resolve("A.tpl"));
        Path level = Files.write(folder.resolve("A.tlv"), out.array());
        assertThat(difference(level, old, 6)).isZero();
        try (Input opened = open(level)) {
            assertThat(opened.project().library().drawings().get(1).label()).isEqualTo("1ab");
        }
    }

    @Test
    void aToonzSceneHasItsExposuresPegsAndCamera() throws IOException {
        file("work/work_otprj.xml", "<project><folders><folder name=\"extras\" path=\"art\"/></folders></project>");
        Files.createDirectories(folder.resolve("work/art"));
        for (int drawing = 1; drawing <= 2; drawing++) {
            Raster square = new Raster(4, 4);
            Arrays.fill(square.pixels(), drawing == 1 ? 0xffff0000 : 0xff0000ff);
            Png.write(square, folder.resolve("work/art/A.000" + drawing + ".png"));
        }
        Path scene = file("work/scenes/cut.tnz", """
                <tnz framecount="4" version="71.1">
                <properties><outputs><output name="main"><fps>12 </fps></output></outputs></properties>
                <levelSet><levels>
                  <level id='1'>"A & <B>" <info dpix="10" dpiy="10"/><path>"+extras\\\\A..png"</path></level>
                  <level id='2'>V <path>"+drawings/V.pli"</path></level>
                </levels></levelSet>
                <xsheet><columns>
                  <levelColumn id='3'><status>0 </status><cells>
                    <cell>0 2 <level id='1'/>0001 1 </cell><cell>3 1 <level id='1'/>0001 0 </cell></cells></levelColumn>
                  <levelColumn id='4'><cells><cell>0 1 <level id='2'/>0001 0 </cell></cells></levelColumn>
                </columns><pegbars>
                  <pegbar id="Camera1" activeboth="yes"><parent handle="B" id="None" parentHandle="B"></parent>
                    <sc><default>1 </default><keyframes><C>0 1 </C><L>3 0.5 </L></keyframes></sc>
                    <camera><cameraSize>8 6 </cameraSize><cameraRes>80 60 </cameraRes></camera></pegbar>
                  <pegbar id="Table"></pegbar>
                  <pegbar id="Peg1"><parent handle="B" id="Table" parentHandle="B"></parent>
                    <x><default>0 </default><keyframes><L>0 0 </L><L><prev>1 </prev>1 1 </L></keyframes></x></pegbar>
                  <pegbar id="Col1"><parent handle="B" id="Peg1" parentHandle="B"></parent><y><default>1 </default></y></pegbar>
                </pegbars></xsheet></tnz>
                """);
        try (Input opened = open(scene)) {
            assertThat(opened.project().scene().rate()).isEqualTo(FrameRate.of(12));
            assertThat(opened.project().scene().layer("A & <B>").peg().parent()).contains("Peg1");
            assertThat(frame(opened, 1).get(40, 20)).isEqualTo(0xffff0000);
            assertThat(frame(opened, 2).get(50, 20)).isEqualTo(0xff0000ff);
            assertThat(frame(opened, 3).pixels()).containsOnly(0);
            assertThat(frame(opened, 4).get(60, 10)).isEqualTo(0xffff0000);
        }
        try (Input into = open(file("into.peg", "new --size 80x60\nlayer Peg1\nimport work/scenes/cut.tnz\n"))) {
            assertThat(frame(into, 2).get(50, 20)).as("its pegs come with it").isEqualTo(0xff0000ff);
        }
    }

    @Test
    void aToonzSceneClearsWhiteIfItSaysSoAndHidesMattesAndLooseColumns() throws IOException {
        Raster painted = new Raster(2, 1, new int[] {0xffffffff, 0xffff0000});
        Png.write(painted, folder.resolve("A.png"));
        String columns = IntStream.rangeClosed(2, 4)
                .mapToObj(id ->
                        "<levelColumn><cells><cell>0 1 <level id='1'/>\"-\"0 </cell></cells><fx><Toonz_columnFx id='"
                                + id + "'><ports></ports></Toonz_columnFx></fx></levelColumn>")
                .collect(Collectors.joining());
        Path scene = file("cut.tnz", """
                <tnz framecount="1">
                <properties><cameras><camera><cameraSize>2 1 </cameraSize><cameraRes>2 1 </cameraRes></camera></cameras></properties>
                <levelSet><levels><level id='1'>A <info dpix="1" whiteTransp="1"/><path>A.png</path></level></levels></levelSet>
                <xsheet><columns>%s</columns><fxnodes>
                  <internal><fxnode><inFx id='5'><ports>
                    <Matte><Toonz_columnFx id='3'/></Matte><Source><Toonz_columnFx id='2'/></Source>
                  </ports></inFx></fxnode></internal>
                  <terminal><fxnode><inFx id='5'/></fxnode></terminal>
                </fxnodes></xsheet></tnz>
                """.formatted(columns));
        try (Input opened = open(scene)) {
            assertThat(opened.project().scene().layers())
                    .extracting(layer -> layer.exported())
                    .containsExactly(true, false, false);
            assertThat(frame(opened, 1).pixels()).containsExactly(0, 0xffff0000);
        }
    }

    /** A sprite of one grey pixel. Each layer is its flags, kind, level, grey and z-index. */
    private Path sprite(int[]... layers) throws IOException {
        ByteBuffer out = ByteBuffer.allocate(2048).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(0)
                .putChar((char) 0xa5e0)
                .putChar((char) 1)
                .putChar((char) 1)
                .putChar((char) 1)
                .putChar((char) 16);
        out.position(132).putChar((char) 0xf1fa).putChar((char) 0).putInt(100).putInt(0);
        int chunks = 0;
        for (int index = 0; index < layers.length; index++) {
            int[] layer = layers[index];
            out.putInt(25).putChar((char) 0x2004);
            IntStream.of(layer[0], layer[1], layer[2], 0, 0, 0, 255, 0, 1).forEach(word -> out.putChar((char) word));
            out.put((byte) ('a' + index));
            chunks++;
            if (layer[1] == 0) {
                out.putInt(28)
                        .putChar((char) 0x2005)
                        .putChar((char) index)
                        .putInt(0)
                        .put((byte) 255)
                        .putChar((char) 0);
                out.putShort((short) layer[4])
                        .put(new byte[5])
                        .putChar((char) 1)
                        .putChar((char) 1);
                out.put((byte) layer[3]).put((byte) 255);
                chunks++;
            }
        }
        out.putInt(128, out.position() - 128).putInt(140, chunks);
        return Files.write(folder.resolve("z.aseprite"), Arrays.copyOf(out.array(), out.position()));
    }

    @ParameterizedTest
    @CsvSource({"3,2,200", "3,3,50", "2,1,200", "2,2,50"})
    void aZIndexCountsGroupsButNotTheLayersInsideAHiddenOne(int groupFlags, int raised, int shown) throws IOException {
        Path sprite = sprite(
                new int[] {3, 0, 0, 50, raised}, new int[] {groupFlags, 1, 0}, new int[] {3, 0, 1, 100, 0}, new int[] {
                    3, 0, 0, 200, 0
                });
        try (Input opened = open(sprite)) {
            assertThat(frame(opened, 1).get(0, 0) & 255).isEqualTo(shown);
        }
    }

    @Test
    void aSpriteHasItsLinksTilesTagsAndSwatches() throws IOException {
        try (Input linked = open(sample("aseprite/link.aseprite"));
                Input tiled = open(sample("aseprite/2x2tilemap2x2tile.aseprite"));
                Input tagged = open(sample("aseprite/tags3.aseprite"));
                Input indexed =
                        open(Files.copy(sample("aseprite/2f-index-3x3.aseprite"), folder.resolve("indexed.ase")))) {
            assertThat(linked.project().scene().layers())
                    .anyMatch(layer -> layer.column().drawingOn(1) != Column.BLANK
                            && layer.column().drawingOn(1) == layer.column().drawingOn(2));
            assertThat(Arrays.stream(frame(tiled, 1).pixels()).distinct()).hasSizeGreaterThan(1);
            assertThat(tagged.project().scene().notes()).hasSize(3);
            assertThat(tagged.project().scene().rate()).isEqualTo(FrameRate.of(10));
            assertThat(indexed.project().library().palettes()).hasSize(1);
        }
        assertThat(LayeredFile.is(sample("palettes/sampler.ase"))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kra/example_RGBA.kra",
                "toonz/A_painted.tlv",
                "aseprite/tags3.aseprite",
                "oca/bird.oca/OCA_Example_Bird.oca"
            })
    void aFileThatIsCutOffSaysSo(String name) throws IOException {
        byte[] whole = Files.readAllBytes(sample(name));
        for (int length : new int[] {60, whole.length / 2, whole.length * 9 / 10}) {
            Path cut = Files.write(
                    folder.resolve("cut." + FileNames.extension(sample(name))), Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> open(cut)).isInstanceOf(FileFault.class).hasMessageContaining("cut off");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"CustomModel=\"4,,;,,1;,2,\"", "CustomModelCompressed=\"1,1,2;2,2,1;4,0,0\""})
    void aCustomModelGivesTheOrderOfAPropsLamps(String lamps) throws IOException {
        file("star.xmodel", "<custommodel parm1=\"3\" parm2=\"3\" StringType=\"GRB Nodes\" " + lamps + "/>");
        try (Input opened = open(file("star.peg", "new --size 3x3\nwiring-model star.xmodel\nwiring --gamma 1\n"))) {
            Board board = opened.project().board();
            assertThat(WiringCommand.of(board, false).options().over(Board.PLAIN))
                    .isEqualTo(board);
            Raster picture = new Raster(3, 3);
            Arrays.setAll(picture.pixels(), at -> 0xff000000 | (at + 1) << 8);
            byte[] sent = new byte[new Channels(board, picture.size()).count()];
            new Channels(board, picture.size()).encode(picture, sent);
            assertThat(sent).containsExactly(6, 0, 0, 8, 0, 0, 0, 0, 0, 1, 0, 0);
        }
    }

    @Test
    void aLargePropGoesIntoAnFseqFile() throws IOException {
        String grid = IntStream.range(0, 6000)
                .mapToObj(lamp -> (lamp + 1) + "," + lamp / 100 + "," + lamp % 100)
                .collect(Collectors.joining(";"));
        Path model = file("tree.xmodel", "<custommodel CustomModelCompressed=\"" + grid + "\"/>");
        pegbar(
                        "board",
                        file("lit.peg", "new --size 100x60 --frames 2 --fps 20\n"),
                        "--model",
                        model,
                        "-o",
                        folder.resolve("tree.fseq"))
                .succeeds();
        try (FseqReader written = new FseqReader(folder.resolve("tree.fseq"))) {
            assertThat(written.channels()).isEqualTo(18_000);
        }
    }
}
