package org.pegbar.studio.desk;

import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import org.pegbar.studio.widget.Widgets;

/** What the pointer does on the canvas. A refusal thrown from any of its methods is shown to the user. */
public abstract non-sealed class Tool implements Contribution {
    /** The kinds of work that the toolbox and the Tools menu sort tools by. */
    public enum Family {
        DRAW,
        SELECT,
        MOVE,
        TIME,
        ACT
    }

    private final String id;
    private final String name;
    private final String icon;
    private final String key;
    private final String hint;

    /** {@code id} is that of the action which takes it up; {@code key} is its default key, or empty; {@code hint} is one line for the status bar. */
    protected Tool(String id, String name, String icon, String key, String hint) {
        this.id = id;
        this.name = name;
        this.icon = icon;
        this.key = key;
        this.hint = hint;
    }

    public final String id() {
        return id;
    }

    public final String name() {
        return name;
    }

    public final String icon() {
        return icon;
    }

    public final String key() {
        return key;
    }

    public Family family() {
        return Family.DRAW;
    }

    public String hint() {
        return hint;
    }

    /** Its controls for the bar over the canvas. Called once. */
    public JComponent options() {
        return Widgets.row();
    }

    public Cursor cursor() {
        return Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR);
    }

    public void hover(Pointer pointer) {}

    public abstract void press(Pointer pointer);

    public void drag(Pointer pointer) {}

    public void release(Pointer pointer) {}

    /** Offered each key before the actions are; true if it took it. */
    public boolean keyPressed(KeyEvent key) {
        return false;
    }

    /** Puts any work that waits for Enter into the project, before another tool is chosen or the project is closed. */
    public void keepWork() {}

    /** Drops whatever is half done: on Escape, after a refusal, and after {@link #keepWork} when another tool is chosen. */
    public void cancel() {}

    /** Paints its handles and outlines in the canvas's pixels. */
    public void paint(Graphics2D graphics) {}

    /** Whether a drag leaves its mark all along its way, so that it can be lifted and put down again at any point. */
    public boolean marksAsItGoes() {
        return false;
    }

    /** Whether it calls {@link Viewer#repaint(Box)} itself. If not, the whole canvas is repainted as the pointer moves. */
    public boolean repaintsItself() {
        return false;
    }
}
