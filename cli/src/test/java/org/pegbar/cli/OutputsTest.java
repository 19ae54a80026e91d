package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.cli.Run.pegbar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.cel.Raster;
import org.pegbar.io.write.Png;

class OutputsTest {
    @TempDir
    Path folder;

    private Path picture(String name) throws IOException {
        Raster red = new Raster(4, 4);
        Arrays.fill(red.pixels(), 0xffff0000);
        Png.write(red, folder.resolve(name));
        return folder.resolve(name);
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "sky.png, sky.png, {layer}.png",
        "f_0001.png, f_0001.png, f_####.png",
        "walk/1.png, walk, {layer}/f_####.png",
        "walk/walk_0001.png, walk, walk.xdts",
        "sky.png, film.peg, {layer}.png"
    })
    void noFileOfAnOutputChangesAnInput(String picture, String input, String output) throws IOException {
        byte[] original = Files.readAllBytes(picture(picture));
        Files.writeString(folder.resolve("film.peg"), "import sky.png");
        List<Path> before = files();

        pegbar("render", folder.resolve(input), "--scale", 2, "-o", folder.resolve(output))
                .fails(2, "would change the input");

        assertThat(folder.resolve(picture)).hasBinaryContent(original);
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void aSheetIsNotWrittenAmongTheCelsOfItsInput() throws IOException {
        pegbar("render", picture("sky.png"), "-o", folder.resolve("cut/a.xdts")).succeeds();
        pegbar("render", folder.resolve("cut/a.xdts"), "-o", folder.resolve("cut/b.xdts"))
                .fails(2, "would change the input");
    }

    @ParameterizedTest
    @CsvSource({"{layer}.gif, b.gif/x, b.gif", "{layer}/f.gif, b, b", "{layer}.pegbar, b.pegbar, --force"})
    void layersAreWrittenAllOrNone(String output, String obstacle, String cause) throws IOException {
        Path script = Files.writeString(folder.resolve("film.peg"), "new --size 4x4\nlayer a\nlayer b");
        Files.createDirectories(folder.resolve(obstacle).getParent());
        Files.createFile(folder.resolve(obstacle));
        List<Path> before = files();

        pegbar("render", script, "-o", folder.resolve(output)).fails(1, cause);

        assertThat(files()).isEqualTo(before);
    }
}
