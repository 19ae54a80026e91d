package org.pegbar.studio.transport;

import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.pegbar.commands.play.Playback;
import org.pegbar.film.onion.Neighbour;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.timing.Frames;

/** The actions that step and play, and the strip of buttons beside the timeline's tab. */
public final class TransportFeature {
    /** The workspaces that show a scene's frames. */
    public static final Set<String> WORKSPACES = Set.of(Workspace.DRAW, Workspace.TIME, Workspace.ACT);

    private static final String PLAY = "Animate/Playback";
    private static final String GO = "Animate/Go to";

    private TransportFeature() {}

    public static void install(Desk desk) {
        Transport transport = transport(desk);
        desk.focus().workspace().watch(() -> desk.focus().playing().change(playing -> playing && showsFrames(desk)));
        desk.registry()
                .add(
                        UserAction.of("play", "Animate", "Play", () -> transport.toggle(false))
                                .withIcon("play")
                                .withKeys("SPACE", "ctrl ENTER")
                                .enabledWhen(() -> showsFrames(desk))
                                .tickedWhen(() -> transport.isPlaying(false)),
                        UserAction.of("play-backwards", PLAY, "Play backwards", () -> transport.toggle(true))
                                .withIcon("rewind-outline")
                                .withKeys("ctrl shift ENTER")
                                .enabledWhen(() -> showsFrames(desk))
                                .tickedWhen(() -> transport.isPlaying(true)),
                        UserAction.toggle("loop-playback", PLAY, "Loop playback", transport.loops())
                                .withIcon("repeat"),
                        UserAction.of(
                                        "play-only-the-selected-frames",
                                        PLAY,
                                        "Play only the selected frames",
                                        () -> transport
                                                .loopRange()
                                                .change(now -> now.equals(desk.focus()
                                                                .range()
                                                                .get())
                                                        ? Optional.empty()
                                                        : desk.focus().range().get()))
                                .withKeys("ctrl L")
                                .enabledWhen(() -> desk.focus()
                                        .range()
                                        .get()
                                        .or(transport.loopRange()::get)
                                        .isPresent())
                                .tickedWhen(() -> transport.loopRange().get().isPresent()),
                        UserAction.toggle("sound-while-scrubbing", PLAY, "Sound while scrubbing", transport.scrubs())
                                .withIcon("waveform"),
                        go(
                                desk,
                                "first-frame",
                                "First frame",
                                "skip-previous",
                                _ -> transport.range().first(),
                                "HOME"),
                        go(
                                desk,
                                "previous-drawing",
                                "Previous drawing",
                                "chevron-double-left",
                                frame -> neighbour(desk, frame, -1),
                                "alt COMMA",
                                "ctrl LEFT"),
                        go(
                                desk,
                                "previous-frame",
                                "Previous frame",
                                "chevron-left",
                                frame -> frame - 1,
                                "COMMA",
                                "LEFT"),
                        go(desk, "next-frame", "Next frame", "chevron-right", frame -> frame + 1, "PERIOD", "RIGHT"),
                        go(
                                desk,
                                "next-drawing",
                                "Next drawing",
                                "chevron-double-right",
                                frame -> neighbour(desk, frame, 1),
                                "alt PERIOD",
                                "ctrl RIGHT"),
                        go(
                                desk,
                                "last-frame",
                                "Last frame",
                                "skip-next",
                                _ -> transport.range().last(),
                                "END"),
                        UserAction.of(TransportBar.GO_TO_FRAME, GO, "Go to frame…", () -> askForFrame(desk))
                                .withKeys("ctrl F")
                                .enabledWhen(() -> showsFrames(desk)),
                        new Pane(
                                "transport",
                                "Transport",
                                Pane.Dock.STRIP,
                                WORKSPACES,
                                () -> new TransportBar(
                                        desk.document(),
                                        desk.focus(),
                                        desk.viewer(),
                                        desk.registry(),
                                        desk.notices(),
                                        transport(desk))));
    }

    private static UserAction go(
            Desk desk, String id, String name, String icon, IntUnaryOperator step, String... keys) {
        return UserAction.of(id, GO, name, () -> {
                    desk.focus().range().set(Optional.empty());
                    desk.focus().frame().change(frame -> Math.clamp(step.applyAsInt(frame), 1, Frames.LIMIT));
                })
                .withIcon(icon)
                .withKeys(keys)
                .enabledWhen(() -> showsFrames(desk));
    }

    /** A range, such as 5-12, is selected too. */
    private static void askForFrame(Desk desk) {
        FormFeature.dialogs(desk)
                .ask(
                        "Go to frame",
                        "A frame, or a range to select, such as 5-12",
                        desk.focus().frame().get().toString())
                .map(Frames::parse)
                .ifPresent(frames -> {
                    int last = frames.last() == Frames.LIMIT
                            ? desk.document().project().sceneLength()
                            : frames.last();
                    desk.focus().frame().set(frames.first());
                    desk.focus()
                            .range()
                            .set(
                                    last > frames.first()
                                            ? Optional.of(new Frames(frames.first(), last))
                                            : Optional.empty());
                });
    }

    /** In any other workspace, the same keys are free for that workspace's own use. */
    private static boolean showsFrames(Desk desk) {
        return WORKSPACES.contains(desk.focus().workspace().get());
    }

    /** Where the next drawing starts, or the previous one; the frame itself if there is none. */
    private static int neighbour(Desk desk, int frame, int way) {
        return desk.focus()
                .layer()
                .flatMap(layer ->
                        Neighbour.around(
                                        layer,
                                        frame,
                                        way,
                                        transport(desk).loopRange().get(),
                                        _ -> true)
                                .stream()
                                .findFirst())
                .map(Neighbour::frame)
                .orElse(frame);
    }

    public static Playback playback(Desk desk) {
        return desk.shared(Playback.class, _ -> new Playback());
    }

    public static Transport transport(Desk desk) {
        return desk.shared(
                Transport.class, _ -> new Transport(desk.document(), desk.focus(), desk.state(), playback(desk)));
    }
}
