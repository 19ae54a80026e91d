package org.pegbar.studio;

import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.edit.BugLog;
import org.pegbar.commands.edit.Editor;
import org.pegbar.commands.edit.Job;
import org.pegbar.studio.canvas.StrokeKeepingFrame;
import org.pegbar.studio.canvas.Tablet;
import org.pegbar.studio.canvas.ViewFeature;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Preferences;
import org.pegbar.studio.files.Drops;
import org.pegbar.studio.files.FileFeature;
import org.pegbar.studio.files.Host;
import org.pegbar.studio.files.MacEvents;
import org.pegbar.studio.files.Projects;
import org.pegbar.studio.manual.ManualFeature;
import org.pegbar.studio.manual.ManualWindow;
import org.pegbar.studio.shell.HabitsFeature;
import org.pegbar.studio.shell.Toast;
import org.pegbar.studio.shell.Workbench;
import org.pegbar.studio.widget.Emblem;
import org.pegbar.studio.widget.Icons;

/** The studio's window. It holds one project at a time. Except for {@link #run}, it belongs to the UI thread. */
public final class Studio implements Host {
    private final Preferences preferences = new Preferences();
    private final Projects projects = new Projects(this);
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final JFrame window;
    private final ManualWindow manual;
    private Optional<Toast> toast = Optional.empty();
    private Optional<Desk> desk = Optional.empty();
    private Optional<Workbench> workbench = Optional.empty();

    public Studio() {
        HabitsFeature.theme(preferences).apply();
        window = new StrokeKeepingFrame(
                "Pegbar",
                () -> desk.filter(open -> ViewFeature.canvasInput(open).isStroking())
                        .isPresent());
        manual = new ManualWindow(window, projects::open);
        window.setIconImages(List.of(new Emblem(32).image(), new Emblem(128).image()));
        window.setBounds(GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds());
        window.setMinimumSize(new Dimension(720, 480));
        window.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                projects.quit();
            }
        });
        window.setTransferHandler(new Drops(file ->
                desk.ifPresentOrElse(open -> FileFeature.bringIn(open, projects, file), () -> projects.open(file))));
        // Until a text field asks for them, setting them up would only hold the window back.
        window.enableInputMethods(false);
    }

    /** Whether there is a display to open on. */
    public static boolean canOpen() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | LinkageError _) {
            return false;
        }
    }

    /** Opens the studio, on a file if one is given, and returns when the user has closed it. */
    public static void run(Optional<Path> file, Context context) throws IOException {
        CompletableFuture<Studio> made = make();
        stayOpen(made, file.isPresent() ? open(file.get(), made, context) : Projects::resume);
    }

    /** The same, but a file that cannot be opened is reported in the window, which stays open. */
    public static void runWithoutConsole(Optional<Path> file) {
        stayOpen(make(), projects -> file.ifPresentOrElse(projects::open, projects::resume));
    }

    /** The window comes up while the file is read, so its panels are laid out once, at their final size. */
    private static CompletableFuture<Studio> make() {
        Thread.ofPlatform().name("Icons").daemon().start(Icons::load);
        return CompletableFuture.supplyAsync(
                () -> {
                    Studio studio = new Studio();
                    studio.window.setExtendedState(Frame.MAXIMIZED_BOTH);
                    studio.appear();
                    return studio;
                },
                SwingUtilities::invokeLater);
    }

    private static void stayOpen(CompletableFuture<Studio> made, Consumer<Projects> start) {
        Studio studio = made.join();
        CompletableFuture.runAsync(() -> studio.begin(start), SwingUtilities::invokeLater)
                .join();
        studio.closed.join();
    }

    /** Reads a file, and gives the way to begin with it. */
    private static Consumer<Projects> open(Path file, CompletableFuture<Studio> made, Context context)
            throws IOException {
        Job<Editor> job = Projects.openingJob(file);
        var _ = made.thenAcceptAsync(studio -> studio.projects.waitFor(job), SwingUtilities::invokeLater);
        try {
            Queue<String> remarks = new ConcurrentLinkedQueue<>();
            Editor editor =
                    Projects.run(job, Projects.opening(file), context.notices().andThen(remarks::add));
            return projects -> {
                projects.begin(editor);
                projects.say(remarks);
            };
        } catch (CancellationException _) {
            return Projects::showStart;
        }
    }

    public Optional<Desk> desk() {
        return desk;
    }

    public Optional<Workbench> workbench() {
        return workbench;
    }

    public Projects projects() {
        return projects;
    }

    @Override
    public JFrame window() {
        return window;
    }

    @Override
    public Preferences preferences() {
        return preferences;
    }

    /** The editor's owner must be the UI thread. */
    @Override
    public Notices show(Editor editor) {
        clear();
        Desk fresh = new Desk(editor, preferences, ViewFeature::canvas);
        desk = Optional.of(fresh);
        fresh.shared(JFrame.class, _ -> window);
        fresh.notices()
                .notice()
                .watch(() -> desk.filter(fresh::equals)
                        .map(open -> open.notices().notice().get())
                        .ifPresent(notice -> tell(notice.text(), notice.failure())));
        FileFeature.install(fresh, projects);
        ManualFeature.install(fresh, manual);
        Features.all().forEach(feature -> feature.install(fresh));
        workbench = Optional.of(new Workbench(fresh, window.getRootPane()));
        appearWithContent();
        return fresh.notices();
    }

    @Override
    public void show(JComponent screen) {
        clear();
        window.setJMenuBar(null);
        window.setContentPane(screen);
        appearWithContent();
    }

    @Override
    public void keepWorkInHand() {
        desk.ifPresent(
                open -> open.kit().tool().get().ifPresent(tool -> open.notices().attempt(tool::keepWork)));
    }

    @Override
    public void showManual() {
        manual.open();
    }

    @Override
    public void tell(String message, boolean failure) {
        toast = toast.or(() -> Optional.of(new Toast(window)));
        toast.orElseThrow().show(message, failure);
    }

    /** Closes the window, and leaves the editor to whoever made it. */
    @Override
    public void dispose() {
        clear();
        preferences.write();
        manual.dispose();
        window.dispose();
        closed.complete(null);
    }

    private void begin(Consumer<Projects> start) {
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> SwingUtilities.invokeLater(() -> desk.ifPresentOrElse(
                open -> open.notices().report(failure), () -> tell(BugLog.explain(failure), true))));
        start.accept(projects);
        new MacEvents(projects).listen();
    }

    private void clear() {
        Arrays.stream(window.getOwnedWindows())
                .filter(JDialog.class::isInstance)
                .forEach(dialog -> dialog.dispose());
        desk.ifPresent(Desk::close);
        desk = Optional.empty();
        workbench = Optional.empty();
    }

    /** The pen waits for the first picture, so as not to hold it back. */
    private void appearWithContent() {
        appear();
        SwingUtilities.invokeLater(() -> Tablet.attach(window));
    }

    private void appear() {
        if (!window.isVisible()) {
            window.setVisible(true);
        }
        window.validate();
        desk.ifPresent(open -> open.viewer().easel().component().requestFocusInWindow());
    }
}
