package org.pegbar.cli.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.pegbar.io.Staging;

/**
 * Renders a few shots in each everyday format. Java compiles ahead of need whatever was busy in a rehearsal, guided by what
 * it saw there, so this one does nothing else, and its pictures have both texture and flat colour as real ones do.
 */
public final class RenderRehearsal {
    private static final String SKY = """
        new --size 1200x540 --frames 1 --paper '#7aa0d8'
        layer clouds
        ellipse clouds -100,260 1300,800 --fill '#f8d8b0'
        effect clouds blur --radius 90
        effect camera grain --amount 0.08 --size 5
        """;

    private static final String HELD = """
        new --size 960x540 --frames 30
        import sky.png --layer sky --at 0,0 --loop
        layer hill
        ellipse hill -200,330 1400,900 --fill '#4a8f5c'
        layer ball
        ellipse ball 120,160 330,420 --fill '#e4572e'
        stroke ball 60,450,0.2 260,120 420,450,0.2 --brush pencil --frame 1
        key ball --frame 1 --rotation 0
        key ball --frame 12 --rotation 2
        pan ball --by 9,0
        """;

    private static final String PANNED = """
        pan sky --by -1.5,0
        pan hill --by -2.25,0
        """;

    private static final String LIT = """
        pan sky --by -0.7,0
        pan hill --by -2.3,0.4
        effect hill blur --radius 7
        effect ball shadow --radius 3
        effect camera glow --radius 20 --amount 0.3
        """;

    private static final String INKED = """
            new --size 960x540 --frames 4
            layer ink
            vector ink
            key camera --frame 1 --scale 1
            key camera --frame 4 --scale 6
            """;

    private static final int STROKES = 600;

    /**
     * Each is in a folder that names its shot. Only what has been compiled when the rehearsal ends is noted, so the last are
     * videos, whose encoder leaves the compiler time to catch up. They are few, since with each one more of the code that only
     * starts a render counts as busy, and is then compiled in every render.
     */
    private static final List<String> OUTPUTS = List.of(
            "inked/f_####.png",
            "held/f_####.png",
            "held/film.gif",
            "panned/f_####.png",
            "lit/f_####.png",
            "lit/film.gif",
            "held/film.mp4",
            "lit/film.mp4");

    private RenderRehearsal() {}

    /** Takes the sample project that the {@link Rehearsal} left, with its other samples beside it. */
    public static void main(String[] arguments) throws IOException {
        try (Staging scratch = new Staging(Path.of(System.getProperty("java.io.tmpdir")))) {
            for (String output : OUTPUTS) {
                String shot = output.substring(0, output.indexOf('/'));
                Rehearsal.run(
                        "render",
                        shot(arguments[0], shot),
                        "-o",
                        scratch.file(output).toString());
            }
        }
    }

    /** Makes the shots, in another process than the one that is rehearsed. */
    static void prepare(String sample, Staging scratch) throws IOException {
        String sky = scratch.file("sky.png").toString();
        Rehearsal.run("render", Files.writeString(scratch.file("sky.peg"), SKY).toString(), "-o", sky);
        make(sample, "held", HELD, scratch);
        make(sample, "panned", HELD + PANNED, scratch);
        make(sample, "lit", HELD + LIT, scratch);
        make(sample, "inked", INKED + strokes(), scratch);
    }

    private static void make(String sample, String name, String script, Staging scratch) throws IOException {
        Rehearsal.run(
                "run",
                Files.writeString(scratch.file(name + ".peg"), script).toString(),
                "-o",
                shot(sample, name),
                "--force");
    }

    /** Short curved strokes all over the field. */
    private static String strokes() {
        StringBuilder lines = new StringBuilder();
        for (int stroke = 0; stroke < STROKES; stroke++) {
            int x = stroke * 157 % 960;
            int y = stroke * 89 % 540;
            lines.append(String.format(
                    Locale.ROOT,
                    "stroke ink %d,%d,0.3 %d,%d %d,%d,0.6 --width %d\n",
                    x,
                    y,
                    x + 30,
                    y + stroke % 40,
                    x + 10,
                    y + 50,
                    2 + stroke % 6));
        }
        return lines.toString();
    }

    private static String shot(String sample, String name) {
        return Path.of(sample).resolveSibling("sample-" + name + ".pegbar").toString();
    }
}
