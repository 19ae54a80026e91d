package org.pegbar.bench.features;

import static org.pegbar.bench.features.DrawingFeatures.SCENE;
import static org.pegbar.bench.features.DrawingFeatures.figure;
import static org.pegbar.bench.features.Workload.NO_INPUTS;
import static org.pegbar.bench.features.Workload.each;
import static org.pegbar.bench.features.Workload.runAnd;
import static org.pegbar.bench.features.Workload.scripted;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.pegbar.cel.Point;
import org.pegbar.cel.picture.MixedSound;
import org.pegbar.commands.edit.Installation;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.io.write.Wav;

/** The features that work something out: speech, timing, poses, colours and in-betweens. */
final class ActingFeatures {
    static final List<Workload> ALL = List.of(
            new Workload(
                    "lip-sync",
                    2,
                    "lines of 4 s",
                    ActingFeatures::voices,
                    ActingFeatures::lipSync,
                    runAnd("lip-sync speech.wav -o speech.tsv")),
            new Workload(
                    "checking",
                    2,
                    "swings of 1 s",
                    (folder, swings) -> folder.make(pendulum(swings), "swings.mp4"),
                    swings -> pendulum(swings) + "check-timing bob\n",
                    (folder, _) -> folder.pegbar("check swings.mp4")),
            scripted("rigs", 4, "poses", ActingFeatures::rig),
            new Workload(
                    "takes",
                    30,
                    "captured frames",
                    ActingFeatures::take,
                    _ -> SCENE
                            + "puppet knight --height 200\nperform knight --take take.bvh --style cartoon --roam 0\n",
                    runAnd("augment take.bvh -o acted.bvh")),
            new Workload(
                    "colouring",
                    4,
                    "drawings",
                    ActingFeatures::linesAndPaint,
                    drawings -> painted(drawings) + "colorize hero\n",
                    (folder, _) -> folder.pegbar("colorize lines --painted first.png -o painted")),
            new Workload(
                    "in-betweens",
                    1,
                    "gaps of 5",
                    NO_INPUTS,
                    gaps -> SCENE + figure(gaps + 1, 6) + "inbetween hero --hold 0\n",
                    runAnd("render work.pegbar -o frames/####.png")));

    private static final int FRAMES_A_LINE = 120;
    private static final String SAID = "Bob, my friend, we have a big problem. Move the map before five.";

    private ActingFeatures() {}

    /** One line, and a recording of it said so many times. */
    private static void voices(WorkFolder folder, int lines) throws IOException {
        Files.copy(Installation.folder("examples").resolve("problem.ogg"), folder.file("line.ogg"));
        Project said = folder.project(SCENE + each(lines, line -> "sound line.ogg --at " + startOf(line)));
        long samples = said.scene().rate().ticks(said.sceneLength(), MixedSound.SAMPLES_PER_SECOND);
        Wav.write(Film.sceneSound(said).orElseThrow(), samples, folder.file("speech.wav"));
    }

    private static int startOf(int line) {
        return 1 + (line - 1) * FRAMES_A_LINE;
    }

    private static String lipSync(int lines) {
        return SCENE + "layer face\nellipse face 220,70 420,290 --fill '#f3c9a0'\nmouths face --at 320,230 --width 70\n"
                + each(lines, line -> "lip-sync mouth line.ogg --at %d --says '%s'".formatted(startOf(line), SAID))
                + "expression mouth --nod 1\ninsert-time --frames 1-12\n";
    }

    private static String pendulum(int swings) {
        return SCENE + "layer bob\nellipse bob 300,40 340,80 --fill '#e4572e'\n"
                + each(24 * swings, frame -> {
                    double angle = 0.6 * Math.cos(Math.PI * (frame - 1) / 24);
                    return "key bob --frame %d --at %s"
                            .formatted(frame, new Point(240 * Math.sin(angle), 240 * Math.cos(angle)));
                });
    }

    private static String rig(int poses) {
        return SCENE + """
                layer snake
                curve snake 100,180 250,160 400,200 540,180 --width 40 --color '#4d7a3a'
                bones snake 100,180 210,165 320,180 430,198 540,180 --name spine --as rig
                joint-rule rig spine-4 --spring 8
                act-keys rig
                """
                + each(
                        poses,
                        pose -> "pose rig --frame %d --pull spine-4=480,%d"
                                .formatted(6 * pose - 5, 60 + 83 * pose % 240));
    }

    /** The bundled swing, forwards and backwards for so many frames. */
    private static void take(WorkFolder folder, int frames) throws IOException {
        List<String> lines = Files.readAllLines(Installation.folder("examples").resolve("sword-swing.bvh"));
        int motion = lines.indexOf("MOTION");
        List<String> rows = lines.subList(motion + 3, lines.size());
        int last = rows.size() - 1;
        Files.writeString(
                folder.file("take.bvh"),
                String.join("\n", lines.subList(0, motion + 1)) + "\nFrames: " + frames + "\n" + lines.get(motion + 2)
                        + "\n" + each(frames, frame -> rows.get(Math.abs(last - (frame + 50) % (2 * last)))));
    }

    private static String painted(int drawings) {
        return SCENE + figure(drawings, 1) + """
                fill hero 330,100 --color '#f3c9a0'
                fill hero 330,200 --color '#2f6fd0'
                fill hero 325,290 --color '#40281c'
                """;
    }

    private static void linesAndPaint(WorkFolder folder, int drawings) throws IOException {
        folder.make(SCENE + figure(drawings, 1), "lines/####.png");
        folder.make(painted(1), "first.png");
    }
}
