package org.pegbar.studio.speech;

import java.awt.Graphics2D;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javax.swing.Timer;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.commands.edit.UserFolder;
import org.pegbar.commands.intake.SoundCommand;
import org.pegbar.commands.play.Pass;
import org.pegbar.commands.play.PassStart;
import org.pegbar.commands.play.Playback;
import org.pegbar.commands.speech.LipSyncCommand;
import org.pegbar.commands.speech.LiveVoice;
import org.pegbar.commands.speech.RecordedVoice;
import org.pegbar.film.render.Film;
import org.pegbar.film.scene.Layer;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.puppet.Accompanist;
import org.pegbar.studio.transport.Transport;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

/** Records a voice while the scene plays from the current frame, or along with a take, and has the current layer say it. */
final class VoiceRecorder implements Accompanist {
    private static final int TICK_MILLIS = 10;
    private static final int METER_PX = 160;
    private static final double METER_DECIBELS = 50;

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final WindowState state;
    private final Playback playback;
    private final Transport transport;
    private final SpeakerInHand inHand;
    private final StudioMicrophone microphone;
    private final Timer ticker = new Timer(TICK_MILLIS, _ -> tick());
    private Optional<RecordedVoice> recording = Optional.empty();
    private Optional<String> speaker = Optional.empty();
    private PassStart start = new PassStart(FrameRate.FILM, 1);
    private boolean wasListening;

    VoiceRecorder(
            Document document,
            Viewer viewer,
            WindowState state,
            Playback playback,
            Transport transport,
            SpeakerInHand inHand,
            StudioMicrophone microphone) {
        this.document = document;
        this.focus = inHand.focus();
        this.viewer = viewer;
        this.state = state;
        this.playback = playback;
        this.transport = transport;
        this.inHand = inHand;
        this.microphone = microphone;
        microphone.on().watch(this::stop);
        focus.playing().watch(this::stop);
        state.onClose(ticker::stop);
    }

    boolean isRolling() {
        return ticker.isRunning();
    }

    void toggle() {
        if (isRolling()) {
            stop();
        } else {
            focus.playing().set(false);
            wasListening = microphone.on().get();
            microphone.whenListening(this::roll);
        }
    }

    private void roll() {
        int frame = focus.frame().get();
        Frames range = focus.severalFrames().orElse(new Frames(frame, Frames.LIMIT));
        begin();
        playback.play(
                new Pass(document.scene().rate(), range, range.first(), 1, false), Film.sceneSound(document.project()));
        start = new PassStart(document.scene().rate(), range.first());
        ticker.start();
        state.changed();
    }

    private void tick() {
        OptionalInt frame = playback.frame();
        if (frame.isEmpty() || recording.filter(RecordedVoice::isFull).isPresent()) {
            stop();
        } else {
            start.reached(frame.getAsInt());
            transport.showSilently(frame.getAsInt());
            viewer.repaint(meter().grown(METER_PX / 4));
        }
    }

    /** However it ends, by the button or by a pulled cable, the voice so far is kept. */
    private void stop() {
        if (isRolling()) {
            ticker.stop();
            playback.stop();
            transport.showSilently(start.frame());
            end(start);
            microphone.on().change(on -> on && wasListening);
            viewer.easel().redraw();
            state.changed();
        }
    }

    @Override
    public void begin() {
        recording = microphone.voice().map(LiveVoice::record);
        speaker = inHand.layer().filter(_ -> inHand.hasMouths()).map(Layer::name);
    }

    /** The voice goes to a file first, so that it is safe whatever becomes of the layer. */
    @Override
    public void end(PassStart began) {
        microphone.voice().ifPresent(LiveVoice::cut);
        Optional<String> layer = speaker;
        recording.ifPresent(voice -> document.start(
                "Keep the voice",
                (_, _) -> {
                    Path file = freeName();
                    voice.write(file, began.nanos());
                    return file;
                },
                file -> add(file, began.frame(), layer)));
        recording = Optional.empty();
    }

    private void add(Path file, int frame, Optional<String> layer) {
        var _ = document.start(new SoundCommand(file, frame, 1, false))
                .result()
                .thenRun(() -> layer.ifPresent(name -> document.start(
                        LipSyncCommand.ofTrack(name, document.scene().sounds().size()))));
    }

    private static Path freeName() {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> UserFolder.path().resolve("recordings").resolve("voice " + number + ".wav"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
    }

    private Box meter() {
        return Box.of((int) viewer.viewport().get().canvas().box().centre().x() - METER_PX / 2, 42, METER_PX, 6);
    }

    void paint(Graphics2D graphics) {
        if (isRolling()) {
            Box meter = meter();
            double loudness = microphone.voice().map(LiveVoice::loudness).orElse(0.0);
            double seconds = document.scene().rate().seconds(focus.frame().get() - start.frame());
            Painting.tag(
                    graphics,
                    String.format(Locale.ROOT, "Recording voice  %.1f s", seconds),
                    new Point(meter.centre().x(), 24));
            graphics.setColor(Theme.well());
            graphics.fillRect(meter.left(), meter.top(), meter.width(), meter.height());
            graphics.setColor(loudness > 0.95 ? Theme.danger() : Theme.accent());
            graphics.fillRect(
                    meter.left(),
                    meter.top(),
                    (int) (METER_PX * Math.clamp(1 + 20 * Math.log10(loudness) / METER_DECIBELS, 0, 1)),
                    meter.height());
        }
    }
}
