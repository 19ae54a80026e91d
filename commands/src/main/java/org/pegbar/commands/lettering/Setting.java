package org.pegbar.commands.lettering;

import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.library.Wording;
import org.pegbar.film.scene.Field;
import org.pegbar.io.lettering.Fonts;

/** How lettering is set. What is left out stays as it was, or is chosen to suit the field. */
public record Setting(
        @Param(
                "the top of the first line, at its left end, middle or right end as it is aligned; centred on the field unless given")
        Optional<Point> at,

        @Param("Dots, Inter, Inter Bold, DejaVu Serif and others that are bundled, or any font of the system")
        Optional<String> font,

        @Param(value = "the font's size in pixels; the dot font takes 7, 14, 21 and so on", min = 1, max = 10_000)
        Optional<Double> size,

        @Param("the letters' colour") Optional<Colour> color,
        @Param("how the lines lie against --at") Optional<Wording.Align> align) {
    /** Every choice as some lettering has it. */
    public static Setting of(Wording wording) {
        return new Setting(
                Optional.of(wording.at()),
                Optional.of(wording.font()),
                Optional.of(wording.sizePx()),
                Optional.of(wording.colour()),
                Optional.of(wording.align()));
    }

    /** Lettering that stands out on a field: dots on a board, and light on dark paper. */
    public static Wording suiting(Field field, String text, Point at) {
        boolean dark = field.paper().opaque() && Pixels.luma(field.paper().pixel()) < 128;
        return new Wording(
                text,
                field.bulbs() ? Fonts.DOTS : Fonts.USUAL,
                field.bulbs() ? 7 : Math.max(7, Math.rint(field.size().height() / 8.0)),
                dark ? Colour.WHITE : Colour.BLACK,
                at,
                Wording.Align.LEFT);
    }

    /** In a line of script, {@code \n} starts a new line of lettering. */
    Wording over(Wording old, Optional<String> text) {
        return new Wording(
                text.map(typed -> typed.replace("\\n", "\n")).orElse(old.text()),
                font.orElse(old.font()),
                size.orElse(old.sizePx()),
                color.orElse(old.colour()),
                at.orElse(old.at()),
                align.orElse(old.align()));
    }
}
