package org.pegbar.studio.puppet;

import org.pegbar.commands.puppet.live.LiveAct;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.timing.ChoiceNames;

/** The Act menu's passes, the neutral face, and what a stream needs: the stage window, and VMC for an avatar program. */
final class LiveFeature {
    static final String RESET_FACE = "reset-the-neutral-face";
    static final String STAGE = "stage-window";

    private static final String MENU = ActFeature.MENU;
    private static final String STAGE_MENU = MENU + "/The stage window's look";

    private LiveFeature() {}

    static void addPasses(Desk desk) {
        Live live = ActFeature.live(desk);
        for (Live.LivePass pass : Live.LivePass.values()) {
            desk.registry()
                    .add(UserAction.of(
                                    "act-pass-" + ChoiceNames.of(pass),
                                    MENU + "/Pass to record",
                                    pass.title(),
                                    () -> live.pass().set(pass))
                            .tickedWhen(() -> live.pass().get() == pass)
                            .enabledWhen(() -> !ActFeature.recorder(desk).isRolling()));
        }
        desk.registry()
                .add(UserAction.of(RESET_FACE, ActFeature.PERFORMER_MENU, "Take my face as neutral", () -> {
                            live.act().ifPresent(LiveAct::resetFace);
                            desk.notices().say("This is now your neutral face.");
                        })
                        .withIcon("emoticon-neutral-outline")
                        .withKeys("6")
                        .enabledWhen(live::isFilmed));
    }

    static void addStreaming(Desk desk) {
        Live live = ActFeature.live(desk);
        StageWindow stage = stage(desk);
        desk.registry()
                .add(
                        UserAction.toggle(STAGE, MENU, "Stage window for streaming", stage.open())
                                .withIcon("broadcast")
                                .startingGroup(),
                        UserAction.toggle("stage-close-up", STAGE_MENU, "From the waist up", stage.closeUp()));
        for (StageWindow.Backdrop backdrop : StageWindow.Backdrop.values()) {
            UserAction action = UserAction.of(
                            "stage-on-" + ChoiceNames.of(backdrop),
                            STAGE_MENU,
                            "On " + ChoiceNames.of(backdrop),
                            () -> stage.backdrop().set(backdrop))
                    .tickedWhen(() -> stage.backdrop().get() == backdrop);
            desk.registry().add(backdrop.ordinal() == 0 ? action.startingGroup() : action);
        }
        VmcActions vmc = new VmcActions(
                desk.document(), desk.focus(), desk.notices(), desk.state(), FormFeature.dialogs(desk), live);
        desk.registry()
                .add(
                        vmc.listening()
                                .enabledWhen(() -> !ActFeature.recorder(desk).isRolling()),
                        vmc.sending());
    }

    static StageWindow stage(Desk desk) {
        return desk.shared(
                StageWindow.class,
                _ -> new StageWindow(
                        desk.document(),
                        desk.focus(),
                        desk.state(),
                        ActFeature.puppetInHand(desk),
                        ActFeature.live(desk),
                        FormFeature.dialogs(desk),
                        () -> ActionButtons.submenu(desk.registry(), STAGE_MENU).getPopupMenu()));
    }
}
