package org.pegbar.commands.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.pegbar.body.rig.Assignment;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.tile.Plane;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.motion.ActingOptions;
import org.pegbar.commands.puppet.PuppetCommand;
import org.pegbar.commands.puppet.StandOptions;
import org.pegbar.commands.puppet.perform.Excerpt;
import org.pegbar.commands.puppet.perform.PerformCommand;
import org.pegbar.commands.puppet.perform.TakeCommand;
import org.pegbar.commands.speech.LipSyncCommand;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.FitToField;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.puppet.Puppets;
import org.pegbar.io.write.ExportOptions;
import org.pegbar.puppet.act.StoredTake;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

@Declared(
        help = "Makes a film of a drawing performing a take, with no set-up.",
        examples = {
            "pegbar perform knight --take examples/sword-swing.bvh -o swing.mp4",
            "pegbar perform fox --take me-talking.mp4 --voice me-talking.mp4 -o talk.mp4",
            "pegbar perform my-monster.jpg --take me-dancing.mp4 --style cartoon -o monster.gif --size 640x480"
        })
public record PerformTask(
        @Param(
                value = "a drawing, a layered file, a folder of parts, an Animated Drawings folder, or knight or fox",
                positional = true)
        Path puppet,

        @Param(value = "BVH, a Kinect or OpenPose recording, or a video", label = "TAKE")
        Path take,

        @Param(value = "a project, or anything that 'render' writes", role = Param.Role.OUTPUT)
        Path out,

        @Param(value = "the size of the film", fallback = "1920x1080")
        Size size,

        @Param(value = "its frames a second", fallback = "24")
        FrameRate fps,

        @Param(value = "the colour behind the puppet, or none", fallback = "#f3eee4")
        Colour paper,

        ActingOptions acting,
        Excerpt excerpt,

        @Param(
                value = "a bone of a BVH skeleton that was not recognised, such as left-wrist=Bone12",
                label = "JOINT=BONE")
        List<Assignment> joint,

        @Param(
                value = "how hard the video encoder works, from ultrafast to veryslow; slower makes a smaller file",
                fallback = "ultrafast",
                label = "P")
        String preset,

        @Param(
                value = "a sound or a video for the puppet to say from the first frame, which may be the take itself",
                label = "SOUND")
        Optional<Path> voice,

        @Param("replace an existing project") boolean force)
        implements Task {
    private static final String LAYER = "puppet";
    /** A puppet is at most three quarters of the film's height, and a drawing fills most of its photograph. */
    private static final double PHOTOGRAPH_HEIGHTS = 1.2;

    private static final int LEAST_PHOTOGRAPH_PX = 1000;
    private static final int FLOOR_SHADE = 0x14000000;

    @Override
    public Report run(Context context) throws IOException {
        ExportOptions options = new ExportOptions(preset, ExportOptions.DEFAULT.crf(), 1);
        Output output = new Output(out, Frames.ALL, 1, Sampling.SMOOTH, options, force)
                .sparing(puppet, take, voice.orElse(take));
        Project stage = stage();
        // The two inputs have nothing to do with each other, so they are read side by side.
        FutureTask<StoredTake> reading =
                new FutureTask<>(() -> new TakeCommand(take, Optional.empty(), joint).read(context));
        Thread.ofPlatform().daemon().start(reading);
        Project cast = new PuppetCommand(puppet, Optional.of(LAYER), StandOptions.UNCHANGED)
                .adding(
                        Input.isProject(out)
                                ? Puppets.USUAL_PHOTOGRAPH_PX
                                : (int) Math.max(LEAST_PHOTOGRAPH_PX, PHOTOGRAPH_HEIGHTS * size.height()),
                        context)
                .apply(stage);
        Project film = FitToField.fit(
                new PerformCommand(LAYER, take, acting, excerpt)
                        .performing(cast, context, await(reading))
                        .apply(cast),
                LAYER);
        if (voice.isPresent()) {
            film = LipSyncCommand.adding(LAYER, voice.get(), 1)
                    .resolve(film, context)
                    .apply(film);
        }
        output.write(film, context);
        return Report.wrote(out).with("frames", film.sceneLength());
    }

    private StoredTake await(Future<StoredTake> reading) throws FileFault {
        try {
            return reading.get();
        } catch (ExecutionException failure) {
            throw FileFault.of(take, failure.getCause() instanceof Exception cause ? cause : failure);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** An empty scene, with a floor to jump from unless its paper is clear. */
    private Project stage() {
        Project project =
                Project.EMPTY.add(Scene.of(FileNames.stem(take), Field.of(size).withPaper(paper), fps));
        if (!paper.opaque()) {
            return project;
        }
        int horizon = (int) ((FitToField.GROUND - 0.04) * size.height());
        Raster floor = new Raster(size.width(), size.height() - horizon);
        Arrays.fill(floor.pixels(), FLOOR_SHADE);
        return project.changeScene(scene ->
                        scene.add(Layer.of("floor", Column.EMPTY, scene.field().centre())))
                .draw("floor", 1, blank -> blank.withPaint(Plane.EMPTY.with(floor, 0, horizon)));
    }
}
