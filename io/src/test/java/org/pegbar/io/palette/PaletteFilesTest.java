package org.pegbar.io.palette;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.film.library.Palette;

class PaletteFilesTest {
    @TempDir
    Path folder;

    private static List<String> listed(Palette palette) {
        return palette.swatches().stream()
                .map(swatch -> swatch.colour() + " " + swatch.name())
                .toList();
    }

    @Test
    void aGimpPaletteIsReadAsPeopleSaveItAndWrittenBack() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.gpl"),
                "\ufeffGIMP Palette\r\nName: Héro\r\nColumns: 2\r\n# note\r\n\r\n255   0  10\tcoat: lit\r\n0 0 0\r\n");
        Palette palette = PaletteFiles.read(file);
        assertThat(palette.name()).isEqualTo("Héro");
        assertThat(listed(palette)).containsExactly("#ff000a coat: lit", "#000000 ");
        PaletteFiles.write(palette, folder.resolve("b.gpl"));
        assertThat(PaletteFiles.read(folder.resolve("b.gpl"))).isEqualTo(palette);
    }

    @Test
    void aBadLineIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("a.gpl"), "GIMP Palette\n1 2 3\n1 300 3 x\n");
        assertThatThrownBy(() -> PaletteFiles.read(file)).hasMessageContaining("a.gpl:3: a colour is");
    }

    private static void block(ByteBuffer file, String name, String model, float... values) {
        file.putShort((short) 1)
                .putInt(2 * name.length() + 4 * values.length + 10)
                .putChar((char) (name.length() + 1));
        file.put((name + "\0").getBytes(StandardCharsets.UTF_16BE)).put(model.getBytes(StandardCharsets.US_ASCII));
        for (float value : values) {
            file.putFloat(value);
        }
        file.putShort((short) 2);
    }

    @Test
    void adobeSwatchesAreReadInEveryColourModelAndRefusedWhenCutOff() throws IOException {
        ByteBuffer file = ByteBuffer.allocate(200)
                .put("ASEF".getBytes(StandardCharsets.US_ASCII))
                .putInt(0x10000)
                .putInt(4);
        block(file, "a", "RGB ", 1, 0.2f, 0);
        block(file, "b", "Gray", 0.4f);
        block(file, "c", "CMYK", 1, 0, 0, 0.2f);
        block(file, "d", "LAB ", 0.5f, 0, 0);
        byte[] bytes = Arrays.copyOf(file.array(), file.position());
        assertThat(listed(PaletteFiles.read(Files.write(folder.resolve("a.ase"), bytes))))
                .containsExactly("#ff3300 a", "#666666 b", "#00cccc c", "#777777 d");
        for (int length = 4; length < bytes.length; length += 7) {
            Path cut = Files.write(folder.resolve("cut.ase"), Arrays.copyOf(bytes, length));
            assertThatThrownBy(() -> PaletteFiles.read(cut)).hasMessageContaining("cut off");
        }
    }
}
