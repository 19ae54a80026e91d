package org.pegbar.io.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.augment.Augmenter;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.io.FileFault;
import org.pegbar.io.pose.PoseStream;
import org.pegbar.timing.FrameRate;

class TakesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"bvh", "ntu", "msr", "msrc", "azure", "openpose"})
    void everyFormatGivesTheSameRaiseOfTheRightHand(String format) throws IOException {
        Take out = Samples.augmented(
                Samples.write(format, folder), Acting.DEFAULT.withStrength(0), folder.resolve("out.bvh"));

        assertThat(out.frames()).isEqualTo(Samples.FRAMES);
        assertThat(out.lengthSeconds())
                .isCloseTo((Samples.FRAMES - 1) / (format.equals("msr") ? 15.0 : 30.0), within(1e-3));
        assertThat(Joint.ALL)
                .allSatisfy(joint -> assertThat(out.pose(Samples.FRAMES - 1)
                                .place(joint)
                                .distance(Samples.pose(Samples.FRAMES - 1).place(joint)))
                        .as("%s", joint)
                        .isLessThan(0.1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bvh", "ntu", "msr", "msrc", "azure"})
    void aFileAsPeopleSaveItReadsLikeACleanOne(String format) throws IOException {
        Path file = Samples.write(format, folder);
        Take clean = Takes.read(file);
        String text = Files.readString(file);
        for (String saved : List.of(
                "\ufeff" + text.replace("\n", "\r\n"),
                text.replace("\n", "\r"),
                "\n" + text.replace("\n", " \n\n"),
                text.replace(' ', '\t').strip(),
                text.toLowerCase(Locale.ROOT))) {
            assertThat(Takes.read(Files.writeString(file, saved))).isEqualTo(clean);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bvh", "ntu", "msr", "msrc", "azure"})
    void aCutOffFileNamesItsLineAndWritesNothing(String format) throws IOException {
        Path file = Samples.write(format, folder);
        String text = Files.readString(file);
        String cut = text.substring(0, text.indexOf('\n', text.length() * 3 / 4) + 6);
        Files.writeString(file, cut);

        assertThatThrownBy(() -> Samples.augmented(file, Acting.DEFAULT, folder.resolve("out.bvh")))
                .hasMessageStartingWith(file + ":" + cut.lines().count() + ": ")
                .hasMessageContaining("cut off");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void aCoordinateThatIsNoNumberLosesItsJointAndNothingElse() throws IOException {
        Path frame = Samples.write("openpose", folder).resolve("frame0.json");
        Pose pose = Takes.read(Files.writeString(frame, Files.readString(frame).replace("[400.0,", "[null,")))
                .pose(0);

        assertThat(pose.confidence(Joint.HEAD)).isZero();
        assertThat(pose.confidence(Joint.NECK)).isPositive();
    }

    @Test
    void aBvhCutAnywhereInItsSkeletonOrBetweenRowsSaysSo() throws IOException {
        Path file = Samples.bvh(folder.resolve("take.bvh"));
        List<String> lines = Files.readAllLines(file);
        for (int kept = 1; kept < lines.size(); kept += 7) {
            Files.write(file, lines.subList(0, kept));
            assertThatThrownBy(() -> Takes.read(file))
                    .hasMessageStartingWith(file + ":" + kept + ": the file is cut off");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Zrotation|Wrotation|not a channel",
                "OFFSET 0.0000|OFFSET zero|is not a number",
                "0.0333333333|0|frame time",
                "96.000000|NaN|not a usable",
                "HIERARCHY|Dear Ann,|not a take"
            })
    void aWrongBvhNamesTheCause(String right, String wrong, String cause) throws IOException {
        Path file = Samples.bvh(folder.resolve("take.bvh"));
        Files.writeString(file, Files.readString(file).replace(right, wrong));

        assertThatThrownBy(() -> Takes.read(file)).isInstanceOf(FileFault.class).hasMessageContaining(cause);
    }

    @Test
    void bvhKeepsItsSkeletonAndHoldsWhatTheAugmenterGave() throws IOException {
        Path file = Samples.bvh(folder.resolve("take.bvh"));
        Files.writeString(
                file,
                Files.readString(file)
                        .replace("Zrotation Xrotation Yrotation", "Zrotation Xrotation Yrotation ")
                        .replace("LeftHand", "Bip01 L Hand"));
        Path out = folder.resolve("out.bvh");
        Acting acting = Acting.DEFAULT.withLookAhead(true);
        Take written = Samples.augmented(file, acting, out);
        List<Acted> acted = Augmenter.act(Takes.read(file), acting);

        assertThat(Files.readString(out))
                .startsWith(Files.readString(file).replaceFirst("(?s)(Frame Time.*?\n).*", "$1"));
        for (int frame = 0; frame < acted.size(); frame++) {
            assertThat(written.pose(frame).places())
                    .containsExactly(acted.get(frame).result().places(), within(1e-3));
        }
    }

    @Test
    void anOpeningTPoseIsKeptInTheFileAndLeftOutOfThePerformance() throws IOException {
        Path file = Samples.bvh(folder.resolve("take.bvh"));
        Take plain = Samples.augmented(file, Acting.DEFAULT, folder.resolve("plain.bvh"));
        List<String> lines = new ArrayList<>(Files.readAllLines(file));
        String tPose = lines.getLast().replaceAll("\\S+", "0.000000");
        lines.add(lines.size() - Samples.FRAMES, tPose);
        Take opened = Samples.augmented(Files.write(file, lines), Acting.DEFAULT, folder.resolve("out.bvh"));

        assertThat(Files.readAllLines(folder.resolve("out.bvh")).get(lines.size() - Samples.FRAMES - 1))
                .isEqualTo(tPose);
        assertThat(opened.pose(0).places()).isEqualTo(opened.pose(1).places());
        assertThat(opened.pose(20).places()).containsExactly(plain.pose(19).places(), within(1e-3));
    }

    @Test
    void theFilmShowsThePlayerOnTheLeftAndTheResultOnTheRight() throws IOException {
        Path file = Samples.bvh(folder.resolve("take.bvh"));
        List<Raster> pictures = new ArrayList<>();
        for (double strength : List.of(1.0, 2.0)) {
            try (PoseStream take = Takes.open(file)) {
                Footage film = Samples.augmenting(take, Acting.DEFAULT.withStrength(strength))
                        .toFilm(new Size(320, 180), FrameRate.of(15), 0);
                assertThat(film.frames()).isEqualTo(23);
                pictures.add(film.picture(12).draw());
            }
        }
        Function<Raster, List<int[]>> halves = picture -> Stream.of(0, 160)
                .map(left -> picture.image().getRGB(left, 0, 160, 180, null, 0, 160))
                .toList();

        assertThat(halves.apply(pictures.get(0)).get(0))
                .isEqualTo(halves.apply(pictures.get(1)).get(0));
        assertThat(halves.apply(pictures.get(0)).get(1))
                .isNotEqualTo(halves.apply(pictures.get(1)).get(1));
    }

    @Test
    void everyRealTakeIsActedWithItsHeadAboveItsFeetAndNoJointFlungAway() throws IOException {
        Path data = Path.of("../shared/data");
        assumeTrue(Files.isDirectory(data));
        for (String kind : List.of("bvh", "skeleton")) {
            try (Stream<Path> files = Files.list(data.resolve(kind))) {
                for (Path file : files.toList()) {
                    List<Acted> frames = Augmenter.act(Takes.read(file), Acting.DEFAULT);

                    assertThat(frames.stream()
                                    .mapToDouble(frame ->
                                            frame.result().place(Joint.HEAD).y()
                                                    - frame.result().feetHeight())
                                    .average()
                                    .orElseThrow())
                            .as("%s", file)
                            .isBetween(0.9, 1.9);
                    assertThat(frames.stream()
                                    .flatMapToDouble(frame -> Joint.ALL.stream()
                                            .mapToDouble(joint -> frame.result()
                                                    .place(joint)
                                                    .distance(frame.player().place(joint))))
                                    .max()
                                    .orElseThrow())
                            .as("%s", file)
                            .isBetween(0.01, 0.9);
                }
            }
        }
    }
}
