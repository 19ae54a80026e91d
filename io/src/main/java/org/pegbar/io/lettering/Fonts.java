package org.pegbar.io.lettering;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pegbar.film.scene.Names;

/** The fonts that lettering can use. The bundled ones look the same on every machine. */
public final class Fonts {
    /** The name of the font of dots, seven high. */
    public static final String DOTS = "Dots";

    /** The bundled font with the most scripts in it, which stands in for letters that another lacks. */
    public static final String WIDEST = "DejaVu Sans";

    /** The font of lettering on film, unless another is named. */
    public static final String USUAL = "Inter Bold";

    private static final String PLAIN = "Inter";
    private static final String INTER = "/com/formdev/flatlaf/fonts/inter/Inter-";
    private static final String DEJAVU = "/net/sf/jasperreports/fonts/dejavu/DejaVu";
    private static final Map<String, String> FILES = new TreeMap<>(Map.of(
            PLAIN,
            INTER + "Regular.otf",
            USUAL,
            INTER + "Bold.otf",
            "Inter Italic",
            INTER + "Italic.otf",
            WIDEST,
            DEJAVU + "Sans.ttf",
            "DejaVu Sans Bold",
            DEJAVU + "Sans-Bold.ttf",
            "DejaVu Sans Mono",
            DEJAVU + "SansMono.ttf",
            "DejaVu Serif",
            DEJAVU + "Serif.ttf",
            "DejaVu Serif Bold",
            DEJAVU + "Serif-Bold.ttf",
            "DejaVu Serif Italic",
            DEJAVU + "Serif-Italic.ttf"));
    private static final Map<String, Font> LOADED = new ConcurrentHashMap<>();

    private Fonts() {}

    /** Every font's name, the bundled ones first. Asking the system takes a moment the first time. */
    public static List<String> names() {
        return Stream.concat(bundled().stream(), system().map(font -> font.getFontName(Locale.ROOT)))
                .distinct()
                .toList();
    }

    public static List<String> bundled() {
        return Stream.concat(Stream.of(DOTS), FILES.keySet().stream()).toList();
    }

    /** A font's name as it is properly written, or a refusal that lists the right ones. A family stands for its plain font. */
    static String named(String typed) {
        return Names.find(typed, bundled(), Function.identity())
                .or(() -> Names.find(typed, families(), Function.identity()))
                .orElseGet(() -> Names.pick("font", typed, names(), Function.identity()));
    }

    /** The file of a bundled outline font. */
    public static InputStream open(String name) {
        return Objects.requireNonNull(Fonts.class.getResourceAsStream(Objects.requireNonNull(FILES.get(name))));
    }

    /** The plain bundled font at a size, for the labels of diagrams. */
    public static Font forLabels(double size) {
        return outline(PLAIN).deriveFont((float) size);
    }

    static Font outline(String name) {
        return LOADED.computeIfAbsent(name, _ -> {
            if (!FILES.containsKey(name)) {
                return new Font(name, Font.PLAIN, 1);
            }
            try (InputStream file = open(name)) {
                return Font.createFont(Font.TRUETYPE_FONT, file);
            } catch (IOException | java.awt.FontFormatException failure) {
                throw new IllegalStateException("the bundled font " + name + " cannot be read", failure);
            }
        });
    }

    /** The first font that has a letter, trying the wanted one, then the widest, then the system's. */
    static Optional<Font> covering(String letter, Font wanted) {
        Predicate<Font> has = font -> font.canDisplayUpTo(letter) < 0;
        return Optional.of(wanted)
                .filter(has)
                .or(() -> Optional.of(outline(WIDEST)).filter(has))
                .or(() -> system().filter(has).findFirst());
    }

    private static List<String> families() {
        return List.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT));
    }

    private static Stream<Font> system() {
        return Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts());
    }
}
