package org.pegbar.studio.storyboard;

import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Screen;
import org.pegbar.commands.play.Pass;
import org.pegbar.commands.play.Playback;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.Viewport;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.ScreenPixels;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.studio.widget.WorkerThreads;
import org.pegbar.timing.Frames;

/** Shows the whole film over the canvas as it will be exported: its scenes in order, with their transitions, holds and sound. */
final class Animatic {
    private static final int TICK_MILLIS = 5;

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final WindowState state;
    private final Playback playback;
    private final Timer ticker = new Timer(TICK_MILLIS, _ -> tick());
    private final Executor painter = WorkerThreads.latest("Animatic");
    private final Watched<Double> speed = new Watched<>(1.0);

    /** The index of the picture on show; empty while the canvas shows the scene being worked on. */
    private final Watched<OptionalInt> picture = new Watched<>(OptionalInt.empty());

    private Optional<BufferedImage> image = Optional.empty();
    private Project filmed;
    private Film film;
    private int direction;

    /** Only the painter touches it. */
    private Screen screen = new Screen(new Size(1, 1));

    Animatic(Document document, Focus focus, Viewer viewer, WindowState state, Playback playback) {
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        this.state = state;
        this.playback = playback;
        filmed = document.shown();
        film = new Film(filmed);
        picture.watch(this::draw);
        speed.watch(() -> {
            if (direction != 0) {
                play(direction);
            }
        });
        document.watchProject(this::stop);
        focus.playing().watch(this::sceneStarted);
        state.onClose(this::stop);
    }

    Watched<Double> speed() {
        return speed;
    }

    Watched<OptionalInt> picture() {
        return picture;
    }

    /** Worked out on asking, since other watchers ask for it before this one hears of a change. */
    Film film() {
        if (filmed != document.shown()) {
            filmed = document.shown();
            film = new Film(filmed);
        }
        return film;
    }

    boolean isPlaying(boolean backwards) {
        return direction == (backwards ? -1 : 1);
    }

    /** Plays on from the scene being worked on, or stops on the frame that it has reached. */
    void toggle(boolean backwards) {
        if (direction == 0) {
            play(backwards ? -1 : 1);
        } else {
            rest();
        }
    }

    /** The scene's own playback has taken over the sound device and the canvas. */
    private void sceneStarted() {
        if (focus.playing().get() && direction != 0) {
            ticker.stop();
            direction = 0;
            picture.set(OptionalInt.empty());
        }
    }

    private void play(int way) {
        focus.playing().set(false);
        direction = way;
        playback.play(
                new Pass(
                        film().rate(),
                        new Frames(1, film().frames()),
                        picture.get().orElseGet(this::here) + 1,
                        way * speed.get(),
                        false),
                film().footage().sound());
        ticker.start();
        state.changed();
    }

    /** The picture of the film that the user is on. */
    private int here() {
        Scene scene = document.shown().scene();
        int index = document.shown().current();
        double seconds =
                scene.rate().seconds(scene.panel().filmFrames(focus.frame().get() - 1));
        return (int) Math.min(
                film().start(index + 1) - 1,
                film().start(index) + Math.round(film().rate().frames(seconds)));
    }

    private void tick() {
        playback.frame().ifPresentOrElse(frame -> show(frame - 1), this::stop);
    }

    /** Shows one picture of the film until {@link #stop}, or the next change to the project. */
    void show(int index) {
        picture.set(OptionalInt.of(Math.clamp(index, 0, film().frames() - 1)));
    }

    /** Stops, and takes the user to the frame on show. */
    private void rest() {
        OptionalInt reached = picture.get();
        stop();
        reached.ifPresent(index -> {
            StoryboardFeature.turnTo(document, focus, film().sceneAt(index));
            focus.frame().set(film().frameAt(index));
        });
    }

    void stop() {
        if (direction != 0) {
            direction = 0;
            ticker.stop();
            playback.stop();
            state.changed();
        }
        picture.set(OptionalInt.empty());
    }

    /** A slider along the whole film, which scrubs it. */
    JComponent slider() {
        JSlider slider = new JSlider();
        slider.setName("Place in the film");
        slider.setFocusable(false);
        Runnable follow = () -> {
            if (!slider.getValueIsAdjusting()) {
                slider.getModel()
                        .setRangeProperties(picture.get().orElseGet(this::here), 0, 0, film().frames() - 1, false);
            }
        };
        slider.addChangeListener(_ -> {
            if (slider.getValueIsAdjusting()) {
                stop(slider.getValue());
            }
        });
        slider.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                rest();
            }
        });
        picture.watch(follow);
        state.watch(follow);
        follow.run();
        return slider;
    }

    /** Says how far into the film the picture is, and how long the film lasts. */
    JComponent clock() {
        JLabel clock = Widgets.faint("");
        clock.setName("Time in the film");
        Runnable follow = () -> clock.setText(String.format(
                Locale.ROOT,
                "%.1f / %.1f s",
                film().rate().seconds(picture.get().orElseGet(this::here)),
                film().rate().seconds(film().frames())));
        picture.watch(follow);
        state.watch(follow);
        follow.run();
        return clock;
    }

    private void stop(int at) {
        if (direction != 0) {
            stop();
        }
        show(at);
    }

    private void draw() {
        JComponent canvas = viewer.easel().component();
        if (picture.get().isEmpty()) {
            image = Optional.empty();
            canvas.repaint();
            return;
        }
        Film shown = film();
        int index = picture.get().getAsInt();

        Size size = shown.size().times(fitted().zoom() * ScreenPixels.scale(canvas));
        Sampling sampling =
                document.shown().scenes().get(shown.sceneAt(index)).field().bulbs() ? Sampling.LAMPS : Sampling.SMOOTH;
        painter.execute(() -> {
            screen = screen.raster().size().equals(size) ? screen : new Screen(size);
            screen.show(Pile.of(
                    new Patch.Solid(Colour.WHITE.pixel()),
                    shown.footage(size, sampling).pictures().apply(index)));
            BufferedImage drawn = screen.raster().copy().image();
            SwingUtilities.invokeLater(() -> {
                image = Optional.of(drawn).filter(_ -> picture.get().isPresent());
                canvas.repaint();
            });
        });
    }

    private Viewport fitted() {
        return Viewport.FIRST.on(viewer.viewport().get().canvas()).fit(film().size());
    }

    void paint(Graphics2D graphics) {
        image.ifPresent(drawn -> {
            Size canvas = viewer.viewport().get().canvas();
            graphics.setColor(Theme.surround());
            graphics.fillRect(0, 0, canvas.width(), canvas.height());
            Point corner = fitted().fieldToCanvas().apply(Point.ZERO);
            double scale = graphics.getTransform().getScaleX();
            graphics.drawImage(drawn, new AffineTransform(1 / scale, 0, 0, 1 / scale, corner.x(), corner.y()), null);
            picture.get()
                    .ifPresent(index ->
                            paintCaption(graphics, document.shown().scenes().get(film().sceneAt(index)), canvas));
        });
        int shot = document.shown()
                .scene()
                .panel()
                .shots()
                .getOrDefault(focus.frame().get(), 1);
        if (image.isEmpty() && shot > 1) {
            Painting.tag(
                    graphics,
                    "Shot for " + shot + " frames",
                    new Point(viewer.viewport().get().canvas().width() / 2.0, 28));
        }
    }

    private void paintCaption(Graphics2D graphics, Scene scene, Size canvas) {
        if (!scene.panel().caption().isBlank() && focus.workspace().get().equals(Workspace.STORYBOARD)) {
            graphics.setFont(Theme.smallFont());
            Painting.tag(
                    graphics,
                    Painting.clipped(graphics, scene.panel().caption(), canvas.width() - 40),
                    new Point(canvas.width() / 2.0, canvas.height() - 32));
        }
    }
}
