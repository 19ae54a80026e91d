package org.pegbar.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Picture;
import org.pegbar.io.ffmpeg.Video;
import org.pegbar.io.write.Export;
import org.pegbar.io.write.ExportOptions;
import org.pegbar.timing.FrameRate;

class ProofTest {
    private static final Size SIZE = new Size(640, 362);

    @Test
    void aHurriedProofOfAVideoLooksLikeItsFrameShrunk(@TempDir Path folder) throws IOException {
        Path video = folder.resolve("ramp.mp4");
        Footage footage = new Footage(
                SIZE, FrameRate.FILM, 3, true, index -> Picture.of(ramp(index)).plan(), Optional.empty());
        Export.write(footage, video, ExportOptions.DEFAULT, Progress.UNWATCHED);
        try (Reel hurried = Reel.open(video);
                Reel plain = Reel.open(video)) {
            for (int frame = 0; frame < footage.frames(); frame++) {
                Proof proof = hurried.nextProof(size -> size.times(0.25)).orElseThrow();
                int[] expected = Proof.of(
                                plain.next().orElseThrow(), proof.raster().size())
                        .raster()
                        .pixels();
                assertThat(proof.fullSize()).isEqualTo(SIZE);
                assertThat(IntStream.range(0, expected.length)
                                .map(i -> Pixels.difference(
                                        expected[i], proof.raster().pixels()[i]))
                                .average()
                                .orElseThrow())
                        .isLessThan(4);
            }
            assertThat(hurried.nextProof(size -> size.times(0.25))).isEmpty();
        }
    }

    @Test
    void aProofIsTheSameWhicheverFramesWereShrunkBeforeIt(@TempDir Path folder) throws IOException {
        Path video = folder.resolve("dot.mp4");
        Footage footage = new Footage(
                SIZE, FrameRate.FILM, 6, true, index -> Picture.of(dot(index)).plan(), Optional.empty());
        Export.write(footage, video, ExportOptions.DEFAULT, Progress.UNWATCHED);
        try (Video following = Video.open(video);
                Video afresh = Video.open(video)) {
            following.hurry();
            afresh.hurry();
            while (following.next() && afresh.next()) {
                var _ = afresh.raster(SIZE.times(0.2));
                assertThat(following.raster(SIZE.times(0.25)).pixels())
                        .isEqualTo(afresh.raster(SIZE.times(0.25)).pixels());
            }
        }
    }

    private static Raster dot(int index) {
        Raster raster = ramp(0);
        Graphics2D pen = raster.image().createGraphics();
        pen.setColor(Color.BLUE);
        pen.fillOval(103 * index, 57 * index, 41, 41);
        return raster;
    }

    private static Raster ramp(int index) {
        Raster raster = new Raster(SIZE);
        Arrays.setAll(
                raster.pixels(),
                i -> 0xff000000 | (i % SIZE.width() / 3) << 16 | (i / SIZE.width() * 2 / 3) << 8 | 80 * index);
        return raster;
    }
}
