package org.pegbar.studio.puppet;

import java.io.IOException;
import java.util.Optional;
import org.pegbar.io.vmc.VmcAddress;
import org.pegbar.io.vmc.VmcSender;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.widget.Watched;

/** Asks where a tracker's VMC comes in and where the act's goes out. */
final class VmcActions {
    static final String LISTEN = "listen-for-vmc";
    static final String SEND = "send-vmc";

    private static final String MENU = "Act/VMC";

    private final Document document;
    private final Focus focus;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Live live;
    private final Watched<VmcAddress> avatar;

    VmcActions(Document document, Focus focus, Notices notices, WindowState state, Dialogs dialogs, Live live) {
        this.document = document;
        this.focus = focus;
        this.notices = notices;
        this.dialogs = dialogs;
        this.live = live;
        avatar = state.setting("act.vmc.avatar", new VmcAddress("localhost", VmcAddress.USUAL_PORT), VmcAddress::parse);
        state.onClose(this::stopSending);
    }

    UserAction listening() {
        return UserAction.of(LISTEN, MENU, "Listen for a VMC tracker…", this::listen);
    }

    UserAction sending() {
        return UserAction.of(SEND, MENU, "Send VMC to an avatar program…", this::toggleSending)
                .tickedWhen(() -> live.relay().get().isPresent());
    }

    private void listen() {
        // Its port is let go of while the user types, since the new address may have the same one.
        live.source().set(Live.Source.TAKE);
        dialogs.ask(
                        "Listen for a VMC tracker",
                        "The port that the tracker sends to.\nFor a phone or another computer, write 0.0.0.0: before it.\nAnyone who can reach this computer can then move the puppet.",
                        live.tracker().get().toString())
                .map(VmcAddress::parse)
                .ifPresent(address -> {
                    live.tracker().set(address);
                    focus.workspace().set(Workspace.ACT);
                    live.source().set(Live.Source.VMC);
                });
    }

    private void toggleSending() {
        if (live.relay().get().isPresent()) {
            stopSending();
            notices.say("VMC is no longer sent.");
            return;
        }
        dialogs.ask(
                        "Send VMC",
                        "The computer and port where the avatar program listens",
                        avatar.get().toString())
                .map(VmcAddress::parse)
                .ifPresent(address -> document.start("Find " + address, (_, _) -> new VmcSender(address), sender -> {
                    avatar.set(address);
                    live.relay().set(Optional.of(sender));
                    notices.say("VMC goes to " + address + (live.isOn() ? "." : " once you choose a performer."));
                }));
    }

    private void stopSending() {
        Optional<VmcSender> sender = live.relay().get();
        live.relay().set(Optional.empty());
        try {
            if (sender.isPresent()) {
                sender.get().close();
            }
        } catch (IOException failure) {
            notices.report(failure);
        }
    }
}
