package org.pegbar.commands.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.InputGuard;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.files.Input;
import org.pegbar.commands.files.Output;
import org.pegbar.commands.timing.CheckOptions;
import org.pegbar.commands.timing.Checked;
import org.pegbar.film.Project;
import org.pegbar.film.spacing.Fix;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.diagram.Page;
import org.pegbar.io.read.Numbering;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.check.NoVerdict;

@Declared(
        help =
                "Judges the timing of what moves in a project, a folder of pictures, a GIF or a video. The exit status is 0 whenever it could judge.",
        examples = {
            "pegbar check drop.gif --size 4in --picture verdict.png",
            "pegbar check drawings --as fall --fix -o fixed/f_####.png",
            "pegbar check class --each --as bounce -o marks"
        })
public record CheckTask(
        @Param(value = "a project, a script, a folder of pictures, or an animated file", positional = true)
        Path input,

        CheckOptions options,

        @Param(value = "in a project, the layer; the one that moves unless given", label = "L")
        Optional<String> layer,

        @Param("frames a second; the input's own, or 24, unless given")
        Optional<FrameRate> fps,

        @Param(
                value = "write drawn against right as .png, .svg or .pdf; with --each, a folder for them",
                role = Param.Role.OUTPUT)
        Optional<Path> picture,

        @Param("the input is a folder of separate pieces of work: check each")
        boolean each,

        @Param("also write the animation put right, to -o") boolean fix,

        @Param(value = "what --fix changes", fallback = "places")
        Fix by,

        @Param(
                value =
                        "where --fix writes: a project, or anything that 'render' writes; with --each, a folder for a web page and a table of the results",
                role = Param.Role.OUTPUT)
        Optional<Path> out,

        @Param("replace an existing project") boolean force)
        implements Task {
    private static final String PAGE = "timing.html";
    private static final String TABLE = "timing.csv";

    @Override
    public Report run(Context context) throws IOException {
        if (each ? fix : fix != out.isPresent()) {
            throw new Misuse(each ? "--fix takes one piece of work at a time, not --each" : "--fix and -o go together");
        }
        if (each) {
            return checkEach(context);
        }
        Optional<Output> output = out.isEmpty()
                ? Optional.empty()
                : Optional.of(Output.of(out.get(), force).sparing(input));
        if (picture.isPresent()) {
            refuseToSpoil(picture.get());
        }
        return check(
                input,
                picture,
                output.map(to -> (project, checked) -> writeFixed(project, checked, to, context)),
                context);
    }

    /** Something more to do with a piece of work, which needs it open as a project. */
    private interface Sequel {
        void accept(Project project, Checked checked) throws IOException;
    }

    private void refuseToSpoil(Path file) {
        if (!Page.EXTENSIONS.contains(FileNames.extension(file))) {
            throw new Misuse("end the name of --picture with .png, .svg or .pdf");
        }
        InputGuard.check(input, Files.isDirectory(input) ? FileNames.folder(file) : file);
    }

    private Report check(Path work, Optional<Path> pictureFile, Optional<Sequel> sequel, Context context)
            throws IOException {
        try {
            return Input.isProject(work) || Input.isScript(work) || layer.isPresent()
                    ? checkProject(work, pictureFile, sequel, context)
                    : checkPictures(work, pictureFile, sequel, context);
        } catch (NoVerdict reason) {
            throw new FileFault(work, "no verdict: " + reason.getMessage());
        }
    }

    private Report checkProject(Path work, Optional<Path> pictureFile, Optional<Sequel> sequel, Context context)
            throws IOException {
        try (Input opened = Input.open(work, fps, context)) {
            Project project = fps.map(rate -> opened.project().changeScene(scene -> scene.withRate(rate)))
                    .orElse(opened.project());
            Submission submission = Submission.ofProject(project, layer, options, context.progress());
            if (sequel.isPresent()) {
                sequel.get().accept(project, submission.checked());
            }
            return finish(submission, work, pictureFile)
                    .with("layer", submission.checked().mover().layer());
        }
    }

    private Report checkPictures(Path work, Optional<Path> pictureFile, Optional<Sequel> sequel, Context context)
            throws IOException {
        Submission submission = Submission.ofPictures(work, fps, options, context.progress());
        if (sequel.isPresent()) {
            try (Input opened = Input.open(work, fps, context)) {
                sequel.get()
                        .accept(
                                opened.project()
                                        .changeScene(scene -> scene.withRate(submission
                                                .checked()
                                                .verdict()
                                                .trail()
                                                .rate())),
                                submission.checked());
            }
        }
        return finish(submission, work, pictureFile);
    }

    private void writeFixed(Project project, Checked checked, Output output, Context context) throws IOException {
        checked.leftBy(project, by, options).ifPresent(context.notices());
        output.write(checked.fixed(project, by), context);
    }

    private Report finish(Submission submission, Path work, Optional<Path> pictureFile) throws FileFault {
        if (pictureFile.isPresent()) {
            submission.writePicture(FileNames.name(work), pictureFile.get());
        }
        return submission.report();
    }

    /** One piece that cannot be judged does not stop the others. */
    private Report checkEach(Context context) throws IOException {
        StringJoiner text = new StringJoiner("\n");
        List<Map<String, Object>> results = new ArrayList<>();
        Optional<Path> marks = out.or(() -> picture);
        Map<String, HandIn> handIns = new LinkedHashMap<>();
        for (Path work : pieces()) {
            String name = FileNames.name(work);
            Optional<Sequel> show =
                    marks.map(_ -> (project, checked) -> handIns.put(name, HandIn.of(name, project, checked, options)));
            Report report;
            try {
                report = check(work, picture.map(folder -> folder.resolve(name + ".png")), show, context);
            } catch (IOException | UncheckedIOException | Refusal failure) {
                String cause = FileFault.explain(failure).replace(work + ": ", "");
                report = Report.of(cause).with("ok", Optional.empty()).with("error", cause);
                handIns.put(name, HandIn.unread(name, cause));
            }
            text.add(name + ": " + report.text());
            results.add(report.with("input", work.toString()).facts());
        }
        if (marks.isPresent()) {
            writeMarks(marks.get(), List.copyOf(handIns.values()));
            text.add(
                    "wrote " + marks.get().resolve(PAGE) + " and " + marks.get().resolve(TABLE));
        }
        return Report.of(text.toString()).with("results", results);
    }

    private void writeMarks(Path folder, List<HandIn> handIns) throws IOException {
        try (Staging staging = new Staging(folder)) {
            Files.writeString(
                    staging.file(PAGE),
                    ClassPage.of(FileNames.name(input.toAbsolutePath().normalize()), handIns));
            Files.writeString(staging.file(TABLE), ClassTable.of(handIns));
            staging.publish();
        }
    }

    private List<Path> pieces() throws IOException {
        if (!Files.isDirectory(input)) {
            throw new FileFault(input, "--each needs a folder");
        }
        List<Path> marks = Stream.concat(picture.stream(), out.stream())
                .flatMap(folder -> Stream.of(folder, folder.resolve(PAGE), folder.resolve(TABLE)))
                .map(path -> path.toAbsolutePath().normalize())
                .toList();
        try (Stream<Path> listed = Files.list(input)) {
            return listed.filter(work -> !FileNames.name(work).startsWith(".")
                            && !marks.contains(work.toAbsolutePath().normalize()))
                    .sorted(Comparator.comparing(FileNames::name, Numbering::compare))
                    .toList();
        }
    }
}
