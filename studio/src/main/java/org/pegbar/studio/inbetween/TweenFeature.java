package org.pegbar.studio.inbetween;

import org.pegbar.commands.inbetween.ClearInbetweensCommand;
import org.pegbar.commands.inbetween.InbetweenCommand;
import org.pegbar.commands.inbetween.RematchCommand;
import org.pegbar.film.scene.Column;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.LayerDisplay;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.studio.widget.Watched;

/** In-betweening: its tool and its menu items. */
public final class TweenFeature {
    private static final String MENU = "Animate";

    private TweenFeature() {}

    public static void install(Desk desk) {
        GapInHand gap = new GapInHand(desk.document(), desk.focus());
        Watched<Boolean> showDoubts = desk.state().value(true);
        DoubtMarks doubts = new DoubtMarks(gap, desk.viewer(), showDoubts);
        TweenTool tool = new TweenTool(gap, doubts, desk.kit(), desk.viewer(), desk.notices(), desk.state());
        LayerDisplay keys = tool::ghosts;
        desk.registry().add(keys);
        desk.registry()
                .add(
                        tool,
                        doubts,
                        UserAction.of("make-in-betweens", MENU, "Make in-betweens", tool::make)
                                .withIcon("animation-outline")
                                .withKeys("ctrl B")
                                .enabledWhen(() -> desk.focus().layer().isPresent())
                                .startingGroup(),
                        FormFeature.forms(desk)
                                .action(
                                        "make-in-betweens-by-a-chart",
                                        MENU,
                                        "Make in-betweens by a chart…",
                                        InbetweenCommand.class),
                        FormFeature.forms(desk)
                                .action(
                                        "match-in-betweens-afresh",
                                        MENU,
                                        "Match in-betweens afresh…",
                                        RematchCommand.class),
                        UserAction.of(
                                        "corner-at-this-key",
                                        MENU,
                                        "Corner or smooth arc at this key",
                                        () -> gap.toggleCorner(gap.frame()))
                                .enabledWhen(() -> desk.focus().column().isPresent()),
                        UserAction.of(
                                        "next-doubtful-in-between",
                                        MENU,
                                        "Next doubtful in-between",
                                        () -> nextDoubt(desk))
                                .withIcon("help-circle-outline")
                                .enabledWhen(() -> desk.focus().column().isPresent()),
                        UserAction.toggle("mark-doubtful-in-betweens", MENU, "Mark doubtful in-betweens", showDoubts),
                        UserAction.of(
                                        "clear-in-betweens",
                                        MENU,
                                        "Clear in-betweens",
                                        () -> desk.document()
                                                .perform(new ClearInbetweensCommand(
                                                        desk.focus().layerName().get(), tool.frames())))
                                .enabledWhen(() -> desk.focus().layer().isPresent()));
    }

    private static void nextDoubt(Desk desk) {
        Column column = desk.focus().column().orElseThrow();
        desk.document()
                .start(
                        "Looking for doubts",
                        (project, _) -> DoubtMarks.doubtfulFrames(column, project.library()),
                        frames -> desk.focus()
                                .goToNextOf(
                                        frames,
                                        () -> desk.notices().say("No doubtful in-between is left on this layer")));
    }
}
