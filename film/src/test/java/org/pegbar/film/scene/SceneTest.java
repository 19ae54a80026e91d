package org.pegbar.film.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.render.Film;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

class SceneTest {
    private static final Scene EMPTY = Scene.of("test", Field.of(new Size(100, 80)), FrameRate.FILM);

    private static Scene keyed(Scene scene, String target, Channel channel, double value) {
        return scene.changePeg(target, peg -> peg.withKey(channel, new Curve.Key(1, value, Ease.EVEN)));
    }

    @Test
    void aPegIsNotMistakenForALayerWhoseNameDiffersOnlyInCase() {
        Scene scene = EMPTY.withRig(EMPTY.rig().withPeg("cart", Peg.at(Point.ZERO)))
                .add(Layer.of("Cart", Column.EMPTY, Point.ZERO))
                .add(Layer.of("Camera", Column.EMPTY, Point.ZERO));
        Scene moved = keyed(keyed(scene, "camera", Channel.X, 5), "cart", Channel.X, 7);
        assertThat(moved.layers()).isEqualTo(scene.layers());
        assertThat(moved.rig().camera().value(Channel.X, 1)).isEqualTo(5);
        assertThat(moved.peg("cart").value(Channel.X, 1)).isEqualTo(7);
    }

    @Test
    void aCameraThatIsScaledAcrossStretchesThePictureAcross() {
        Affine view =
                keyed(EMPTY, "camera", Channel.SCALE_X, 2).rig().view(0, 1).orElseThrow();
        assertThat(view.apply(Box.of(50, 40, 10, 10))).isEqualTo(Box.of(50, 40, 20, 10));
    }

    @Test
    void drawingOnAnEmptyCellInALaterTurnLeavesTheRestOfALoopAsItWas() {
        Drawing drawing = Drawing.of("", Cel.BLANK);
        Project blinking = Project.EMPTY
                .add(EMPTY.add(Layer.of("light", Column.EMPTY, Point.ZERO)))
                .expose("light", Frames.of(1), drawing)
                .changeLayer(
                        "light",
                        layer -> layer.withContent(layer.column()
                                .expose(Frames.of(2), Column.BLANK)
                                .withAfter(Column.After.LOOP)));
        Column drawn =
                blinking.draw("light", 6, cel -> cel).scene().layer("light").column();
        assertThat(IntStream.rangeClosed(1, 8).map(drawn::drawingOn)).containsExactly(1, 0, 1, 0, 1, 2, 1, 0);
    }

    @Test
    void aFilmThatIsTooLongToCountIsRefused() {
        Project project = Project.EMPTY
                .add(EMPTY.withRate(FrameRate.of(1000)))
                .add(EMPTY.withRate(new FrameRate(1, 10)).withFrames(Frames.LIMIT));
        assertThatThrownBy(() -> new Film(project))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("too long");
    }
}
