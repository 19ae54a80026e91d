package org.pegbar.studio.time;

import java.util.Optional;
import java.util.Set;
import org.pegbar.commands.timing.AnimateCommand;
import org.pegbar.commands.timing.ChartCommand;
import org.pegbar.commands.timing.MeasureCommand;
import org.pegbar.commands.timing.MotionBlurCommand;
import org.pegbar.film.scene.Look;
import org.pegbar.film.spacing.Fix;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Overlay;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.Pane.Dock;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.form.CommandDialog;

/** Adds the Time workspace, with its tools, panes and menu. */
public final class TimeFeature {
    static final String MENU = "Time";

    private TimeFeature() {}

    public static void install(Desk desk) {
        Draft draft = new Draft(desk);
        LiveCheck check = new LiveCheck(desk);
        Slugging slugging = new Slugging(desk, System::nanoTime);
        ChartTool chartTool = new ChartTool(desk, draft);
        SubjectTool subjectTool = new SubjectTool(desk, check);
        Set<String> time = Set.of(Workspace.TIME);
        desk.add(
                Workspace.aroundCanvas(Workspace.TIME),
                chartTool,
                new RulerTool(desk),
                subjectTool,
                new Pane(MovePane.TITLE, Dock.UPPER_RIGHT, time, () -> MovePane.of(desk, draft)),
                new Pane("Stopwatch", Dock.UPPER_RIGHT, time, slugging::pane),
                new Pane("Check", Dock.LOWER_RIGHT, time, () -> CheckPane.of(desk, check, subjectTool)),
                new Pane("Graph", Dock.BOTTOM, time, () -> GraphPane.of(desk, check)),
                CommandDialog.action(desk, MENU, "Set the scale", MeasureCommand.class),
                CommandDialog.action(desk, MENU, "Chart by figures", ChartCommand.class),
                CommandDialog.action(desk, MENU, "Animate by figures", AnimateCommand.class),
                UserAction.of(MENU, "Export chart…", draft::export)
                        .enabledWhen(() -> draft.layout().isPresent()),
                UserAction.of(
                                MENU,
                                "Motion blur",
                                () -> desk.perform(
                                        new MotionBlurCommand(desk.layerName().get(), isBlurred(desk))))
                        .enabledWhen(() -> desk.layer().isPresent())
                        .tickedWhen(() -> isBlurred(desk)),
                UserAction.of(MENU, "Tap the stopwatch", slugging::tap)
                        .withIcon("timer-outline")
                        .withKeys("T")
                        .untilReleased(() -> {})
                        .startingGroup(),
                UserAction.of(MENU, "Mark the taps on the x-sheet", slugging::mark)
                        .withKeys("shift T")
                        .enabledWhen(slugging::isRunning),
                UserAction.toggle(MENU, "Check in every workspace", check.everywhere())
                        .startingGroup(),
                UserAction.of(MENU, "Fix by moving drawings", () -> check.fix(Fix.PLACES))
                        .enabledWhen(check::canFix),
                UserAction.of(MENU, "Fix by changing exposures", () -> check.fix(Fix.EXPOSURES))
                        .enabledWhen(check::canFix));
        desk.add((Overlay) check::paint);
        desk.workspace().watch(() -> {
            if (desk.workspace().get().equals(Workspace.TIME)) {
                desk.tool().set(Optional.of(chartTool));
            }
        });
    }

    private static boolean isBlurred(Desk desk) {
        return desk.layer().filter(layer -> layer.is(Look.Trait.BLURRED)).isPresent();
    }
}
