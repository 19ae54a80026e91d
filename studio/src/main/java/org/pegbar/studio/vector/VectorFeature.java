package org.pegbar.studio.vector;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.pegbar.commands.svg.VectorizeTask;
import org.pegbar.commands.vector.ImportStrokesCommand;
import org.pegbar.commands.vector.VectorCommand;
import org.pegbar.commands.vector.VectorizeCommand;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Look;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.form.Writing;
import org.pegbar.timing.Frames;

/** Vector layers, tracing, and SVG in and out. */
public final class VectorFeature {
    private VectorFeature() {}

    public static void install(Desk desk) {
        BooleanSupplier vector =
                () -> desk.layer().filter(layer -> layer.is(Look.Trait.VECTOR)).isPresent();
        desk.add(
                new StrokeTool(desk),
                UserAction.of(
                                "Layer/Vector strokes",
                                "New vector layer",
                                () -> desk.perform(
                                        new VectorCommand(desk.scene().unusedLayerName("Vector 1"), false)))
                        .withIcon("vector-curve")
                        .startingGroup(),
                UserAction.of(
                                "Layer/Vector strokes",
                                "Draw as vector strokes",
                                () -> desk.perform(new VectorCommand(desk.layerToDrawOn(), vector.getAsBoolean())))
                        .tickedWhen(vector),
                UserAction.of(
                                "Layer/Vector strokes",
                                "Trace to strokes",
                                () -> desk.start(new VectorizeCommand(
                                        desk.layerName().get(),
                                        desk.range()
                                                .get()
                                                .orElse(Frames.of(desk.frame().get())))))
                        .startingGroup(),
                UserAction.of(
                        "Layer/Vector strokes", "Import SVG as strokes…", () -> importSvg(desk, vector.getAsBoolean())),
                UserAction.of("Layer/Vector strokes", "Export frame as SVG…", () -> exportSvg(desk)));
    }

    private static void importSvg(Desk desk, boolean onThisLayer) {
        Choosers.of(desk)
                .open("Import SVG as strokes", "svg")
                .ifPresent(file -> desk.start(new ImportStrokesCommand(
                        file,
                        Optional.of(desk.layerName().get()).filter(_ -> onThisLayer),
                        desk.frame().get())));
    }

    private static void exportSvg(Desk desk) {
        Project project = desk.project();
        int frame = desk.frame().get();
        Choosers.of(desk)
                .saveWithExtension("Export frame as SVG", "frame " + frame, "svg")
                .ifPresent(file -> Writing.start(desk, file, (_, _) -> VectorizeTask.write(project, frame, file)));
    }
}
