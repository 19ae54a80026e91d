package org.pegbar.studio.sheet;

import java.util.Set;
import java.util.function.Supplier;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.studio.inspector.InspectorFeature;
import org.pegbar.studio.layer.LayerFeature;
import org.pegbar.studio.peg.PegFeature;
import org.pegbar.studio.transport.TransportFeature;

/** The timeline, the x-sheet, and the actions on the selected cells, or else on the current one. */
public final class SheetFeature {
    private SheetFeature() {}

    public static void install(Desk desk) {
        new CellActions(
                        desk.document(),
                        desk.focus(),
                        desk.registry(),
                        desk.notices(),
                        LayerFeature.chosenLayers(desk),
                        FormFeature.dialogs(desk),
                        FormFeature.forms(desk))
                .register();
        InspectorFeature.inspector(desk).add(SoundRows::of);
        Supplier<SheetPane> timeline = () -> desk.shared(SheetPane.class, _ -> pane(desk, false));
        desk.registry()
                .add(
                        UserAction.of(
                                        "fit-the-scene-in-the-timeline",
                                        "View",
                                        "Fit the scene in the timeline",
                                        () -> timeline.get().fitScene())
                                .withIcon("arrow-expand-horizontal")
                                .withKeys("ctrl 2")
                                .enabledWhen(() -> TransportFeature.WORKSPACES.contains(
                                        desk.focus().workspace().get()))
                                .startingGroup(),
                        UserAction.of(
                                        "compact-rows",
                                        "View",
                                        "Compact rows in the timeline",
                                        () -> sheet(desk).compact().change(on -> !on))
                                .tickedWhen(sheet(desk).compact()::get),
                        new Pane("timeline", "Timeline", Pane.Dock.BOTTOM, TransportFeature.WORKSPACES, timeline::get),
                        new Pane(
                                DrawingsPane.ID,
                                "Drawings",
                                Pane.Dock.BOTTOM,
                                Set.of(Workspace.DRAW),
                                () -> new DrawingsPane(desk.document(), desk.focus(), desk.state(), desk.thumbnails())),
                        new Pane(
                                "x-sheet",
                                "X-sheet",
                                Pane.Dock.SIDE,
                                Set.of(Workspace.DRAW, Workspace.TIME),
                                () -> pane(desk, true)));
    }

    private static SheetPane pane(Desk desk, boolean vertical) {
        return new SheetPane(
                desk.document(),
                desk.focus(),
                desk.registry(),
                desk.notices(),
                desk.state(),
                desk.preferences(),
                desk.thumbnails(),
                TransportFeature.transport(desk),
                LayerFeature.chosenLayers(desk),
                PegFeature.pegTool(desk),
                waveforms(desk),
                sheet(desk),
                vertical);
    }

    private static SheetState sheet(Desk desk) {
        return desk.shared(SheetState.class, _ -> new SheetState(desk.document(), desk.focus(), desk.state()));
    }

    static Waveforms waveforms(Desk desk) {
        return desk.shared(Waveforms.class, _ -> new Waveforms());
    }
}
