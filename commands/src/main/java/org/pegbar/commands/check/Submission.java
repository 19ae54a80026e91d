package org.pegbar.commands.check;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.pegbar.assist.subject.SubjectFinder;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Size;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Values;
import org.pegbar.commands.timing.CheckOptions;
import org.pegbar.commands.timing.Checked;
import org.pegbar.film.Project;
import org.pegbar.film.spacing.Mover;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Pipeline;
import org.pegbar.io.diagram.Page;
import org.pegbar.io.read.Proof;
import org.pegbar.io.read.Reel;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.check.Sighting;
import org.pegbar.timing.check.Verdict;

/**
 * One file or folder, checked.
 *
 * @param page draws the verdict under a title
 */
record Submission(Checked checked, Function<String, Page> page) {
    /** So many small pictures are read ahead, to keep the decoder at work. More would only keep the collector busy. */
    private static final int BATCH = 8;

    /** Pictures are searched as they are read, so that a video of any length takes the same memory. */
    static Submission ofPictures(Path source, Optional<FrameRate> fps, CheckOptions options, Progress progress)
            throws IOException {
        try (Reel reel = Reel.open(source);
                Pipeline<List<Proof>> ahead = new Pipeline<>()) {
            Proof proof = reel.nextProof(SubjectFinder::workingSize)
                    .orElseThrow(() -> new FileFault(source, "has no pictures"));
            Size field = proof.fullSize();
            SubjectFinder finder = new SubjectFinder(field);
            UnaryOperator<Size> alike = size -> size.equals(field)
                    ? proof.raster().size()
                    : size.times((double) proof.raster().width() / field.width());
            int count = 0;
            int total = reel.estimatedCount();
            for (List<Proof> batch = List.of(proof); !batch.isEmpty(); batch = ahead.take()) {
                ahead.add(() -> nextBatch(reel, alike));
                for (Proof each : batch) {
                    finder.see(each.raster(), each.frames());
                    progress.reached(++count, total);
                }
            }
            SubjectFinder.Found found = finder.finish();
            List<Mover> movers = Mover.chosen(Mover.of(FileNames.stem(source), found), options.at(), field);
            Checked checked = Checked.of(
                    movers, _ -> false, options, fps.or(reel::rate).orElse(FrameRate.FILM), Optional.empty());
            return new Submission(checked, title -> checked.page(title, found.scenery(), field));
        }
    }

    private static List<Proof> nextBatch(Reel reel, UnaryOperator<Size> shrinking) throws FileFault {
        List<Proof> batch = new ArrayList<>();
        for (int asked = 0; asked < BATCH && batch.size() == asked; asked++) {
            reel.nextProof(shrinking).ifPresent(batch::add);
        }
        return batch;
    }

    static Submission ofProject(Project project, Optional<String> layer, CheckOptions options, Progress progress) {
        Checked checked = Checked.in(project, layer, options, progress);
        return new Submission(checked, title -> checked.page(title, project));
    }

    void writePicture(String title, Path file) throws FileFault {
        page.apply(title).write(file);
    }

    Report report() {
        return described(Report.of(String.join("\n", checked.lines())), checked.verdict())
                .with("ok", checked.result() == Checked.Result.RIGHT)
                .with("result", Values.format(checked.result()))
                .with("headline", checked.headline())
                .with("faults", checked.faults().stream().map(Submission::facts).toList())
                .with(
                        "details",
                        checked.details().stream().map(Submission::facts).toList())
                .with("notes", checked.notes())
                .with(
                        "others",
                        checked.all().stream()
                                .skip(1)
                                .map(other -> described(Report.of(""), other.verdict())
                                        .with("ok", other.verdict().ok())
                                        .facts())
                                .toList());
    }

    private static Report described(Report report, Verdict verdict) {
        return report.with("motion", verdict.motion().toString())
                .with("gravity_mps2", verdict.gravity().map(gravity -> hundredths(gravity.mps2())))
                .with("followed", verdict.followed())
                .with("found", verdict.placings().size())
                .with("missing", verdict.missing())
                .with("phases", verdict.phases().stream().map(Submission::facts).toList())
                .with(
                        "drawings",
                        verdict.placings().stream().map(Submission::facts).toList());
    }

    private static Map<String, Object> facts(Verdict.Fault fault) {
        return Report.of("")
                .with("frame", fault.frame())
                .with("off_px", hundredths(fault.offPx()))
                .with("message", fault.message())
                .facts();
    }

    private static Map<String, Object> facts(Verdict.Phase phase) {
        return Report.of("")
                .with("motion", phase.motion().toString())
                .with("first", phase.frames().first())
                .with("last", phase.frames().last())
                .facts();
    }

    private static Map<String, Object> facts(Verdict.Placing placing) {
        Sighting drawn = placing.drawn();
        return Report.of("")
                .with("drawing", drawn.drawing())
                .with("frame", drawn.frame())
                .with("at", List.of(hundredths(drawn.x()), hundredths(drawn.y())))
                .with("right", List.of(hundredths(placing.rightX()), hundredths(placing.rightY())))
                .with("size_px", hundredths(drawn.size()))
                .facts();
    }

    private static double hundredths(double number) {
        return Numbers.rounded(number, 2);
    }
}
