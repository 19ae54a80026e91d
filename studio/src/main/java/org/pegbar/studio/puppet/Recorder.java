package org.pegbar.studio.puppet;

import java.awt.Font;
import java.awt.Graphics2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.Timer;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.commands.declare.Batch;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.play.Pass;
import org.pegbar.commands.play.PassStart;
import org.pegbar.commands.play.Playback;
import org.pegbar.commands.puppet.live.KeptPictures;
import org.pegbar.commands.puppet.live.LiveAct;
import org.pegbar.commands.puppet.perform.DirectCommand;
import org.pegbar.commands.puppet.perform.LiveTakeCommand;
import org.pegbar.commands.puppet.perform.PackedTake;
import org.pegbar.film.puppet.Casting;
import org.pegbar.film.render.Film;
import org.pegbar.puppet.act.Framing;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Overlay;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.transport.Transport;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

/** Counts in, then records a take while the scene and its sound play from the current frame. */
final class Recorder {
    private static final int COUNT_IN = 3;
    private static final int COUNT_RADIUS_PX = 56;
    private static final int BORDER_PX = 3;
    private static final int TICK_MILLIS = 10;

    /** The scene goes on without a performer who has sent nothing for this long. */
    private static final double LONGEST_WAIT_SECONDS = 0.1;

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final Notices notices;
    private final WindowState state;
    private final Transport transport;
    private final Swaps swaps;
    private final Live live;

    private final Timer counter = new Timer(1000, _ -> count());
    private final Timer ticker = new Timer(TICK_MILLIS, _ -> tick());
    private final Watched<Integer> count;
    private final Watched<Optional<Path>> picturesFolder;
    private final List<Accompanist> accompanists = new ArrayList<>();
    private Playback playback;
    private Optional<KeptPictures> kept = Optional.empty();
    private Live.Source lastSource = Live.Source.WEBCAM;
    private Framing framing = Framing.AS_SEEN;
    private Set<TakePart> parts = TakePart.ALL;
    private String layer = "";
    private int firstFrame = 1;

    private PassStart start = new PassStart(FrameRate.FILM, 1);

    Recorder(
            Document document,
            Focus focus,
            Viewer viewer,
            Registry registry,
            Notices notices,
            WindowState state,
            Playback playback,
            Transport transport,
            Live live,
            Swaps swaps) {
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        this.notices = notices;
        this.state = state;
        this.transport = transport;
        this.swaps = swaps;
        this.live = live;
        this.playback = playback;
        count = state.value(0);
        picturesFolder = state.value(Optional.empty());
        live.source().follow(source -> lastSource = source == Live.Source.TAKE ? lastSource : source);
        live.beforeClosing(this::cut);
        // The scene moves on with each new pose, so that one picture serves both and no pose waits behind a frame.
        live.moment().watch(() -> {
            if (ticker.isRunning()) {
                playback.frame().ifPresent(transport::showSilently);
            }
        });
        focus.playing().watch(() -> {
            if (focus.playing().get()) {
                live.source().set(Live.Source.TAKE);
            }
        });
        state.onClose(() -> List.of(counter, ticker).forEach(Timer::stop));
        registry.add((Overlay) this::paint);
    }

    /** Has the scene's sound played by something other than the studio's own playback. */
    void playThrough(Playback other) {
        playback = other;
    }

    List<Accompanist> accompanists() {
        return accompanists;
    }

    boolean isRolling() {
        return counter.isRunning() || ticker.isRunning();
    }

    /** Where the camera's pictures are kept while recording; nowhere unless the user chooses a place. */
    Watched<Optional<Path>> picturesFolder() {
        return picturesFolder;
    }

    /** Starts counting in with the last performer, or else ends the take and shows it. */
    void toggle() {
        if (isRolling()) {
            live.source().set(Live.Source.TAKE);
            return;
        }
        focus.workspace().set(Workspace.ACT);
        live.source().set(lastSource);
        if (live.isOn()) {
            counter.restart();
            count.set(COUNT_IN);
        }
    }

    private void count() {
        count.change(left -> left - 1);
        if (count.get() == 0) {
            counter.stop();
            roll();
        }
    }

    private void roll() {
        int frame = focus.frame().get();
        Frames range = focus.severalFrames()
                .orElse(new Frames(
                        frame,
                        document.scene().frames() > frame ? document.scene().frames() : Frames.LIMIT));
        firstFrame = range.first();
        framing = live.framing();
        parts = live.parts();
        layer = focus.layerName().get();
        transport.showSilently(firstFrame);
        kept = picturesFolder.get().map(KeptPictures::new);
        kept.ifPresent(pictures -> live.onPicture(pictures::add));
        swaps.record();
        playback.play(
                new Pass(document.scene().rate(), range, firstFrame, 1, false), Film.sceneSound(document.project()));
        start = new PassStart(document.scene().rate(), firstFrame);
        accompanists.forEach(Accompanist::begin);
        live.act().ifPresent(LiveAct::record);
        ticker.start();
        state.changed();
    }

    private void tick() {
        playback.frame().ifPresentOrElse(this::reach, () -> live.source().set(Live.Source.TAKE));
    }

    private void reach(int frame) {
        start.reached(frame);
        if (document.scene().rate().seconds(frame - focus.frame().get()) > LONGEST_WAIT_SECONDS) {
            transport.showSilently(frame);
        }
    }

    /** However the act ends, by the button or by a pulled cable, the take so far is kept. */
    private void cut() {
        boolean recorded = ticker.isRunning();
        List.of(counter, ticker).forEach(Timer::stop);
        count.set(0);
        if (recorded) {
            playback.stop();
            transport.showSilently(firstFrame);
            live.onPicture(_ -> {});
            accompanists.forEach(accompanist -> accompanist.end(start));
            kept.ifPresent(pictures -> document.start(
                    "Keep pictures",
                    (_, _) -> pictures.finish(),
                    folder -> notices.say("The pictures are in " + folder)));
            live.act()
                    .flatMap(act -> act.cut(start.nanos(), parts))
                    .ifPresentOrElse(
                            this::keep,
                            () -> notices.say((parts.contains(TakePart.BODY)
                                            ? "Nobody was"
                                            : parts.contains(TakePart.FACE) ? "No face was" : "No hand was")
                                    + " seen, so there is no take."));
        }
    }

    private void keep(LiveAct.Cut cut) {
        int frame = firstFrame + (int) Math.round(document.scene().rate().frames(cut.lateSeconds()));
        // The take goes in first, so that it is safe even if the layer has since been locked or deleted.
        if (document.perform(
                "Record take",
                new LiveTakeCommand("take", new PackedTake(cut.take()), frame, framing.mirror(), framing.seated()))) {
            Edit casting = DirectCommand.ofTake(layer, Casting.newest(document.project()), parts);
            document.start(new Batch(
                    "Perform take",
                    Stream.concat(Stream.of(casting), swaps.recorded().stream()).toList()));
        }
    }

    private void paint(Graphics2D graphics) {
        Point centre = viewer.viewport().get().canvas().box().centre();
        if (count.get() > 0) {
            // In a corner, where it hides no hand that is about to be dragged.
            Point corner = new Point(COUNT_RADIUS_PX + 16, COUNT_RADIUS_PX + 16);
            graphics.setColor(Theme.faded(Theme.danger(), 0.9));
            graphics.fill(Painting.circle(corner, COUNT_RADIUS_PX));
            graphics.setColor(Painting.colour(Colour.WHITE));
            graphics.setFont(Theme.font().deriveFont(Font.BOLD, 72f));
            Painting.centred(graphics, count.get().toString(), corner);
        } else if (ticker.isRunning()) {
            graphics.setColor(Theme.danger());
            // Four bars, since a smoothed outline costs as much as filling all that it surrounds.
            Size canvas = viewer.viewport().get().canvas();
            graphics.fillRect(0, 0, canvas.width(), BORDER_PX);
            graphics.fillRect(0, canvas.height() - BORDER_PX, canvas.width(), BORDER_PX);
            graphics.fillRect(0, 0, BORDER_PX, canvas.height());
            graphics.fillRect(canvas.width() - BORDER_PX, 0, BORDER_PX, canvas.height());
            double seconds = document.scene().rate().seconds(focus.frame().get() - firstFrame);
            Painting.tag(graphics, String.format(Locale.ROOT, "Recording  %.1f s", seconds), new Point(centre.x(), 24));
        }
    }
}
