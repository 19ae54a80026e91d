package org.pegbar.studio.desk;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.pegbar.commands.edit.Editor;
import org.pegbar.studio.widget.Thumbnails;

/**
 * The parts of the window for one open project. Only a {@link Feature}'s own class sees the desk: it hands each tool,
 * pane and painter the parts that it uses. Everything here belongs to the UI thread.
 */
public final class Desk {
    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final Registry registry;
    private final Notices notices = new Notices();
    private final WindowState state;
    private final Preferences preferences;
    private final Thumbnails thumbnails = new Thumbnails();
    private final Map<Class<?>, Object> shared = new HashMap<>();

    public Desk(Editor editor, Preferences preferences, Function<Desk, Easel> canvas) {
        this.preferences = preferences;
        state = new WindowState(preferences);
        document = new Document(editor, state, notices);
        focus = new Focus(document, state);
        kit = new DrawingKit(state);
        viewer = new Viewer(document, focus, state, () -> shared(Easel.class, canvas));
        registry = new Registry(kit, state, notices, new Keymap(preferences));
        // The canvas must hear of changes before any feature does.
        viewer.easel().onShown(_ -> giveWayToDrags());
        state.watch(this::giveWayToDrags);
        focus.frame().watch(thumbnails::giveWay);
    }

    private void giveWayToDrags() {
        if (document.preview().isShowing()) {
            thumbnails.giveWay();
        }
    }

    public Document document() {
        return document;
    }

    public Focus focus() {
        return focus;
    }

    public DrawingKit kit() {
        return kit;
    }

    public Viewer viewer() {
        return viewer;
    }

    public Registry registry() {
        return registry;
    }

    public Notices notices() {
        return notices;
    }

    public WindowState state() {
        return state;
    }

    public Preferences preferences() {
        return preferences;
    }

    public Thumbnails thumbnails() {
        return thumbnails;
    }

    /** The desk's one object of a type, made when first asked for: the way for features to share state. */
    public <T> T shared(Class<T> type, Function<Desk, T> make) {
        if (!shared.containsKey(type)) {
            shared.put(type, make.apply(this));
        }
        return type.cast(Objects.requireNonNull(shared.get(type)));
    }

    public void close() {
        kit.tool().get().ifPresent(Tool::cancel);
        document.preview().drop();
        state.close();
    }
}
