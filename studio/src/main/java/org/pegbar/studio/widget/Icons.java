package org.pegbar.studio.widget;

import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.swing.Icon;
import org.kordamp.ikonli.IkonHandler;

/** Material Design icons by name, such as {@code brush} or {@code play}. They are sharp at any scale. */
public final class Icons {
    private static final int USUAL_SIZE = 18;

    /** There is one for each initial, and they share a font. */
    private static final List<IkonHandler> PACKS = ServiceLoader.load(IkonHandler.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    private static final Font FONT = font(pack(description("brush")));
    private static final Map<String, String> LETTERS = new ConcurrentHashMap<>();

    private Icons() {}

    /** Loads the font and its names, on any thread, so that the UI thread need not wait for them. */
    public static void load() {
        Stream.of("brush", "content-cut", "flip-horizontal", "play", "magnify", "arrow-left", "skip-next")
                .forEach(Icons::of);
    }

    /** In the text colour of whatever shows it. */
    public static Icon of(String name) {
        return of(name, USUAL_SIZE);
    }

    public static Icon of(String name, int size) {
        return new Glyph(
                FONT.deriveFont((float) size),
                LETTERS.computeIfAbsent(
                        description(name),
                        description -> Character.toString(
                                pack(description).resolve(description).getCode())));
    }

    private static String description(String name) {
        return "mdi2" + name.charAt(0) + "-" + name;
    }

    private static IkonHandler pack(String description) {
        return PACKS.stream()
                .filter(pack -> pack.supports(description))
                .findFirst()
                .orElseThrow();
    }

    /** Ikonli's own loader also registers the font, for which Java first reads every font on the machine. */
    private static Font font(IkonHandler pack) {
        try (InputStream file = pack.getFontResourceAsStream()) {
            return Font.createFont(Font.TRUETYPE_FONT, file);
        } catch (IOException | FontFormatException failure) {
            throw new IllegalStateException("the icons cannot be read", failure);
        }
    }

    /** Draws an icon in the current colour, with its top-left corner here. */
    public static void draw(Graphics2D graphics, String name, int x, int y, int size) {
        ((Glyph) of(name, size)).draw(graphics, graphics.getColor(), x, y);
    }

    private record Glyph(Font font, String letter) implements Icon {
        /** Where the icon font's baseline lies, as a share of its height. */
        private static final float BASELINE = 0.875f;

        @Override
        public void paintIcon(Component owner, Graphics graphics, int x, int y) {
            draw(graphics, owner.isEnabled() ? owner.getForeground() : Theme.faded(Theme.faint(), 0.5), x, y);
        }

        void draw(Graphics graphics, Color colour, int x, int y) {
            Graphics2D pen = Painting.smooth(graphics);
            pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            pen.setColor(colour);
            pen.setFont(font);
            pen.drawString(letter, x, y + font.getSize() * BASELINE);
            pen.dispose();
        }

        @Override
        public int getIconWidth() {
            return font.getSize();
        }

        @Override
        public int getIconHeight() {
            return font.getSize();
        }
    }
}
