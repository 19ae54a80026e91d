package org.pegbar.cel.compose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Caches;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;

class DraftSheetTest {
    @Test
    void aDraftLooksTheSameAndLeavesNothingInTheCaches() {
        Raster noise = new Raster(400, 300);
        Random random = new Random(1);
        Arrays.setAll(noise.pixels(), _ -> 0xff000000 | random.nextInt());
        Cel cel = Cel.of(noise);
        try (Caches caches = Caches.open()) {
            int[] draft = shrunk(Sheet.draft(cel, Swatches.NONE));
            assertThat(caches.heldBytes()).isZero();
            assertThat(shrunk(Sheet.of(cel, Swatches.NONE))).isEqualTo(draft);
            assertThat(caches.heldBytes()).isPositive();
        }
    }

    private static int[] shrunk(Sheet sheet) {
        return new Picture(new Size(80, 60), sheet.show(Affine.scale(0.2, 0.2), Sampling.SMOOTH))
                .draw()
                .pixels();
    }
}
