package org.pegbar.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.ffmpeg;
import org.bytedeco.javacpp.Loader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Rows;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.MixedSound;
import org.pegbar.cel.picture.Patch;
import org.pegbar.io.FileFault;
import org.pegbar.io.ffmpeg.Video;
import org.pegbar.io.read.Pictures;
import org.pegbar.io.read.Sounds;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

class VideoExportTest {
    private static final int GREEN = 0xff00c800;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"mp4,66x64", "webm,65x63", "mov,65x63"})
    void coloursRateAndHoldsSurviveAtAnOddSize(String format, String size) throws IOException {
        List<Raster> frames = new ArrayList<>(Collections.nCopies(4, Films.plain(65, 63, GREEN)));
        frames.addAll(Collections.nCopies(3, Films.plain(65, 63, 0xffd03060)));
        FrameRate rate = FrameRate.parse("23.976");
        Path file = Films.export(Films.of(rate, frames), folder.resolve("scène: 1." + format));

        List<Raster> read = Films.frames(file);

        assertThat(read).hasSize(7);
        assertThat(read.getFirst().size()).isEqualTo(Size.parse(size));
        for (int index = 0; index < read.size(); index++) {
            assertThat(Films.apart(
                            read.get(index).get(64, 62), frames.get(index).get(0, 0)))
                    .isLessThanOrEqualTo(3);
        }
        try (Video video = Video.open(file)) {
            assertThat(video.rate()).isEqualTo(rate);
            int stored = 0;
            while (video.next()) {
                assertThat(video.seconds()).isCloseTo(rate.seconds(stored++), within(0.001));
            }
            assertThat(stored).isEqualTo(7);
        }
    }

    @Test
    void theEncoderIsToldOfEveryBlockThatChangesInAHeldShot() throws IOException {
        Random random = new Random(5);
        List<Raster> frames = new ArrayList<>(List.of(Films.plain(331, 203, GREEN)));
        while (frames.size() < 24) {
            Raster next = frames.getLast().copy();
            Box square = Box.of(random.nextInt(340) - 20, random.nextInt(220) - 20, 40, 40);
            Rows.fill(random.nextInt() | 0xff000000, next.pixels(), next.box(), square.intersection(next.box()));
            frames.addAll(Collections.nCopies(2, next));
        }
        Footage footage = Films.of(FrameRate.parse("24"), frames);

        List<Raster> read = Films.frames(Films.export(footage, folder.resolve("held.mp4")));

        assertThat(X264.isMostlyHeld(footage)).isTrue();
        assertThat(read).hasSameSizeAs(frames);
        for (int index = 0; index < frames.size(); index++) {
            Raster wanted = frames.get(index);
            for (int y = 3; y < 200; y += 5) {
                for (int x = 3; x < 328; x += 5) {
                    if (Arrays.stream(wanted.cut(Box.of(x - 3, y - 3, 7, 7), 0).pixels())
                            .allMatch(Integer.valueOf(wanted.get(x, y))::equals)) {
                        assertThat(Films.apart(read.get(index).get(x, y), wanted.get(x, y)))
                                .isLessThan(30);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "16,16,ultrafast,18",
        "130,70,veryfast,0",
        "331,203,superfast,51",
        "1000,640,fast,25",
        "4000,16,faster,18"
    })
    void aDrawingOnTwosIsTheVerySamePictureOnItsSecondFrame(int width, int height, String preset, int crf)
            throws Exception {
        Random random = new Random(width);
        Raster ground =
                Films.with(Films.plain(width, height, 0), Box.of(0, 0, width, height), (x, y) -> GREEN + x * y % 200);
        List<Raster> frames = new ArrayList<>();
        // Enough drawings for their frame numbers to start again.
        for (int drawing = 0; drawing < 19; drawing++) {
            Raster next = Films.with(ground, Box.of(0, 0, 2, 2), (_, _) -> random.nextInt() | 0xff000000);
            frames.addAll(Collections.nCopies(width == 16 ? 8 : 2, next));
        }
        Footage footage = Films.of(FrameRate.FILM, frames);
        Path file = folder.resolve("twos.mp4");

        Export.write(footage, file, new ExportOptions(preset, crf, 1), Progress.UNWATCHED);

        // FFmpeg's own decoder would hide a broken frame by repeating the one before; Cisco's complains.
        Process strict = new ProcessBuilder(
                        Loader.load(ffmpeg.class),
                        "-v",
                        "error",
                        "-c:v",
                        "libopenh264",
                        "-i",
                        file.toString(),
                        "-f",
                        "null",
                        "-")
                .redirectErrorStream(true)
                .start();
        assertThat(strict.getInputStream().readAllBytes())
                .asString(StandardCharsets.UTF_8)
                .isEmpty();
        List<Raster> read = Films.frames(file);
        assertThat(read).hasSameSizeAs(frames);
        for (int first = 0; first < frames.size() - 2; first += 2) {
            assertThat(Arrays.equals(
                            read.get(first + 1).pixels(), read.get(first).pixels()))
                    .as("frame %d", first + 2)
                    .isTrue();
        }
    }

    @Test
    void aShotInWhichEverythingMovesIsNotTakenForHeld() {
        List<Raster> frames = IntStream.range(0, 9)
                .mapToObj(step -> Films.plain(130, 70, GREEN + step / 2))
                .toList();

        assertThat(X264.isMostlyHeld(Films.of(FrameRate.parse("24"), frames))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"webm", "mov"})
    void softEdgesKeepTheirColourAndAlpha(String format) throws IOException {
        int halfGreen = Pixels.fade(GREEN, 128);
        Raster frame = Films.with(new Raster(96, 64), Box.of(33, 0, 40, 64), (_, _) -> halfGreen);

        Raster read =
                Pictures.read(Films.export(Films.of(FrameRate.FILM, List.of(frame)), folder.resolve("cel." + format)));

        assertThat(Pixels.alpha(read.get(5, 30))).isLessThanOrEqualTo(1);
        assertThat(Films.apart(read.get(50, 30), halfGreen)).isLessThanOrEqualTo(3);
        assertThat(Films.apart(read.get(33, 30), halfGreen)).isLessThanOrEqualTo(14);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mp4", "mov"})
    void aVideoIsTaggedWithTheTransferOfSrgb(String format) throws IOException {
        Path file = Films.export(
                Films.of(FrameRate.FILM, List.of(Films.plain(16, 16, GREEN))), folder.resolve("tagged." + format));
        // The numbers are H.273's for the primaries, the transfer and the matrix.
        assertThat(new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1))
                .containsPattern("colrncl[cx]\\x00\\x01\\x00\\x0d\\x00\\x01");
    }

    @Test
    void clearPaperIsWhiteInAnMp4() throws IOException {
        Path file = Films.export(Films.of(FrameRate.FILM, List.of(new Raster(16, 16))), folder.resolve("clear.mp4"));
        assertThat(Pictures.read(file).pixels()).containsOnly(Films.WHITE);
    }

    @ParameterizedTest
    @CsvSource({"mp4,3000", "webm,500", "mov,500"})
    void soundStaysWithItsFrameAndARangeTakesItsOwnSound(String format, int frames) throws IOException {
        FrameRate rate = FrameRate.parse("23.976");
        long click = rate.ticks(frames - 10, MixedSound.SAMPLES_PER_SECOND);
        MixedSound sound = (first, stereo) -> {
            for (int at = 0; at < stereo.length; at++) {
                long since = first + at / 2 - click;
                stereo[at] = (short) (since >= 0 && since < 2000 ? 20_000 * Math.sin(since / 5.0) : 0);
            }
        };
        Footage film =
                new Footage(new Size(16, 16), rate, frames, true, _ -> new Patch.Solid(GREEN), Optional.of(sound));
        Path file = Films.export(film.cut(new Frames(101, frames)), folder.resolve("film." + format));

        long[] heardAndOnset = {0, -1};
        Sounds.read(file, stereo -> {
            for (int at = 0; at < stereo.length; at += 2, heardAndOnset[0]++) {
                if (heardAndOnset[1] < 0 && stereo[at] > 10_000) {
                    heardAndOnset[1] = heardAndOnset[0];
                }
            }
        });

        assertThat(heardAndOnset[1]).isCloseTo(rate.ticks(frames - 110, 48_000), within(48L));
        assertThat(heardAndOnset[0]).isCloseTo(rate.ticks(frames - 100, 48_000), within(1024L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"f_#.png", "f.apng", "f.gif", "f.mp4", "f.webm", "f.mov"})
    void aCancelledExportLeavesNothing(String name) {
        Footage film = new Footage(
                new Size(16, 16), FrameRate.FILM, 80, true, at -> new Patch.Solid(GREEN | at), Optional.empty());
        Progress impatient = (done, _) -> {
            if (done > 20) {
                throw new CancellationException();
            }
        };

        assertThatThrownBy(
                        () -> Export.write(film, folder.resolve("new").resolve(name), ExportOptions.DEFAULT, impatient))
                .isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"apng", "gif", "mp4", "webm", "mov"})
    void aCutOffFilmIsRefusedByName(String format) throws IOException {
        int[] colours = new Random(1).ints(50).map(pixel -> pixel | 0xff000000).toArray();
        Footage film = Films.of(FrameRate.of(10), Films.random(new Random(1), 64, 64, 60, colours));
        Path file = Films.export(film, folder.resolve("cut." + format));
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2));

        assertThatThrownBy(() -> Films.frames(file))
                .isInstanceOf(FileFault.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining("cut off");
    }
}
