package org.pegbar.commands.inbetween;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.KeyDrawing;
import org.pegbar.assist.inbetween.PartShare;
import org.pegbar.assist.inbetween.Tween;
import org.pegbar.assist.inbetween.TweenSteering;
import org.pegbar.assist.inbetween.match.KeyMatcher;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.paths.Swerve;
import org.pegbar.assist.inbetween.paths.Velocities;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.lines.Separation;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.picture.Picture;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.paint.PictureFolder;
import org.pegbar.film.inbetween.Gap;
import org.pegbar.film.library.PartChart;
import org.pegbar.io.FileFault;
import org.pegbar.io.Pipeline;
import org.pegbar.io.read.Pictures;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.chart.Spacing;

@Declared(
        help = "Draws the in-betweens of two key drawings, as numbered pictures.",
        examples = {
            "pegbar inbetween a.png b.png --count 3 -o between",
            "pegbar inbetween a.png b.png --count 5 --spacing slow-in --hint 210,80:330,95 -o between",
            "pegbar inbetween b.png c.png --count 5 --before a.png --after d.png -o between"
        })
public record InbetweenTask(
        @Param(value = "the first key", label = "A", positional = true)
        Path first,

        @Param(value = "the second key", label = "B", positional = true)
        Path last,

        @Param(value = "how many drawings to put between them", min = 1, max = Gap.MOST)
        int count,

        @Param(value = "how the drawings are spaced", fallback = "even")
        Spacing spacing,

        @Param(value = "places in the first key, each with the same place in the second", label = "X,Y:X,Y")
        List<Hint> hint,

        @Param("points of a path for the part at its start to follow")
        List<Point> arc,

        @Param("the key before A, so that the move passes smoothly through A")
        Optional<Path> before,

        @Param("the key after B, so that the move passes smoothly through B")
        Optional<Path> after,

        @Param("points round a part of A that has a chart of its own, or two corners of a box")
        List<Point> part,

        @Param(
                value = "the drawings by which that part starts late, or if negative by which it arrives early",
                fallback = "0",
                min = -Gap.MOST,
                max = Gap.MOST)
        int lag,

        @Param("how that part's drawings are spaced; as the rest unless given")
        Optional<Spacing> partSpacing,

        @Param(value = "the folder to write", label = "DIR", role = Param.Role.OUTPUT)
        Path out)
        implements Task {
    private record Loaded(KeyDrawing key, Ground paper, Box sheet) {}

    @Override
    public Report run(Context context) throws IOException {
        if (part.isEmpty() && (lag != 0 || partSpacing.isPresent())) {
            throw new Misuse("--lag and --part-spacing need a --part");
        }
        Path[] inputs = Stream.of(Stream.of(first, last), before.stream(), after.stream())
                .flatMap(paths -> paths)
                .toArray(Path[]::new);
        try (PictureFolder folder = new PictureFolder(out, inputs);
                Pipeline<Loaded> loading = new Pipeline<>()) {
            loading.add(() -> load(first));
            loading.add(() -> load(last));
            Loaded from = loading.take();
            Loaded to = loading.take();
            Optional<Match> earlier = outwards(from, before);
            Optional<Match> later = outwards(to, after);
            Match match = match(from, to, new Momentum(momentum(earlier), momentum(later)));
            Tween tween = new Tween(from.key(), to.key(), match);
            List<Point> path = Arc.through(arc);
            Optional<Swerve> swerve = Swerve.of(
                            match,
                            earlier.map(Match::forth).map(Velocities::of),
                            later.map(Match::forth).map(Velocities::of))
                    .filter(_ -> path.isEmpty());
            List<PartChart> parts = part.isEmpty() ? List.of() : List.of(PartChart.round(part, lag, partSpacing));
            if (!parts.stream().allMatch(own -> own.at(0).findsLines(match))) {
                throw new Refusal(PartShare.NOTHING_WITHIN);
            }
            double[] shares = spacing.inbetweens(count);
            for (int done = 0; done < count; done++) {
                context.progress().reached(done, count);
                double share = shares[done];
                int step = done + 1;
                TweenSteering steering = new TweenSteering(
                        path,
                        swerve,
                        parts.stream()
                                .map(own ->
                                        own.at(own.share(step, count + 1, 1, each -> spacing.share(each, count + 1))))
                                .toList());
                folder.add(
                        String.format(Locale.ROOT, "%04d", step),
                        !from.paper().equals(Ground.CLEAR),
                        () -> Picture.of(tween.at(share, steering)
                                .planes()
                                .on(from.paper(), from.sheet().union(to.sheet()))));
            }
            folder.publish();
            Gaps.noteDoubts("between the keys", match.doubts(), context);
            return Report.wrote(out)
                    .with("drawings", count)
                    .with("shares", Arrays.stream(shares).boxed().toList())
                    .with(
                            "doubts",
                            match.doubts().stream()
                                    .map(doubt -> doubt.rounded().toString())
                                    .toList());
        }
    }

    private Match match(Loaded from, Loaded to, Momentum momentum) throws FileFault {
        KeyMatcher plain = KeyMatcher.of(from.key(), to.key());
        KeyMatcher hinted = plain.hinted(hint);
        if (!hinted.convincing()) {
            throw new FileFault(last, KeyMatcher.NOTHING_IN_COMMON);
        }
        Match match = hinted.match();
        return momentum.equals(Momentum.NONE)
                ? match
                : Optional.of(plain.expecting(momentum).hinted(hint).match())
                        .filter(led -> led.corrects(match))
                        .orElse(match);
    }

    /** The match from a key to its neighbour, if it has one. */
    private static Optional<Match> outwards(Loaded key, Optional<Path> neighbour) throws FileFault {
        if (neighbour.isEmpty()) {
            return Optional.empty();
        }
        KeyMatcher matcher = KeyMatcher.of(key.key(), load(neighbour.get()).key());
        if (!matcher.convincing()) {
            throw new FileFault(neighbour.get(), "has too little in common with the key beside it");
        }
        return Optional.of(matcher.match());
    }

    private static List<Hint> momentum(Optional<Match> outwards) {
        return outwards.map(match -> Momentum.beyond(match, true, 1)).orElse(List.of());
    }

    private static Loaded load(Path file) throws FileFault {
        Raster picture = Pictures.read(file);
        Ground paper = Separation.paperOf(picture);
        KeyDrawing key = KeyDrawing.of(picture, paper, Point.ZERO)
                .orElseThrow(() -> new FileFault(file, "is empty; a key needs a drawing in it"));
        return new Loaded(key, paper, picture.box());
    }
}
