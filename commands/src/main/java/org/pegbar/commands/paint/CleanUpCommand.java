package org.pegbar.commands.paint;

import java.util.function.Consumer;
import org.pegbar.assist.cleanup.ScanStack;
import org.pegbar.cel.Box;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.paint.FillBounds;
import org.pegbar.io.FileFault;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help = "Turns a layer of scans or photographs into lines on clear cels, whatever the light and the paper.",
        examples = {"clean-up walk --register", "clean-up monster --keep-color --strength 1.5"})
public record CleanUpCommand(
        @Param(value = "the layer of imported pictures", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the frames whose drawings to clean", fallback = "1-")
        Frames frames,

        Cleaning cleaning)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) throws FileFault {
        ScanStack stack = cleaning.stack();
        CleaningGuesses guesses = new CleaningGuesses();
        Edit cleaned = Repainting.eachFrame(
                project,
                layer,
                FillBounds.USUAL.firstFrames(project, layer, frames),
                context,
                (now, frame) -> now.draw(layer, frame, cel -> {
                    try {
                        return cleaned(cel, stack, sheet -> guesses.add(frame, sheet));
                    } catch (Refusal refusal) {
                        throw new Refusal("frame " + frame + ": " + refusal.getMessage(), refusal);
                    }
                }));
        guesses.tell("frame", context);
        return cleaned;
    }

    private static Cel cleaned(Cel cel, ScanStack stack, Consumer<ScanStack.Cleaned> noting) {
        Box sheet = cel.ink().bounds();
        if (sheet.isEmpty()) {
            return cel;
        }
        ScanStack.Cleaned cleaned = stack.next(cel.ink().read(sheet));
        noting.accept(cleaned);
        return new Cel(
                cel.paint(),
                Plane.EMPTY.with(cleaned.marks(), sheet.left(), sheet.top()),
                cleaned.registration().about(sheet.corner()).then(cel.placement()));
    }
}
