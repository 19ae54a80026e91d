package org.pegbar.io.psd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.cel.Progress;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.film.scene.Look;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.project.Store;

/** Files of one layer, two pixels wide, made here by the specification. */
class PsdReaderTest {
    private static final int RAW = 0;
    private static final int ZIP_PREDICTED = 3;

    @TempDir
    Path folder;

    private final List<String> losses = new ArrayList<>();
    private boolean large;
    private byte[] resources = {};
    private byte[] mask = {};
    private byte[] ranges = {};
    private byte[] blocks = {};
    private int firstChannel;

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    private static byte[] block(String key, String digits) {
        return ByteBuffer.allocate(12 + hex(digits).length)
                .put(("8BIM" + key).getBytes(StandardCharsets.US_ASCII))
                .putInt(hex(digits).length)
                .put(hex(digits))
                .array();
    }

    private static byte[] written(Consumer<ByteBuffer> writer) {
        ByteBuffer bytes = ByteBuffer.allocate(1 << 20);
        writer.accept(bytes);
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    private ByteBuffer length(ByteBuffer bytes, int length) {
        return large ? bytes.putLong(length) : bytes.putInt(length);
    }

    private static byte[] channel(int method, String digits) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new DataOutputStream(bytes).writeShort(method);
        try (OutputStream out = method > 1 ? new DeflaterOutputStream(bytes) : bytes) {
            out.write(hex(digits));
        }
        return bytes.toByteArray();
    }

    /** {@code rows} has each channel's bytes, with a bar between them. */
    private Project read(int mode, int depth, int method, String rows) throws IOException {
        List<byte[]> channels = new ArrayList<>();
        for (String row : rows.split("\\|", -1)) {
            channels.add(channel(method, row));
        }
        byte[] extra = written(bytes -> bytes.putInt(mask.length)
                .put(mask)
                .putInt(ranges.length)
                .put(ranges)
                .put(hex("01 61 0000"))
                .put(blocks));
        byte[] info = written(bytes -> {
            bytes.putShort((short) 1).putLong(0).putInt(1).putInt(2).putShort((short) channels.size());
            for (int i = 0; i < channels.size(); i++) {
                length(bytes.putShort((short) (firstChannel + i)), channels.get(i).length);
            }
            bytes.put("8BIMnorm".getBytes(StandardCharsets.US_ASCII))
                    .put(hex("ff000000"))
                    .putInt(extra.length)
                    .put(extra);
            channels.forEach(bytes::put);
        });
        byte[] section = written(bytes -> {
            if (depth > 8) {
                length(bytes, 0).putInt(0).put(("8BIMLr" + depth).getBytes(StandardCharsets.US_ASCII));
            }
            length(bytes, info.length).put(info);
        });
        Path file = Files.write(folder.resolve("made.psd"), written(bytes -> {
            bytes.put("8BPS".getBytes(StandardCharsets.US_ASCII))
                    .putShort((short) (large ? 2 : 1))
                    .put(new byte[6]);
            bytes.putShort((short) channels.size())
                    .putInt(1)
                    .putInt(2)
                    .putShort((short) depth)
                    .putShort((short) mode);
            length(bytes.putInt(0).putInt(resources.length).put(resources), section.length)
                    .put(section);
        }));
        Intake intake = new Intake(file, Store.HEAP, Progress.UNWATCHED);
        Project project = PsdReader.read(intake);
        losses.addAll(intake.losses());
        return project;
    }

    private static String pixels(Project project) {
        return Arrays.stream(new Film(project).footage().picture(0).draw().pixels())
                .mapToObj(pixel -> "%08x".formatted(pixel))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "false, 0, 1, 0, 80, ff000000 ffffffff",
        "false, 1, 8, 2, 40 c0, ff404040 ffc0c0c0",
        "true, 1, 8, 1, 00000002 ff40, ff404040 ff404040",
        "false, 8, 8, 0, 40 c0, ff404040 ffc0c0c0",
        "true, 3, 16, 3, 1010 2020|ffff 0001|8080 0000, ff10ff80 ff300080",
        "false, 4, 8, 0, 00 ff|ff ff|ff ff|ff 80, ff00ffff ff808080",
        "false, 9, 8, 0, ff 89|80 80|80 80, ffffffff ff808080"
    })
    void everyModeDepthAndPackingIsRead(boolean psb, int mode, int depth, int method, String rows, String expected)
            throws IOException {
        large = psb;
        assertThat(pixels(read(mode, depth, method, rows))).isEqualTo(expected);
    }

    @Test
    void floatsAreLightAndComeInPlanesOfBytes() throws IOException {
        assertThat(pixels(read(1, 32, ZIP_PREDICTED, "3f00 4180 0000 0000"))).isEqualTo("ffffffff ffbcbcbc");
    }

    @Test
    void cmykIsConvertedByItsProfile() throws IOException {
        Path swop = Path.of("/usr/share/color/icc/ghostscript/default_cmyk.icc");
        assumeTrue(Files.exists(swop), "needs Ghostscript's profiles");
        byte[] profile = Files.readAllBytes(swop);
        resources = written(bytes ->
                bytes.put(hex("3842494d 040f 0000")).putInt(profile.length).put(profile));
        assertThat(pixels(read(4, 8, RAW, "00 ff|ff ff|ff ff|ff 00")))
                .as("near to process cyan and black as they are known on screen, 00aeef and 231f20")
                .matches("ff00a.[ef]. ff2.[12].[12].");
    }

    @Test
    void aFileThatEndsInItsHeaderIsCutOff(@TempDir Path scratch) throws IOException {
        Intake intake =
                new Intake(Files.writeString(scratch.resolve("short.psd"), "8BPS\0\1"), Store.HEAP, Progress.UNWATCHED);
        assertThatThrownBy(() -> PsdReader.read(intake)).hasMessageContaining("cut off");
    }

    @Test
    void aVectorMaskAndAPaintedOneBothHide() throws IOException {
        firstChannel = -3;
        mask = hex("00000000 00000000 00000001 00000002 00 08  00 00 00000000 00000000 00000001 00000002");
        assertThat(pixels(read(1, 8, RAW, "00 ff|ff 80|ff ff|00 00"))).isEqualTo("00000000 80000000");
    }

    @Test
    void aLockIsKeptAndWhatIsNotIsNamed() throws IOException {
        ranges = hex("2020ffff 0000ffff");
        blocks = written(bytes -> bytes.put(block("lspf", "80000000"))
                .put(block("knko", "01000000"))
                .put(block("hue ", "")));
        resources = written(bytes -> bytes.put(hex("3842494d 0fa0 0000 00000010"))
                .put("FrIDlongFrIDlong".getBytes(StandardCharsets.US_ASCII)));
        assertThat(read(1, 8, RAW, "00 00").scene().layer("a").is(Look.Trait.LOCKED))
                .isTrue();
        assertThat(String.join("\n", losses)).contains("Blend If", "knockout", "adjustment 'a'", "frame animation");
    }
}
