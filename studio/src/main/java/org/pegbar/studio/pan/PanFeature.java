package org.pegbar.studio.pan;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.pegbar.commands.pan.DropPanCommand;
import org.pegbar.commands.pan.ReversePanCommand;
import org.pegbar.commands.peg.PanCommand;
import org.pegbar.commands.rework.DeletePointCommand;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.CommandDialog;

/** The tools that translate and pan, and their actions. */
public final class PanFeature {
    private static final String MENU = "Animate/Pan";

    private PanFeature() {}

    public static void install(Desk desk) {
        Trial trial = new Trial(desk);
        LayerPanTool pan = new LayerPanTool(desk, trial);
        PointsTool points = new PointsTool(desk, pan);
        BooleanSupplier panned = () -> pan.target()
                .filter(name -> !desk.scene().peg(name).pans().isEmpty())
                .isPresent();
        desk.add(
                new TranslateTool(desk),
                pan,
                points,
                UserAction.of(
                                MENU,
                                "Reverse the last pan",
                                () -> desk.perform(new ReversePanCommand(pan.requireTarget(), Optional.empty())))
                        .withIcon("arrow-u-left-top")
                        .enabledWhen(panned),
                UserAction.of(
                                MENU,
                                "Drop the last pan",
                                () -> desk.perform(new DropPanCommand(pan.requireTarget(), false)))
                        .withIcon("delete-outline")
                        .enabledWhen(panned),
                CommandDialog.action(desk, MENU, "Pan by figures…", PanCommand.class),
                UserAction.of(
                                MENU,
                                "Delete all select points",
                                () -> desk.perform(new DeletePointCommand(Optional.empty(), true)))
                        .withIcon("delete-sweep-outline")
                        .enabledWhen(() -> !desk.scene().points().isEmpty())
                        .startingGroup());
        desk.add(points::paintCrosses);
    }
}
