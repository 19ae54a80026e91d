package org.pegbar.studio.paint;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.paint.ApprovePaintCommand;
import org.pegbar.commands.paint.CleanUpCommand;
import org.pegbar.commands.paint.ColorizeCommand;
import org.pegbar.commands.paint.FillSpecksCommand;
import org.pegbar.film.paint.RunReview;
import org.pegbar.io.palette.PaletteFiles;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Opener;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.timing.Frames;

/** The Paint menu, the fill tool and the palette. */
public final class PaintFeature {
    private static final String MENU = "Paint";

    private PaintFeature() {}

    public static void install(Desk desk) {
        PaintBox box = new PaintBox(desk.document(), desk.focus(), desk.kit(), desk.state());
        PaletteActions palettes = new PaletteActions(
                desk.document(),
                desk.kit(),
                desk.registry(),
                desk.notices(),
                FormFeature.choosers(desk),
                FormFeature.dialogs(desk));
        ModelMenu models = new ModelMenu(desk.document(), desk.focus(), FormFeature.choosers(desk), box);
        desk.registry().add(new ReviewMarks(desk.viewer(), box));
        desk.registry()
                .add(
                        new GradientTool(
                                desk.document(),
                                desk.focus(),
                                desk.kit(),
                                desk.viewer(),
                                desk.notices(),
                                desk.state(),
                                box),
                        new FillTool(
                                desk.document(),
                                desk.focus(),
                                desk.kit(),
                                desk.viewer(),
                                desk.registry(),
                                desk.state(),
                                box,
                                models),
                        UserAction.of("colour-the-sequence", MENU, "Colour the sequence", () -> colour(desk, box))
                                .withIcon("auto-fix")
                                .withKeys("shift F")
                                .enabledWhen(box::hasDrawings),
                        FormFeature.forms(desk)
                                .action(
                                        "colour-with-options",
                                        MENU,
                                        "Colour with options…",
                                        ColorizeCommand.class,
                                        _ -> Optional.empty()),
                        UserAction.of("choose-a-model-sheet", MENU, "Choose a model sheet…", models::choosePicture),
                        UserAction.of(
                                        "suggested-drawing",
                                        MENU,
                                        "Go to the suggested drawing",
                                        () -> goToSuggested(desk))
                                .withIcon("lightbulb-on-outline")
                                .enabledWhen(box::hasDrawings),
                        UserAction.of("approve-the-paint", MENU, "This drawing is right", () -> approve(desk))
                                .withIcon("check")
                                .enabledWhen(box::hasDrawings),
                        UserAction.of(
                                        "next-doubtful-drawing",
                                        MENU,
                                        "Next doubtful drawing",
                                        () -> goTo(desk, RunReview::doubtfulFrames))
                                .withIcon("help-circle-outline")
                                .withKeys("alt shift F")
                                .enabledWhen(box::hasDrawings),
                        UserAction.toggle("mark-doubtful-areas", MENU, "Mark doubtful areas", box.showDoubts),
                        UserAction.toggle("mark-bare-specks", MENU, "Mark bare specks", box.showSpecks)
                                .withIcon("dots-hexagon")
                                .startingGroup(),
                        UserAction.of(
                                        "fill-the-specks",
                                        MENU,
                                        "Fill the specks",
                                        () -> desk.document()
                                                .start(new FillSpecksCommand(
                                                        desk.focus().layerName().get(),
                                                        box.range()
                                                                .orElse(Frames.of(desk.focus()
                                                                        .frame()
                                                                        .get())),
                                                        box.walls())))
                                .enabledWhen(box::hasDrawings),
                        UserAction.of("new-swatch", MENU, "New swatch", palettes::addSwatch)
                                .withIcon("plus")
                                .startingGroup(),
                        UserAction.of("edit-the-swatch", MENU, "Edit the swatch…", palettes::editSwatch)
                                .withIcon("pencil-outline")
                                .enabledWhen(() -> palettes.inHand().isPresent()),
                        UserAction.of("remove-the-swatch", MENU, "Remove the swatch", palettes::removeSwatch)
                                .withIcon("delete-outline")
                                .enabledWhen(() -> palettes.inHand().isPresent()),
                        UserAction.of("new-palette", MENU, "New palette…", palettes::addPalette),
                        UserAction.of("import-a-palette", MENU, "Import a palette…", palettes::choosePalette)
                                .withIcon("folder-open-outline"),
                        UserAction.of("export-the-palette", MENU, "Export the palette…", palettes::exportPalette)
                                .withIcon("export")
                                .enabledWhen(palettes::hasPalette),
                        UserAction.of("remove-the-palette", MENU, "Remove the palette", palettes::removePalette)
                                .enabledWhen(palettes::hasPalette),
                        FormFeature.forms(desk)
                                .action(
                                        "clean-up-from-paper",
                                        MENU,
                                        "Clean up from paper…",
                                        CleanUpCommand.class,
                                        stack -> sheetOnShow(desk, stack))
                                .withIcon("scanner")
                                .startingGroup(),
                        new Opener(PaletteFiles::reads, palettes::importPalette),
                        new Pane(
                                "palette",
                                "Palette",
                                Pane.Dock.MIDDLE_RIGHT,
                                Set.of(Workspace.DRAW),
                                () -> new PalettePanel(desk.document(), desk.kit(), desk.registry(), palettes)
                                        .component()));
        desk.document().watchProject(palettes::followSwatch);
    }

    private static void colour(Desk desk, PaintBox box) {
        desk.document()
                .start(new ColorizeCommand(
                        desk.focus().layerName().get(),
                        Optional.empty(),
                        box.range().orElse(Frames.ALL),
                        false,
                        false,
                        box.model.get(),
                        box.walls()));
    }

    private static Optional<Command> sheetOnShow(Desk desk, CleanUpCommand stack) {
        return Optional.of(desk.focus().frame().get())
                .filter(stack.frames()::contains)
                .map(frame -> new CleanUpCommand(stack.layer(), Frames.of(frame), stack.cleaning()));
    }

    private static void approve(Desk desk) {
        if (desk.document()
                .perform(new ApprovePaintCommand(
                        desk.focus().layerName().get(), desk.focus().frame().get()))) {
            goToSuggested(desk);
        }
    }

    private static void goToSuggested(Desk desk) {
        goTo(desk, review -> review.suggestedFrame().stream().toList());
    }

    private static void goTo(Desk desk, Function<RunReview, List<Integer>> choice) {
        String layer = desk.focus().layerName().get();
        desk.document()
                .start(
                        "Looking for doubts",
                        (project, _) -> RunReview.of(project, layer, Frames.ALL),
                        review -> desk.focus()
                                .goToNextOf(
                                        choice.apply(review),
                                        () -> desk.notices().say("No doubtful paint is left on this layer")));
    }
}
