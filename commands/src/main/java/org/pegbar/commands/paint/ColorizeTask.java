package org.pegbar.commands.paint;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.colouring.FlatRun;
import org.pegbar.assist.colouring.NextToPaint;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.tile.Stored;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.io.project.Overflow;
import org.pegbar.io.read.Pictures;
import org.pegbar.timing.units.Figures;

@Declared(
        help =
                "Colours a run of line drawings from painted copies of any of them, or from a model sheet. Each is written under its own name.",
        examples = {
            "pegbar colorize lines --painted first.png -o painted",
            "pegbar colorize lines --painted 1.png --painted 13.png -o flats --paint-only --json",
            "pegbar colorize lines --sheet model.png -o painted"
        })
public record ColorizeTask(
        @Param(value = "a folder of line drawings, or an animated picture", positional = true)
        Path lines,

        @Param(value = "any one of them, painted; give it again for each other that is", label = "REF")
        List<Path> painted,

        @Param(
                value = "a painted model sheet, or a drawing from another shot; give it again for each other",
                label = "PICTURE")
        List<Path> sheet,

        @Param("leave the ink out") boolean paintOnly,

        @Param("leave out gradients, textures, and shadows that have no lines round them")
        boolean flat,

        GapOption gap,

        @Param(value = "the folder to write", label = "DIR", role = Param.Role.OUTPUT)
        Path out)
        implements Task {

    /** An area whose paint should be looked at. */
    public record Doubt(String drawing, int x, int y) {}

    @Override
    public Report run(Context context) throws IOException {
        if (painted.isEmpty() && sheet.isEmpty()) {
            throw new Misuse("--painted is missing");
        }
        Path[] inputs =
                Stream.of(List.of(lines), painted, sheet).flatMap(List::stream).toArray(Path[]::new);
        List<Raster> models = new ArrayList<>();
        for (Path file : sheet) {
            models.add(Pictures.read(file));
        }
        try (Overflow store = new Overflow();
                PictureFolder folder = new PictureFolder(out, inputs)) {
            LineRun read = LineRun.read(lines, painted, context.withStore(store));
            FlatRun run = new FlatRun(read.drawings(), read.keys(), models, gap.px(), !flat);
            for (int key : run.keys()) {
                write(folder, read.names().get(key), run, () -> run.pictureOfKey(key, !paintOnly));
            }
            List<List<Point>> doubts = new ArrayList<>(Collections.nCopies(run.count(), List.of()));
            run.colour(context.progress(), decision -> {
                doubts.set(decision.index(), decision.doubts());
                write(folder, read.names().get(decision.index()), run, () -> run.picture(decision, !paintOnly));
            });
            folder.publish();
            return report(read.names(), doubts, context);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private static void write(PictureFolder folder, List<String> names, FlatRun run, Supplier<Picture> picture) {
        Stored<Picture> once = Stored.later(picture, Optional.empty());
        try {
            for (String name : names) {
                folder.add(name, run.isOpaque(), once::get);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Report report(List<List<String>> names, List<List<Point>> places, Context context) {
        List<Doubt> doubts = IntStream.range(0, names.size())
                .boxed()
                .flatMap(index -> names.get(index).stream()
                        .flatMap(name -> places.get(index).stream()
                                .map(place -> new Doubt(name, (int) place.x(), (int) place.y()))))
                .toList();
        Optional<String> next = NextToPaint.toPaint(
                        places.stream().mapToInt(List::size).toArray())
                .stream()
                .mapToObj(index -> names.get(index).getFirst())
                .findFirst();
        next.ifPresent(name -> context.notices()
                .accept("some paint is doubtful in "
                        + Figures.listed(
                                "drawing",
                                doubts.stream().map(Doubt::drawing).distinct().toList()) + "; --json says where. Paint "
                        + name + " next"));
        Report report = Report.wrote(out)
                .with("drawings", names.stream().mapToInt(List::size).sum())
                .with("doubts", doubts);
        return next.map(name -> report.with("paint_next", name)).orElse(report);
    }
}
