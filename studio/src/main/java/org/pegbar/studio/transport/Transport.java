package org.pegbar.studio.transport;

import java.util.List;
import java.util.Optional;
import javax.swing.Timer;
import org.pegbar.cel.picture.MixedSound;
import org.pegbar.commands.play.Pass;
import org.pegbar.commands.play.Playback;
import org.pegbar.film.render.Film;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Watched;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

/** Keeps the current frame in step with playback, and plays the sound of each frame that the user goes to. */
public final class Transport {
    /** Often enough that no frame is noticeably late at 60 a second. */
    private static final int TICK_MILLIS = 3;

    private final Document document;
    private final Focus focus;
    private final Playback playback;
    private final Timer ticker = new Timer(TICK_MILLIS, _ -> tick());
    private final Watched<Boolean> loops;
    private final Watched<Boolean> scrubs;
    private final Watched<Boolean> backwards = new Watched<>(false);
    private final Watched<Double> speed;
    private final Watched<Optional<Frames>> loopRange;
    private Optional<Cue> playing = Optional.empty();
    private int scene;
    private boolean driving;

    /** All that a pass depends on but its first frame. When any of it changes, playback goes on with a new pass. */
    private record Cue(FrameRate rate, Frames range, double speed, boolean loops, List<SoundTrack> sounds) {
        Pass from(int frame) {
            return new Pass(rate, range, frame, speed, loops);
        }
    }

    Transport(Document document, Focus focus, WindowState state, Playback playback) {
        this.document = document;
        this.focus = focus;
        this.playback = playback;
        loops = state.setting("play.loops", true, Boolean::parseBoolean);
        scrubs = state.setting("play.scrubs", true, Boolean::parseBoolean);
        speed = state.value(1.0);
        loopRange = state.value(Optional.empty());
        scene = document.project().current();
        List.of(focus.playing(), loops, backwards, speed, loopRange).forEach(value -> value.watch(this::follow));
        document.watchProject(this::projectChanged);
        focus.frame().watch(this::frameChanged);
        state.onClose(() -> focus.playing().set(false));
    }

    /** The frames to play, if not the whole scene. */
    public Watched<Optional<Frames>> loopRange() {
        return loopRange;
    }

    /** 1 is as shot. */
    public Watched<Double> speed() {
        return speed;
    }

    Watched<Boolean> loops() {
        return loops;
    }

    Watched<Boolean> scrubs() {
        return scrubs;
    }

    /** The frames that play. */
    Frames range() {
        return loopRange.get().orElseGet(() -> new Frames(1, document.project().sceneLength()));
    }

    boolean isPlaying(boolean reversed) {
        return focus.playing().get() && backwards.get() == reversed;
    }

    /** Plays one way, or stops if it is doing that already. */
    void toggle(boolean reversed) {
        boolean start = !focus.playing().get() || (reversed && !backwards.get());
        backwards.set(start ? reversed : backwards.get());
        focus.playing().set(start);
    }

    /** Goes to a frame without its sound, and without stopping playback. */
    public void showSilently(int frame) {
        driving = true;
        focus.frame().set(frame);
        driving = false;
    }

    private void follow() {
        Optional<Cue> wanted = focus.playing().get()
                ? Optional.of(new Cue(
                        document.scene().rate(),
                        range(),
                        backwards.get() ? -speed.get() : speed.get(),
                        loops.get(),
                        document.scene().sounds()))
                : Optional.empty();
        if (wanted.equals(playing)) {
            return;
        }
        playing = wanted;
        if (wanted.isPresent()) {
            playback.play(wanted.get().from(focus.frame().get()), sound());
            ticker.start();
        } else {
            playback.stop();
            ticker.stop();
            backwards.set(false);
        }
    }

    private void tick() {
        playback.frame().ifPresentOrElse(this::showSilently, () -> {
            playing.ifPresent(cue -> showSilently(cue.from(1).end()));
            focus.playing().set(false);
        });
    }

    private void frameChanged() {
        if (!driving) {
            focus.playing().set(false);
            if (scrubs.get()) {
                sound().ifPresent(sound -> playback.scrub(
                        sound, document.scene().rate(), focus.frame().get()));
            }
        }
    }

    private void projectChanged() {
        if (scene != document.project().current()) {
            scene = document.project().current();
            loopRange.set(Optional.empty());
        }
        follow();
    }

    private Optional<MixedSound> sound() {
        return Film.sceneSound(document.project());
    }
}
