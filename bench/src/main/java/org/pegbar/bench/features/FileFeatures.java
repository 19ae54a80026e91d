package org.pegbar.bench.features;

import static org.pegbar.bench.features.DrawingFeatures.SCENE;
import static org.pegbar.bench.features.DrawingFeatures.figure;
import static org.pegbar.bench.features.Workload.NO_SCRIPT;
import static org.pegbar.bench.features.Workload.runAnd;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.pegbar.commands.script.ShellWords;
import org.pegbar.io.FileNames;

/** Reading and writing other programs' files, and rendering on a farm. */
final class FileFeatures {
    private static final List<String> ANIMATED =
            List.of("film.gif", "film.mp4", "film.kra", "film.oca", "sheet/film.xdts");

    static final List<Workload> ALL = List.of(
            new Workload("importers", 12, "frames in 6 formats", FileFeatures::everyFormat, _ -> imports(), runAnd()),
            new Workload(
                    "exporters", 12, "frames in 5 formats", FileFeatures::project, NO_SCRIPT, FileFeatures::exports),
            new Workload("farm", 24, "frames in 2 tasks", FileFeatures::project, NO_SCRIPT, FileFeatures::farm));

    private FileFeatures() {}

    private static void everyFormat(WorkFolder folder, int frames) throws IOException {
        folder.make(SCENE + figure(frames, 1), "pictures/####.png");
        folder.make(SCENE + figure(frames, 1), ANIMATED.toArray(String[]::new));
    }

    private static String imports() {
        return ANIMATED.stream()
                .map(file -> "import " + file + "\n")
                .collect(Collectors.joining("", SCENE + "import pictures\n", ""));
    }

    private static void project(WorkFolder folder, int frames) throws IOException {
        folder.make(SCENE + figure(frames, 1), "film.pegbar");
    }

    private static void exports(WorkFolder folder, int frames) throws IOException {
        for (String file : ANIMATED) {
            folder.pegbar("render film.pegbar -o " + file);
        }
    }

    /** The farm's own steps, with no cluster: planning, each task, and joining. */
    private static void farm(WorkFolder folder, int frames) throws IOException {
        String template = folder.pegbar("farm film.pegbar -o film.mp4 --template --chunk " + frames / 2);
        String work = ShellWords.join(
                List.of("farm-work", FileNames.folder(Path.of(template)).toString()));
        folder.pegbar(work + " --chunk 1");
        folder.pegbar(work + " --chunk 2");
        folder.pegbar(work);
    }
}
