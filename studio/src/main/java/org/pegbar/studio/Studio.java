package org.pegbar.studio;

import java.awt.GraphicsEnvironment;
import java.util.Optional;
import javax.swing.JFrame;
import org.pegbar.commands.edit.Editor;
import org.pegbar.studio.canvas.CanvasView;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Preferences;
import org.pegbar.studio.shell.Toast;
import org.pegbar.studio.shell.Workbench;
import org.pegbar.studio.widget.Theme;

/** The studio's window. It holds one project at a time. Everything here is called on the UI thread. */
public final class Studio {
    private final Preferences preferences = new Preferences();
    private final JFrame window;
    private final Toast toast;
    private Optional<Desk> desk = Optional.empty();
    private Optional<Workbench> workbench = Optional.empty();

    public Studio() {
        preferences.get("theme", Theme::valueOf).orElse(Theme.DARK).apply();
        window = new JFrame("Pegbar");
        window.setBounds(GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds());
        toast = new Toast(window);
    }

    public JFrame window() {
        return window;
    }

    public Optional<Workbench> workbench() {
        return workbench;
    }

    /** Puts a project on a new desk, in place of any other. The editor's owner must be the UI thread. */
    public Desk show(Editor editor) {
        desk.ifPresent(Desk::close);
        Desk fresh = new Desk(editor, preferences, CanvasView::new);
        desk = Optional.of(fresh);
        fresh.shared(JFrame.class, _ -> window);
        fresh.notice()
                .watch(() -> toast.show(
                        fresh.notice().get().text(), fresh.notice().get().failure()));
        Features.all().forEach(feature -> feature.install(fresh));
        workbench = Optional.of(new Workbench(fresh, window));
        window.setVisible(true);
        return fresh;
    }

    /** Closes the window, and leaves the editor to whoever made it. */
    public void dispose() {
        desk.ifPresent(Desk::close);
        preferences.write();
        window.dispose();
    }
}
