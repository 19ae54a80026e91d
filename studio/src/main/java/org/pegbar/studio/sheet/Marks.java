package org.pegbar.studio.sheet;

import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import org.pegbar.studio.widget.Icons;

/** Text, icons and colour fitted into the sheet's small areas. */
final class Marks {
    private static final int ICON = 15;
    private static final int MOST_LETTERS = 120;

    private Marks() {}

    /** One line from the left of an area, cut short with an ellipsis if it does not fit. */
    static void write(Graphics2D pen, String text, Rectangle area) {
        FontMetrics metrics = pen.getFontMetrics();
        String shown = text;
        for (int kept = Math.min(MOST_LETTERS, text.length()) - 1; metrics.stringWidth(shown) > area.width; kept--) {
            if (kept <= 0) {
                return;
            }
            shown = text.substring(0, Character.isHighSurrogate(text.charAt(kept - 1)) ? kept - 1 : kept) + "…";
        }
        pen.drawString(shown, area.x, area.y + (area.height + metrics.getAscent() - metrics.getDescent()) / 2);
    }

    /** Fills with smoothing off, since a smoothed shape reaches the screen as a mask, which is many times slower. */
    static void fill(Graphics2D pen, Rectangle area) {
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        pen.fillRect(area.x, area.y, area.width, area.height);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    static void icon(Graphics2D pen, String name, Color colour, Rectangle area) {
        pen.setColor(colour);
        Icons.draw(pen, name, area.x + (area.width - ICON) / 2, area.y + (area.height - ICON) / 2, ICON);
    }
}
