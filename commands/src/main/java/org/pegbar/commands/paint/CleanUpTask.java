package org.pegbar.commands.paint;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.pegbar.assist.cleanup.ScanStack;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.read.Reel;
import org.pegbar.io.read.Still;
import org.pegbar.timing.Refusal;

@Declared(
        help = "Turns scans or photographs of drawings into lines on clear cels, whatever the light and the paper.",
        examples = {
            "pegbar clean-up scans -o lines --register",
            "pegbar clean-up monster.jpg -o monster.png --keep-color"
        })
public record CleanUpTask(
        @Param(value = "a picture, or a folder of them", positional = true)
        Path input,

        Cleaning cleaning,

        @Param(value = "the folder to write, or a PNG for one picture", role = Param.Role.OUTPUT)
        Path out)
        implements Task {
    @Override
    public Report run(Context context) throws IOException {
        boolean single = FileNames.extension(out).equals("png");
        ScanStack stack = cleaning.stack();
        CleaningGuesses guesses = new CleaningGuesses();
        try (Reel reel = Reel.open(input);
                PictureFolder folder = new PictureFolder(single ? FileNames.folder(out) : out, input)) {
            if (single && reel.estimatedCount() != 1) {
                throw new Misuse(input + " has several pictures, so -o must be a folder");
            }
            int done = 0;
            for (Optional<Still> next = reel.next(); next.isPresent(); next = reel.next()) {
                context.progress().reached(done++, reel.estimatedCount());
                ScanStack.Cleaned sheet = clean(stack, next.get());
                guesses.add("'" + next.get().name() + "'", sheet);
                folder.add(single ? FileNames.stem(out) : next.get().name(), false, () -> onPegs(sheet));
            }
            folder.publish();
        }
        guesses.tell("picture", context);
        return Report.wrote(out);
    }

    private ScanStack.Cleaned clean(ScanStack stack, Still still) throws FileFault {
        try {
            return stack.next(still.raster());
        } catch (Refusal refusal) {
            throw new FileFault(input, "in '" + still.name() + "', " + refusal.getMessage());
        }
    }

    private static Picture onPegs(ScanStack.Cleaned sheet) {
        Plane marks = Plane.of(sheet.marks());
        Plan plan = new Sheet(marks.plan(Swatches.NONE), marks.bounds(), Patch.CLEAR)
                .show(sheet.registration(), Sampling.SMOOTH);
        return new Picture(sheet.marks().size(), plan);
    }
}
