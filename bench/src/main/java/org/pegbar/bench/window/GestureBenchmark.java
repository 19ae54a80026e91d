package org.pegbar.bench.window;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pegbar.bench.measure.Timings;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.commands.edit.Installation;
import org.pegbar.commands.script.ShellWords;
import org.pegbar.timing.Frames;

/**
 * Uses each feature in the window, on a small film and on one ten times its size: {@code GestureBenchmark [PATTERN]}, where
 * the pattern picks features by name. A step is a click, a command or one move of a drag, and lasts until the canvas shows its
 * result. The processor time is that of the whole program, for all the steps.
 */
public final class GestureBenchmark {
    /** Long enough for the panels, and the work that an edit sets off, to count towards the stall. */
    private static final Duration AFTERMATH = Duration.ofMillis(150);

    private static final Point HEAD = SizedFilm.HEAD;
    private static final Point ASIDE = new Point(180, 60);

    /** Only {@code work} is timed. */
    private record Trial(String name, Consumer<Animator> ready, Consumer<Animator> work) {}

    private GestureBenchmark() {}

    public static void main(String[] words) throws IOException {
        Pattern wanted = Pattern.compile(words.length > 0 ? words[0] : "");
        Map<String, String> rows = new LinkedHashMap<>();
        for (int size : List.of(1, 10)) {
            SizedFilm film = new SizedFilm(size);
            try (Sitting sitting = Sitting.onScript(film.script());
                    StallWatch watch = StallWatch.start()) {
                Animator animator = new Animator(sitting);
                trials(film)
                        .filter(trial -> wanted.matcher(trial.name()).find())
                        .forEach(trial -> rows.merge(trial.name(), time(trial, animator, watch), String::concat));
            }
        }
        String heads = " | median slowest   cpu stall (cpu)";
        System.out.printf(
                "%-28s%-36s%s%n%-28s%s%s%n", "", " | small", " | ten times the size", "milliseconds", heads, heads);
        rows.forEach((name, figures) -> System.out.printf("%-28s%s%n", name, figures));
    }

    private static String time(Trial trial, Animator animator, StallWatch watch) {
        animator.startAgain();
        trial.ready().accept(animator);
        Sitting.pause(AFTERMATH);
        var _ = animator.takeMillis();
        watch.reset();
        Duration used = Timings.processorTime();
        trial.work().accept(animator);
        long processorMillis = Timings.processorTime().minus(used).toMillis();
        Sitting.pause(AFTERMATH);
        List<Double> steps = animator.takeMillis().stream().sorted().toList();
        return String.format(
                Locale.ROOT,
                " | %6.0f %7.0f %5d %5d %5d",
                steps.get(steps.size() / 2),
                steps.getLast(),
                processorMillis,
                watch.longestMillis(),
                watch.busiestMillis());
    }

    private static Stream<Trial> trials(SizedFilm film) {
        return Stream.of(drawing(), staging(film), painting(), acting(), files())
                .flatMap(List::stream);
    }

    private static List<Trial> drawing() {
        Consumer<Animator> stroke = by -> by.drag(HEAD, HEAD.plus(ASIDE));
        return List.of(
                new Trial("pen", _ -> {}, stroke),
                new Trial("pen, watercolour", by -> by.holding(Brush.parse("watercolour:size=100")), stroke),
                new Trial("pen, with a mirror", by -> by.choose("mirror-guide", "brush"), stroke),
                new Trial("pen, on a mask", by -> by.choose("mask-all"), stroke),
                new Trial("pen, under effects", by -> by.command("effect hero shadow\neffect hero glow"), stroke),
                new Trial("pen, on vectors", by -> by.on("ink", 1), stroke),
                new Trial("pen, on the storyboard", by -> by.choose("storyboard-workspace"), stroke),
                new Trial(
                        "reshape a vector",
                        by -> by.on("ink", 1).choose("edit-strokes"),
                        by -> by.drag(SizedFilm.STROKE, SizedFilm.STROKE.plus(ASIDE))),
                new Trial("zoom", _ -> {}, by -> by.choose("zoom-in", "zoom-in", "zoom-in", "zoom-out")),
                new Trial("undo and redo", stroke, by -> by.choose("undo", "redo")));
    }

    private static List<Trial> staging(SizedFilm film) {
        Consumer<Animator> head = by -> by.choose("box-select").drag(new Point(320, 130), new Point(640, 470));
        Consumer<Animator> move = by -> by.drag(HEAD, HEAD.plus(ASIDE));
        Point inControl = new Point(10, 10);
        return List.of(
                new Trial("scrub", _ -> {}, Animator::scrub),
                new Trial("insert time", _ -> {}, by -> by.command("insert-time --frames 9-14")),
                new Trial(
                        "retime a layer", by -> by.selecting(new Frames(1, film.frames())), by -> by.choose("on-twos")),
                new Trial("merge down", by -> by.on("keys", 1), by -> by.choose("merge-down")),
                new Trial("file the scene", _ -> {}, by -> by.choose("file-the-scene")),
                new Trial("turn to a scene", _ -> {}, by -> by.choose("previous-scene", "next-scene")),
                new Trial("move a selection", head, move),
                new Trial("warp a selection", head.andThen(by -> by.choose("selection-warp")), move),
                new Trial("follow a part", head, by -> by.choose("follow-the-part")),
                new Trial(
                        "move it on every drawing",
                        head.andThen(by -> by.selecting(new Frames(1, film.frames())))
                                .andThen(move),
                        by -> by.choose("apply-to-drawings")),
                new Trial(
                        "drag a peg",
                        by -> by.on("prop", 1).choose("move-peg"),
                        by -> by.drag(new Point(940, 140), HEAD)),
                new Trial("drag in the inspector", by -> by.on("prop", 1), by -> by.drag("Rotation", inControl, ASIDE)),
                new Trial(
                        "frame the camera",
                        _ -> {},
                        by -> by.choose("move-the-camera").drag(HEAD, HEAD.plus(ASIDE))),
                new Trial("make the film square", _ -> {}, by -> by.command("field --size 1080x1080 --all-scenes")),
                new Trial(
                        "drag a blur's radius",
                        by -> by.command("effect back1 blur").on("back1", 1),
                        by -> by.drag("Radius", inControl, new Point(130, 10))),
                new Trial("depth of field", _ -> {}, by -> by.command("focus hero")),
                new Trial("scrub in the snow", by -> by.command("layer snow\neffect snow particles"), Animator::scrub));
    }

    private static List<Trial> painting() {
        return List.of(
                new Trial("fill", by -> by.choose("fill"), by -> by.click(HEAD)),
                new Trial("colour the sequence", by -> by.choose("fill"), by -> by.choose("colour-the-sequence")),
                new Trial("gradient", by -> by.choose("gradient"), by -> by.drag(HEAD, SizedFilm.BODY)),
                new Trial("change a swatch", _ -> {}, by -> by.command("swatch s1 --color white")),
                new Trial("make in-betweens", by -> by.on("keys", 12), by -> by.command("inbetween keys")),
                new Trial(
                        "drag a hint",
                        by -> by.command("inbetween keys --frames 1-25")
                                .on("keys", 12)
                                .choose("in-between"),
                        by -> by.drag(new Point(900, 800), new Point(980, 800))));
    }

    private static List<Trial> acting() {
        String take = ShellWords.join(List.of(
                Installation.folder("examples").resolve("sword-swing.bvh").toString()));
        return List.of(
                new Trial(
                        "check the timing",
                        by -> by.on("prop", 1),
                        by -> by.choose("time-workspace").command("check-timing prop")),
                new Trial("lip-sync", by -> by.on("knight", 1), by -> by.choose("lip-sync-to-the-scenes-sound")),
                new Trial(
                        "correct a mouth",
                        by -> by.on("knight", 9),
                        by -> by.choose("next-mouth-shape", "next-mouth-shape")),
                new Trial(
                        "pose a puppet",
                        by -> by.on("knight", 1).choose("act-workspace"),
                        by -> by.choose("turn-round", "rest-pose")),
                new Trial(
                        "perform a take",
                        by -> by.on("knight", 1).choose("act-workspace"),
                        by -> by.command("perform knight --take " + take)));
    }

    private static List<Trial> files() {
        return List.of(
                new Trial("export a video", _ -> {}, by -> by.export("shot.mp4")),
                new Trial("import that video", _ -> {}, by -> by.command("import shot.mp4")),
                new Trial("scrub that video", by -> by.command("import shot.mp4"), Animator::scrub),
                new Trial(
                        "import a Krita file",
                        by -> by.command("hide knight prop").export("shot.kra"),
                        by -> by.command("import shot.kra")),
                new Trial("open the manual", _ -> {}, by -> by.choose("manual")));
    }
}
