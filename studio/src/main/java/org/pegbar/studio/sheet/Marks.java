package org.pegbar.studio.sheet;

import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import org.pegbar.studio.widget.Icons;

/** Text and icons fitted into the sheet's small areas. */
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

    static void icon(Graphics2D pen, String name, Color colour, Rectangle area) {
        pen.setColor(colour);
        Icons.draw(pen, name, area.x + (area.width - ICON) / 2, area.y + (area.height - ICON) / 2, ICON);
    }
}
