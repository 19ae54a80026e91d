package org.pegbar.commands.speech;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.io.FileNames;
import org.pegbar.io.read.Sounds;
import org.pegbar.io.speech.CueReader;
import org.pegbar.io.speech.CueWriter;
import org.pegbar.speech.LipReading;
import org.pegbar.speech.mouth.ShapeTrack;
import org.pegbar.timing.FrameRate;

@Declared(
        help =
                "Finds the mouth shape for each frame of a voice, in any language, on this machine alone. It prints or writes them as Rhubarb Lip Sync does.",
        examples = {
            "pegbar lip-sync line.wav --json",
            "pegbar lip-sync line.wav --text line.txt -o line.tsv",
            "pegbar lip-sync line.pgo --fps 25 -o line.dat"
        })
public record LipSyncTask(
        @Param(
                value = "a sound or a video; or a .tsv, .json, .dat or .pgo file of shapes, to convert",
                positional = true)
        Path sound,

        @Param(value = "Rhubarb's .tsv or .json, or Moho's switch data as .dat", role = Param.Role.OUTPUT)
        Optional<Path> out,

        @Param(value = "frames a second", fallback = "24") FrameRate fps,
        ReadingOptions reading,

        @Param("name the shapes in switch data A to H and X, and not as Preston Blair does")
        boolean letters)
        implements Task {
    @Override
    public Report run(Context context) throws IOException {
        if (out.isPresent() && !CueWriter.EXTENSIONS.contains(FileNames.extension(out.get()))) {
            throw new Misuse(FileNames.unknownFormat(out.get(), CueWriter.EXTENSIONS));
        }
        LipReading read = CueReader.EXTENSIONS.contains(FileNames.extension(sound))
                ? CueReader.read(sound, fps, reading.voice())
                : reading.listen(listener -> Sounds.read(sound, listener), 0, fps, context);
        ShapeTrack shapes = read.shapes().rate().equals(fps)
                ? read.shapes()
                : read.shapes().at(fps, 0, read.shapes().endSeconds());
        if (out.isPresent()) {
            CueWriter.write(shapes, sound, letters, out.get());
        }
        Report report = out.map(Report::wrote)
                .orElseGet(() -> Report.of(CueWriter.tsv(shapes)))
                .with("fps", fps.perSecond())
                .with("shapes", shapes.letters());
        return read.words().isEmpty()
                ? report
                : report.with(
                        "words",
                        read.words().stream()
                                .map(word -> new TimedWord(word.text(), 1 + (int) fps.frames(word.seconds())))
                                .toList());
    }

    /** A word, and the frame that it begins on. */
    public record TimedWord(String word, int frame) {}
}
