package org.pegbar.io.palette;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pegbar.cel.Colour;
import org.pegbar.film.library.Palette;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.TextFile;

/** The text format of GIMP, Krita, Inkscape and Aseprite: a heading, then red, green, blue and a name on each line. */
final class GimpPalette {
    private static final String HEADING = "GIMP Palette";

    private GimpPalette() {}

    static Palette read(Path file) throws FileFault {
        List<String> lines = TextFile.read(file, PaletteFiles.LIMIT_MEGABYTES)
                .lines()
                .map(String::strip)
                .toList();
        int heading = (int) lines.stream().takeWhile(String::isEmpty).count();
        if (heading == lines.size() || !lines.get(heading).equalsIgnoreCase(HEADING)) {
            throw new FileFault(
                    file, "not a palette; a .gpl file begins with '" + HEADING + "', and an .ase file with 'ASEF'");
        }
        Map<String, String> settings = new HashMap<>();
        List<Palette.Swatch> swatches = new ArrayList<>();
        for (int i = heading + 1; i < lines.size(); i++) {
            String[] setting = lines.get(i).split(":", 2);
            if (setting.length == 2 && setting[0].matches("(?i)(name|columns|channels)\\s*")) {
                settings.put(setting[0].strip().toLowerCase(Locale.ROOT), setting[1].strip());
            } else if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
                // Aseprite adds a fourth number for opacity, and says so.
                int channels = settings.getOrDefault("channels", "").equalsIgnoreCase("RGBA") ? 4 : 3;
                swatches.add(swatch(lines.get(i), channels, swatches.size() + 1, file, i + 1));
            }
        }
        String name = settings.getOrDefault("name", "");
        return new Palette(name.isEmpty() ? FileNames.stem(file) : name, swatches);
    }

    private static Palette.Swatch swatch(String line, int channels, int number, Path file, int lineNumber)
            throws FileFault {
        String[] words = line.split("\\h+", channels + 1);
        int rgba = 0;
        for (int i = 0; i < channels; i++) {
            if (i >= words.length || !words[i].matches("\\d{1,3}") || Integer.parseInt(words[i]) > 255) {
                throw new FileFault(
                        file, lineNumber, "a colour is " + channels + " numbers from 0 to 255, and then a name");
            }
            rgba = rgba << 8 | Integer.parseInt(words[i]);
        }
        Colour colour = new Colour(channels == 4 ? Integer.rotateRight(rgba, 8) : 0xff000000 | rgba);
        return new Palette.Swatch(number, words.length > channels ? words[channels] : "", colour);
    }

    static String text(Palette palette) {
        StringBuilder text = new StringBuilder(HEADING + "\nName: " + oneLine(palette.name()) + "\n#\n");
        for (Palette.Swatch swatch : palette.swatches()) {
            int argb = swatch.colour().argb();
            text.append(String.format(
                            Locale.ROOT,
                            "%3d %3d %3d\t%s",
                            argb >> 16 & 255,
                            argb >> 8 & 255,
                            argb & 255,
                            oneLine(swatch.name())))
                    .append('\n');
        }
        return text.toString();
    }

    private static String oneLine(String name) {
        return name.replaceAll("\\R", " ");
    }
}
