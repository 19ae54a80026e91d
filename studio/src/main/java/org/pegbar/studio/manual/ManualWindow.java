package org.pegbar.studio.manual;

import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import org.pegbar.commands.manual.Manual;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Watched;

/** The manual's own window, which stays open as projects come and go. Nothing is read until it is first asked for. */
public final class ManualWindow {
    private static final int WIDTH = 1040;
    private static final int HEIGHT = 860;
    private static final int MARGIN = 48;

    private record Made(JFrame frame, ManualPane pane) {}

    private final JFrame studio;
    private final Consumer<Path> openExample;
    private Optional<Made> made = Optional.empty();
    private Optional<IndexedManual> read = Optional.empty();

    public ManualWindow(JFrame studio, Consumer<Path> openExample) {
        this.studio = studio;
        this.openExample = openExample;
    }

    /** Reads the manual unless it has been read. That takes a moment, and may be done on any thread before it is opened. */
    synchronized IndexedManual read() throws IOException {
        if (read.isEmpty()) {
            read = Optional.of(IndexedManual.of(Manual.installed()));
        }
        return read.get();
    }

    /** Shows it where the reader left off. */
    public void open() {
        appear().focusSearch();
    }

    void openOnTool(String name) {
        appear().showTool(name);
    }

    public void dispose() {
        made.ifPresent(open -> open.frame().dispose());
    }

    private ManualPane appear() {
        Made open = made.orElseGet(this::make);
        made = Optional.of(open);
        open.frame().setState(Frame.NORMAL);
        open.frame().setVisible(true);
        return open.pane();
    }

    private Made make() {
        IndexedManual manual;
        try {
            manual = read();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        JFrame frame = new JFrame("Pegbar manual");
        Watched<Boolean> onTop = new Watched<>(false);
        onTop.follow(frame::setAlwaysOnTop);
        ManualPane pane = new ManualPane(manual, onTop, example -> {
            studio.toFront();
            openExample.accept(example);
        });
        frame.setContentPane(pane);
        frame.setIconImages(studio.getIconImages());
        frame.setMinimumSize(new Dimension(380, 300));
        Rectangle beside = studio.getBounds();
        frame.setSize(Math.min(WIDTH, beside.width - MARGIN), Math.min(HEIGHT, beside.height - MARGIN));
        frame.setLocationRelativeTo(studio);
        for (String key : List.of("ESCAPE", "ctrl W")) {
            pane.registerKeyboardAction(
                    _ -> frame.setVisible(false),
                    KeyStroke.getKeyStroke(SystemInput.key(key)),
                    JComponent.WHEN_IN_FOCUSED_WINDOW);
        }
        return new Made(frame, pane);
    }
}
