package org.pegbar.puppet.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.Sketch;
import org.pegbar.cel.picture.Picture;

class RigidWarpTest {
    private static final Point ELBOW = new Point(200, 50);
    private static final List<Bone> ARM =
            List.of(new Bone(new Point(40, 50), ELBOW, false), new Bone(ELBOW, new Point(360, 50), false));

    @Property(seed = "1", tries = 15)
    void anUnbentMeshShowsItsPictureWithNoSeams(@ForAll long seed) {
        Random random = new Random(seed);
        Sketch sketch = new Sketch(120, 90, 0);
        for (int stroke = 0; stroke < 4; stroke++) {
            sketch.pen(1 + random.nextInt(14), random.nextInt() | 0x80000000)
                    .line(random.doubles(6, 0, 100).toArray());
        }
        Raster picture = sketch.raster();
        Mesh mesh = Mesh.over(picture, 12, List.of());

        int[] shown = draw(picture, mesh, mesh.vertices(), picture.box()).pixels();

        // The outline may clip a pixel beside a hairline crack, but never one within the artwork.
        Mask edge = Mask.of(picture, pixel -> pixel == 0).grown();
        int[] wrong = IntStream.range(0, shown.length)
                .filter(at -> shown[at] != picture.pixels()[at])
                .toArray();
        assertThat(wrong.length).isLessThan(20);
        assertThat(Arrays.stream(wrong)).allMatch(at -> edge.get(at % 120, at / 120));
    }

    @Test
    void bonesThatMoveAsOneCarryTheDrawingRigidly() {
        Mesh mesh = Mesh.over(Dolls.arm(), 15, List.of());
        Affine move = Affine.turn(130).then(Affine.shift(7, 9));

        List<Point> bent = new RigidWarp(mesh, ARM)
                .bend(ARM.stream()
                        .map(bone -> new Bone.Placed(move.apply(bone.from()), 130, 1))
                        .toList());

        for (int vertex = 0; vertex < bent.size(); vertex++) {
            assertThat(bent.get(vertex).distanceTo(move.apply(mesh.vertices().get(vertex))))
                    .isLessThan(1e-6);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {45, 90, 140})
    void aBentElbowNeitherTearsNorThins(int degrees) {
        Raster picture = Dolls.arm();
        Mesh mesh = Mesh.over(picture, 12, List.of());
        List<Point> bent = new RigidWarp(mesh, ARM)
                .bend(List.of(new Bone.Placed(ARM.getFirst().from(), 0, 1), new Bone.Placed(ELBOW, degrees, 1)));

        Mask solid = Mask.of(draw(picture, mesh, bent, new Box(0, 0, 400, 300)), pixel -> Pixels.alpha(pixel) > 127);

        Point hand = ELBOW.plus(Point.heading(degrees).times(155));
        assertThat(solid.get((int) hand.x(), (int) hand.y())).isTrue();
        assertThat(new Regions(solid).count()).isOne();
        assertThat(new Regions(solid.inverse()).count()).isOne();
        assertThat((double) solid.count()
                        / Mask.of(picture, pixel -> Pixels.alpha(pixel) > 127).count())
                .isBetween(0.85, 1.03);
    }

    @Property(seed = "1", tries = 15)
    void aTurnedCardIsSampledAsPlainBilinearFilteringWould(@ForAll long seed) {
        Random random = new Random(seed);
        Raster noise =
                new Raster(20, 20, random.ints(400).map(Pixels::premultiply).toArray());
        Affine move = Affine.turn(random.nextDouble(360))
                .then(Affine.scale(1.7, 1.3))
                .about(new Point(10, 10))
                .then(Affine.shift(20, 20));
        Mesh card = Mesh.card(noise);

        Raster drawn =
                draw(noise, card, card.vertices().stream().map(move::apply).toList(), new Box(0, 0, 60, 60));

        for (int at = 0; at < drawn.pixels().length; at++) {
            Point source = move.inverse().apply(new Point(at % 60 + 0.5, Math.floorDiv(at, 60) + 0.5));
            for (int shift = 0; shift < 32; shift += 8) {
                assertThat(Math.abs((drawn.pixels()[at] >> shift & 255) - channelAt(noise, source, shift)))
                        .isLessThan(3);
            }
        }
    }

    private static double channelAt(Raster picture, Point at, int shift) {
        double sum = 0;
        for (int y = (int) at.y() - 1; y <= at.y() + 1; y++) {
            for (int x = (int) at.x() - 1; x <= at.x() + 1; x++) {
                double weight =
                        Math.max(0, 1 - Math.abs(x + 0.5 - at.x())) * Math.max(0, 1 - Math.abs(y + 0.5 - at.y()));
                sum += picture.box().contains(x, y) ? weight * (picture.get(x, y) >> shift & 255) : 0;
            }
        }
        return sum;
    }

    @Test
    void aShrunkTextureAveragesItsPixels() {
        Raster checks = new Raster(256, 256);
        Arrays.setAll(checks.pixels(), at -> (at + at / 256) % 2 == 0 ? 0xff000000 : 0xffffffff);
        Mesh card = Mesh.card(checks);
        Raster small = new Raster(32, 32);

        new BentMesh(new Texture(checks), card, card.vertices(), Affine.scale(0.11, 0.11), 0.11)
                .whole()
                .drawOver(small.pixels(), small.box());

        assertThat(small.get(9, 14)).isEqualTo(0xff808080);
    }

    @Property(seed = "1", tries = 15)
    void aCollageShowsWhatItsTrianglesDrawAtAnyMagnification(@ForAll long seed) {
        Random random = new Random(seed);
        Raster picture = Dolls.arm();
        Mesh mesh = Mesh.over(picture, 30, List.of());
        double scale = Math.pow(40, random.nextDouble());
        Affine move = Affine.shift(-200, -35)
                .then(Affine.scale(scale, scale))
                .then(Affine.turn(random.nextDouble(360)))
                .then(Affine.shift(100, 90));
        List<Point> moved = mesh.vertices().stream().map(move::apply).toList();
        TexturedMeshPlan collage = new TexturedMeshPlan(
                List.of(new BentMesh(new Texture(picture), mesh, mesh.vertices(), move, 1).whole()));

        assertThat(new Picture(new Size(200, 180), collage).draw().pixels())
                .isEqualTo(draw(picture, mesh, moved, new Box(0, 0, 200, 180)).pixels());
    }

    private static Raster draw(Raster picture, Mesh mesh, List<Point> moved, Box window) {
        Raster drawn = new Raster(window.width(), window.height());
        new BentMesh(new Texture(picture), mesh, moved, Affine.IDENTITY, 1)
                .whole()
                .drawOver(drawn.pixels(), window);
        return drawn;
    }
}
