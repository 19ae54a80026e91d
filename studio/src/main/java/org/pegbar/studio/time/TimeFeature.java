package org.pegbar.studio.time;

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
import org.pegbar.studio.form.FormFeature;
import org.pegbar.studio.peg.PegFeature;

/** Adds the Time workspace, with its tools, panes and menu. */
public final class TimeFeature {
    static final String MENU = "Time";

    private TimeFeature() {}

    public static void install(Desk desk) {
        Draft draft =
                new Draft(desk.document(), desk.focus(), desk.notices(), desk.state(), FormFeature.choosers(desk));
        LiveCheck check = new LiveCheck(
                desk.document(), desk.focus(), desk.viewer(), desk.notices(), desk.state(), FormFeature.choosers(desk));
        Slugging slugging =
                new Slugging(desk.document(), desk.focus(), desk.registry(), desk.state(), System::nanoTime);
        ChartTool chartTool = new ChartTool(desk.document(), desk.viewer(), desk.registry(), draft);
        SubjectTool subjectTool = new SubjectTool(desk.viewer(), check);
        Set<String> time = Set.of(Workspace.TIME);
        desk.registry()
                .add(
                        Workspace.aroundCanvas(Workspace.TIME, "Time").startingWith(chartTool),
                        chartTool,
                        new RulerTool(desk.document(), desk.viewer(), desk.notices()),
                        subjectTool,
                        new Pane(
                                MovePane.ID,
                                "Move",
                                Dock.UPPER_RIGHT,
                                time,
                                () -> MovePane.of(desk.notices(), desk.state(), draft)),
                        new Pane("stopwatch", "Stopwatch", Dock.UPPER_RIGHT, time, slugging::pane),
                        new Pane(
                                "check",
                                "Check",
                                Dock.LOWER_RIGHT,
                                time,
                                () -> CheckPane.of(desk.focus(), desk.kit(), desk.notices(), check, subjectTool)),
                        new Pane(
                                "graph",
                                "Graph",
                                Dock.BOTTOM,
                                time,
                                () -> GraphPane.of(
                                        desk.document(),
                                        desk.focus(),
                                        desk.notices(),
                                        desk.state(),
                                        PegFeature.pegTool(desk),
                                        check)),
                        FormFeature.forms(desk).action("set-the-scale", MENU, "Set the scale…", MeasureCommand.class),
                        FormFeature.forms(desk)
                                .action("chart-by-figures", MENU, "Chart by figures…", ChartCommand.class),
                        FormFeature.forms(desk)
                                .action("animate-by-figures", MENU, "Animate by figures…", AnimateCommand.class),
                        UserAction.of("export-chart", MENU, "Export chart…", draft::export)
                                .enabledWhen(() -> draft.layout().isPresent()),
                        UserAction.of(
                                        "motion-blur",
                                        MENU,
                                        "Motion blur",
                                        () -> desk.document()
                                                .perform(new MotionBlurCommand(
                                                        desk.focus().layerName().get(), isBlurred(desk))))
                                .enabledWhen(() -> desk.focus().layer().isPresent())
                                .tickedWhen(() -> isBlurred(desk)),
                        UserAction.of("tap-the-stopwatch", MENU, "Tap the stopwatch", slugging::tap)
                                .withIcon("timer-outline")
                                .withKeys("T")
                                .untilReleased(() -> {})
                                .startingGroup(),
                        UserAction.of(
                                        "mark-the-taps-on-the-x-sheet",
                                        MENU,
                                        "Mark the taps on the x-sheet",
                                        slugging::mark)
                                .withKeys("shift T")
                                .enabledWhen(slugging::isRunning),
                        UserAction.toggle(
                                        "check-in-every-workspace",
                                        MENU,
                                        "Check in every workspace",
                                        check.everywhere())
                                .startingGroup(),
                        UserAction.of(
                                        "fix-by-moving-drawings",
                                        MENU,
                                        "Fix by moving drawings",
                                        () -> check.fix(Fix.PLACES))
                                .enabledWhen(check::canFix),
                        UserAction.of(
                                        "fix-by-changing-exposures",
                                        MENU,
                                        "Fix by changing exposures",
                                        () -> check.fix(Fix.EXPOSURES))
                                .enabledWhen(check::canFix));
        desk.registry().add((Overlay) check::paint);
    }

    private static boolean isBlurred(Desk desk) {
        return desk.focus()
                .layer()
                .filter(layer -> layer.is(Look.Trait.BLURRED))
                .isPresent();
    }
}
