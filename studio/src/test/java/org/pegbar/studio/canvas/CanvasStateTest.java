package org.pegbar.studio.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.brush.Medium;
import org.pegbar.cel.brush.Outlines;
import org.pegbar.cel.picture.Picture;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.onion.OnionSkins;
import org.pegbar.film.render.Viewing;
import org.pegbar.studio.Driver;

class CanvasStateTest {
    @Test
    void aNightSceneShowsOffTheFieldAndAnySceneCanBeMadeTo(@TempDir Path folder) throws IOException {
        try (Driver studio = Driver.open(
                folder,
                "new --size 200x120 --paper '#1d2456'\nlayer hill\nrectangle hill -60,60 260,120 --fill white")) {
            studio.run("Zoom out");
            studio.run("Zoom out");
            IntSupplier contrast =
                    () -> Pixels.luma(studio.seenAt(new Point(-20, 90)).pixel())
                            - Pixels.luma(studio.seenAt(new Point(-20, 30)).pixel());

            assertThat(contrast.getAsInt()).isBetween(40, 110);
            studio.run("Show beyond the field");
            assertThat(contrast.getAsInt()).isGreaterThan(120);
        }
    }

    @Property(seed = "1", tries = 8)
    void keepingTheStillLayersChangesNoPixel(
            @ForAll @DoubleRange(min = 0.2, max = 4) double zoom, @ForAll @IntRange(max = 90) int degrees)
            throws IOException {
        Project project = Script.parse("""
                new --size 200x120
                layer under
                ellipse under 10,10 150,110 --fill '#2f6fed' --opacity 0.5
                layer hero
                line hero 0,0 200,120 --width 20
                new-drawing hero --frame 2
                layer over
                rectangle over 60,30 190,100 --fill '#ffd166'
                set-layer over --blend multiply
                """, Path.of("test.peg")).run(Project.EMPTY, Context.QUIET);
        Edit mark = changed -> changed.draw(
                "hero",
                2,
                cel -> Outlines.fill(
                        cel, Outlines.ellipse(Point.ZERO, new Point(90, 90)), new Medium.Ink(Colour.BLACK), false));
        Viewing.Dresser skins =
                OnionSkins.USUAL.under(project.artwork(project.scene().layer("hero")), 2, Optional.empty());
        Optional<StrokeBackdrop> still = Optional.of(new StrokeBackdrop());
        for (Optional<Edit> inHand : List.of(Optional.<Edit>empty(), Optional.of(mark))) {
            CanvasState sight = new CanvasState(
                    project,
                    inHand,
                    2,
                    "hero",
                    Affine.scale(zoom, zoom).then(Affine.turn(degrees)).then(Affine.shift(80, 0)),
                    List.of(),
                    List.of(skins),
                    Colour.BLACK,
                    false,
                    false);
            assertThat(new Picture(new Size(256, 128), sight.plan(still)).draw().pixels())
                    .isEqualTo(new Picture(new Size(256, 128), sight.plan(Optional.empty()))
                            .draw()
                            .pixels());
        }
    }

    @Test
    void aHalvedPictureLiesWhereTheWholeOneDoes() throws IOException {
        Project project = Script.parse(
                        "new --size 200x120\nlayer ball\nellipse ball 50,30 150,90 --brush soft --width 30",
                        Path.of("test.peg"))
                .run(Project.EMPTY, Context.QUIET);
        CanvasState sight = new CanvasState(
                project,
                Optional.empty(),
                1,
                "ball",
                Affine.shift(13, 5),
                List.of(),
                List.of(),
                Colour.BLACK,
                false,
                true);
        List<int[]> pictures = Stream.of(false, true)
                .map(halved -> new Picture(
                                new Size(256, 128), sight.plan(new PlaybackCache(project), () -> true, halved))
                        .draw()
                        .pixels())
                .toList();
        assertThat(IntStream.range(0, 256 * 128)
                        .map(at -> Math.abs(Pixels.luma(pictures.getFirst()[at]) - Pixels.luma(pictures.getLast()[at])))
                        .max()
                        .orElseThrow())
                .isBetween(1, 16);
    }
}
