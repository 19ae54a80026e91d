package org.pegbar.cli.start;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.pegbar.cli.Main;
import org.pegbar.io.Staging;

/** Does the everyday jobs once, on a small film, so that Java can cache the classes and profiles that they need. */
public final class Rehearsal {
    private static final String SCRIPT = """
            new --size 320x180 --frames 24
            layer ball
            ellipse ball 20,20 90,90 --fill '#e4572e'
            stroke ball 10,150,0.2 160,120 300,150,0.2 --brush pencil --frame 1
            pan ball --by 2.5,0 --wrap
            key ball --frame 12 --rotation 0 --scale 1 --ease smooth
            key ball --frame 24 --rotation 20 --scale 0.7
            effect ball shadow --radius 8
            effect camera glow --radius 0 --frame 12
            set-effect camera glow --radius 20 --frame 16
            """;

    /** Large enough to be shrunk as a real one is. */
    private static final String LINE_TEST = """
            new --size 1920x1080
            layer floor
            line floor 20,1000 1900,1000
            layer ball
            ellipse ball 60,60 150,150
            measure 6in --layer ball
            animate ball bounce --to 1750,955
            """;

    /** An outline with a gap in it. */
    private static final String LINES = """
            new --size 640x360 --frames 1
            layer house
            line house 60,120 200,30 340,120 --close
            line house 90,120 90,270 310,270 310,126
            """;

    private static final String MYPAINT_BRUSH = """
        {"version": 3, "settings": {
          "radius_logarithmic": {"base_value": 2, "inputs": {"pressure": [[0, -2], [1, 1]], "speed1": [[0, 0], [4, 0.2]]}},
          "elliptical_dab_angle": {"base_value": 0, "inputs": {"direction": [[0, 0], [180, 180]]}},
          "elliptical_dab_ratio": {"base_value": 1.5}, "offset_by_random": {"base_value": 0.2}}}
        """;

    private Rehearsal() {}

    /** A script that replays a pen with a brush that covers and one that mixes. */
    private static Path painting(Staging scratch) throws IOException {
        Files.writeString(scratch.file("pen.myb"), MYPAINT_BRUSH);
        Files.write(
                scratch.file("pen.txt"),
                IntStream.range(0, 8000)
                        .mapToObj(step -> String.format(
                                Locale.ROOT,
                                "%.4f %.4f %.4f %.4f",
                                step / 120.0,
                                320 + 280 * Math.sin(step / 23.0),
                                180 + 150 * Math.sin(step / 37.0),
                                Math.max(0, Math.sin(step / 50.0))))
                        .toList());
        return Files.writeString(scratch.file("painting.peg"), """
        new --size 640x360
        layer paint
        replay paint pen.txt --brush pen.myb
        replay paint pen.txt --brush pen.myb:smudge=0.5 --color '#336699'
        """);
    }

    /** Takes the place for a sample project, which it leaves there. */
    public static void main(String[] arguments) throws IOException {
        try (Staging scratch = new Staging(Path.of(System.getProperty("java.io.tmpdir")))) {
            String script = Files.writeString(scratch.file("ball.peg"), SCRIPT).toString();
            String project = arguments[0];
            String frames = scratch.file("frames/f_####.png").toString();
            String first = scratch.file("frames/f_0001.png").toString();
            run("run", script, "-o", project, "--force");
            run("info", project);
            RenderRehearsal.prepare(project, scratch);
            run(
                    "run",
                    painting(scratch).toString(),
                    "-o",
                    scratch.file("painting.pegbar").toString());
            run("info", project, "--json");
            run("render", project, "-o", frames);
            run(
                    "render",
                    scratch.file("frames").toString(),
                    "-o",
                    scratch.file("ball.gif").toString());
            run("render", project, "-o", scratch.file("ball.mp4").toString());
            String lineTest = scratch.file("line-test.mp4").toString();
            run(
                    "render",
                    Files.writeString(scratch.file("line-test.peg"), LINE_TEST).toString(),
                    "-o",
                    lineTest);
            run("check", lineTest, "--size", "6in", "--json");
            run(
                    "inbetween",
                    first,
                    scratch.file("frames/f_0009.png").toString(),
                    "--count",
                    "3",
                    "-o",
                    scratch.file("between").toString());

            run("render", Files.writeString(scratch.file("house.peg"), LINES).toString(), "-o", lines(project));
            run(
                    "colorize",
                    scratch.file("between").toString(),
                    "--painted",
                    scratch.file("between/0001.png").toString(),
                    "-o",
                    scratch.file("painted").toString());
            run("spacing", "fall", "--height", "4ft");
            run("lip-sync", "examples/problem.ogg", "--json");
            String swing = scratch.file("swing.mp4").toString();
            run(
                    "perform",
                    "knight",
                    "--take",
                    "examples/sword-swing.bvh",
                    "--to",
                    "2",
                    "--size",
                    "640x360",
                    "-o",
                    swing);
            run(
                    "perform",
                    photograph(scratch.file("drawing.jpg")).toString(),
                    "--take",
                    "examples/sword-swing.bvh",
                    "--to",
                    "1",
                    "--size",
                    "640x360",
                    "-o",
                    swing);
            run("--help");
        }
    }

    /** A stick figure on unevenly lit paper. */
    private static Path photograph(Path jpeg) throws IOException {
        BufferedImage photo = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = photo.createGraphics();
        pen.setPaint(new GradientPaint(0, 0, Color.WHITE, 800, 600, Color.LIGHT_GRAY));
        pen.fillRect(0, 0, 800, 600);
        pen.setColor(Color.BLUE);
        pen.setStroke(new BasicStroke(8));
        pen.drawOval(350, 80, 100, 100);
        pen.drawPolyline(new int[] {280, 400, 520}, new int[] {320, 230, 320}, 3);
        pen.drawPolyline(new int[] {400, 400, 330, 400, 470}, new int[] {180, 360, 520, 360, 520}, 5);
        ImageIO.write(photo, "jpeg", jpeg.toFile());
        return jpeg;
    }

    /** Fills the line drawing that lies beside the sample project. */
    static void fill(String project) throws IOException {
        try (Staging scratch = new Staging(Path.of(System.getProperty("java.io.tmpdir")))) {
            run(
                    "fill",
                    lines(project),
                    "--at",
                    "120,200",
                    "--color",
                    "#c84",
                    "-o",
                    scratch.file("filled.png").toString());
        }
    }

    private static String lines(String project) {
        return Path.of(project).resolveSibling("sample.png").toString();
    }

    /** A job that fails here only goes uncached; it says why when a user runs it. */
    static void run(String... words) {
        Main.run(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8), words);
    }
}
