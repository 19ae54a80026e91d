package org.pegbar.studio.desk;

import java.util.function.IntConsumer;
import javax.swing.JComponent;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Edit;

/** The canvas, as tools and features see it. Areas are in the canvas's pixels. */
public interface Easel {
    /** Draws the picture again, for a dressing that has changed in this area alone. */
    void redraw(Box area);

    /** Draws the whole picture again, for a tool whose own marks have changed in this area alone. */
    void redrawWithMarksIn(Box area);

    /** Draws the whole picture again. */
    void redraw();

    /** Gets ready to show the project as an edit that is likely to come would leave it. */
    void foresee(Edit edit);

    /** The colour of the picture at a point, without onion skins or guides. */
    Colour colourAt(Point onField);

    /** Paints the overlays and the tool's marks again. */
    void repaint(Box area);

    /** Runs whenever a new picture has reached the screen, with its frame. */
    void onShown(IntConsumer watcher);

    /** Whether the screen shows everything that was asked for. */
    boolean isUpToDate();

    /** Whether the pointer is over it. */
    boolean isPointedAt();

    JComponent component();
}
