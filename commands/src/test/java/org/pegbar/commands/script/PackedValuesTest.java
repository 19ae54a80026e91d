package org.pegbar.commands.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.FaceAndHandsLog;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Take;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.PackedBytes;
import org.pegbar.commands.draw.PackedCel;
import org.pegbar.commands.puppet.perform.PackedTake;
import org.pegbar.timing.Refusal;

class PackedValuesTest {
    private final Random random = new Random(1);

    @Test
    void aTakeComesBackFromItsWordExactly() {
        float[] places = new float[2 * 3 * Joint.COUNT];
        float[] confidences = new float[2 * Joint.COUNT];
        for (float[] numbers : List.of(places, confidences)) {
            IntStream.range(0, numbers.length).forEach(at -> numbers[at] = random.nextFloat());
        }
        for (Capture capture : Capture.values()) {
            float[] logged = new float[2 * FaceAndHandsLog.WIDTH];
            logged[logged.length - 1] = 0.5f;
            PackedTake take = new PackedTake(new Take(
                    capture,
                    new double[] {0, 1 / 30.0},
                    places,
                    confidences,
                    Optional.of(new FaceAndHandsLog(logged)).filter(_ -> capture == Capture.TRACKED)));
            assertThat(PackedTake.parse(take.toString())).isEqualTo(take);
        }
    }

    @Test
    void aPictureThatIsCutShortOrChangedIsRefused() {
        Raster noise = new Raster(9, 7);
        Arrays.setAll(noise.pixels(), _ -> random.nextInt() | 0xff000000);
        Cel cel = Cel.of(noise).moved(Affine.turn(30));
        String word = PackedCel.of(cel).toString();
        assertThat(PackedCel.parse(word).cel().ink()).isEqualTo(cel.ink());
        for (String damaged : List.of(
                "",
                "a picture",
                word.substring(0, word.length() - 4),
                word.substring(0, 150) + "AAAA" + word.substring(154))) {
            assertThatThrownBy(() -> PackedCel.parse(damaged))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("not a picture");
        }
    }

    @Test
    void aWordThatClaimsMoreThanItHoldsIsRefused() {
        String word = PackedBytes.word(
                64,
                bytes -> bytes.put((byte) 5)
                        .put("CLEAN".getBytes(StandardCharsets.US_ASCII))
                        .putInt(Integer.MAX_VALUE));
        assertThatThrownBy(() -> PackedTake.parse(word))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("not a take");
    }
}
