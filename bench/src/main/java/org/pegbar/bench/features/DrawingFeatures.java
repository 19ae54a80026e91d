package org.pegbar.bench.features;

import static org.pegbar.bench.features.Workload.NO_INPUTS;
import static org.pegbar.bench.features.Workload.each;
import static org.pegbar.bench.features.Workload.runAnd;
import static org.pegbar.bench.features.Workload.scripted;

import java.util.List;
import java.util.Random;

/** Drawing, and laying out pictures in space and time. */
final class DrawingFeatures {
    static final String SCENE = "new --size 640x360\n";

    static final List<Workload> ALL = List.of(
            scripted("brushes", 80, "strokes", DrawingFeatures::brushes),
            new Workload(
                    "vector-ink",
                    200,
                    "strokes",
                    NO_INPUTS,
                    DrawingFeatures::vectorInk,
                    runAnd("vectorize work.pegbar -o ink.svg")),
            scripted("selection", 4, "drawings", DrawingFeatures::selection),
            scripted("meshing", 24, "frames", DrawingFeatures::meshing),
            scripted("effects", 6, "frames", DrawingFeatures::effects),
            scripted("multiplane", 10, "layers", DrawingFeatures::multiplane),
            scripted("x-sheet", 100, "drawings", DrawingFeatures::sheet),
            scripted("lettering", 20, "titles", DrawingFeatures::lettering),
            new Workload(
                    "storyboard",
                    20,
                    "panels",
                    NO_INPUTS,
                    DrawingFeatures::storyboard,
                    runAnd("render work.pegbar -o board.pdf")));

    private static final List<String> BRUSHES =
            List.of("ink", "pencil", "chalk", "airbrush", "dry-ink", "flat-bristle", "gouache", "watercolour");

    private DrawingFeatures() {}

    /** A layer {@code hero} of so many line drawings of a figure that sways and waves, each held for some frames. */
    static String figure(int drawings, int on) {
        return "layer hero\n"
                + each(drawings, drawing -> {
                    int x = 320 + (int) (60 * Math.sin(0.3 * drawing));
                    int hand = 170 + (int) (40 * Math.sin(0.7 * drawing));
                    return """
                            new-drawing hero --frame %1$d --on %2$d
                            ellipse hero %3$d,40 %4$d,130 --frame %1$d --width 3
                            line hero %5$d,75 --frame %1$d --width 8
                            line hero %3$d,130 %4$d,130 %4$d,250 %3$d,250 --close --frame %1$d --width 3
                            line hero %4$d,140 %6$d,%7$d %4$d,175 --frame %1$d --width 3
                            line hero %3$d,250 300,330 340,330 %4$d,250 --frame %1$d --width 3
                            """.formatted(1 + (drawing - 1) * on, on, x - 45, x + 45, x + 15, x + 130, hand);
                });
    }

    private static String brushes(int strokes) {
        Random random = new Random(1);
        return "new --size 1280x720\nlayer paint\n"
                + each(strokes, stroke -> {
                    int x = random.nextInt(1080);
                    int y = random.nextInt(620);
                    return "stroke paint %d,%d,0.3 %d,%d,1 %d,%d,0.4 --brush %s --width 24 --color #%06x"
                            .formatted(
                                    x,
                                    y,
                                    x + 100,
                                    y + random.nextInt(100),
                                    x + 200,
                                    y,
                                    BRUSHES.get(stroke % BRUSHES.size()),
                                    random.nextInt(1 << 24));
                });
    }

    /** Every tenth stroke is moved, widened and bent as soon as it is drawn, and then another is erased. */
    private static String vectorInk(int strokes) {
        Random random = new Random(2);
        return "new --size 1280x720\nvector ink\n"
                + each(strokes, stroke -> {
                    int x = random.nextInt(1200);
                    int y = random.nextInt(660);
                    String drawn = "stroke ink %d,%d,0.3 %d,%d,1 %d,%d,0.4 --width 3\n"
                            .formatted(x, y, x + 40, y + random.nextInt(60), x + 80, y);
                    return stroke % 10 > 0 ? drawn : drawn + """
                            move-stroke ink %1$d,%2$d --by 2,1
                            stroke-width ink %1$d,%2$d --width 5
                            reshape-stroke ink %1$d,%2$d --by 0,3
                            erase-stroke ink %1$d,%2$d
                            """.formatted(x, y);
                });
    }

    private static String selection(int drawings) {
        return SCENE + figure(drawings, 1) + """
                transform-area hero 285,32 392,126 --follow --joined --scale 1.1,1.1
                warp-area hero 200,240 440,350 --pins 280,250 360,250 320,330:335,325 --frames 1-
                push-area hero 0,0 640,360 --strokes 40@320,200/335,190 --frames 1-
                recolor-area hero color=black --from black --color '#803010' --frames 1-
                erase-area hero 300,200 340,220 feather=4 --frames 1-
                """;
    }

    private static String meshing(int frames) {
        return SCENE + """
                layer plane
                ellipse plane 250,150 400,210 --fill '#e5484d'
                layer cloud
                ellipse cloud 50,50 200,100 --fill '#d0d8e0'
                layer both
                layer film
                cycle fly
                  translate plane --by 0,${round(4 * sin(9 * frame))}
                  translate cloud --by 1,0
                  mesh cloud plane both
                  file both --onto film
                  clear both
                end
                repeat fly --for %d
                hide plane cloud both
                copy film both
                reverse both
                """.formatted(frames);
    }

    private static String effects(int frames) {
        return SCENE + "layer sky\ngradient sky 0,0 0,360 --colors '#1b2668' '#e39aa6'\n" + figure(frames, 1) + """
                effect hero shadow --by 8,8 --radius 6
                effect hero outline --width 3
                effect hero rim-light
                layer snow
                line snow 320,180 --width 8 --color white
                effect snow particles --kind snow --count 100
                effect camera blur --radius 2
                look camera moonlight
                """
                + each(
                        frames,
                        frame -> "set-effect camera blur --radius %d --frame %d".formatted(1 + frame % 4, frame));
    }

    private static String multiplane(int layers) {
        return SCENE
                + each(
                        layers,
                        layer -> "layer hill-%1$d\nellipse hill-%1$d %2$d,%3$d %4$d,400 --fill #%5$06x"
                                .formatted(
                                        layer,
                                        53 * layer % 560,
                                        120 + 37 * layer % 200,
                                        53 * layer % 560 + 160,
                                        0x2f4f2f + 99 * layer))
                + """
                spread-layers --about hill-5
                camera --frame 1
                camera --frame 12 --centre 380,200 --size 0.85 --rotation 4
                focus hill-5
                """;
    }

    /** Each drawing is exposed, keyed and noted, and each tenth is held longer and has time inserted after it. */
    private static String sheet(int drawings) {
        return "new --size 320x180\nlayer ball\n"
                + each(drawings, frame -> """
                        new-drawing ball --frame %1$d
                        line ball %2$d,90 --frame %1$d --width 20
                        key ball --frame %1$d --y %3$d
                        note %1$d --frame %1$d
                        """.formatted(frame, frame % 320, frame % 7))
                + each(
                        drawings / 10,
                        edit -> "hold ball --frame %1$d --for 2\ninsert-time --frames %1$d".formatted(10 * edit))
                + "renumber ball\nreverse-frames ball\n";
    }

    private static String lettering(int titles) {
        return SCENE + each(titles, title -> """
                lettering 'Painted by number %1$d' --layer title-%1$d --size 28 --at 40,%2$d
                edit-lettering title-%1$d --color '#336699' --font 'DejaVu Serif'
                """.formatted(title, 8 * title % 330));
    }

    private static String storyboard(int panels) {
        return "new --size 640x360 --frames 2\n"
                + each(panels, panel -> """
                panel --caption 'The ball has come %1$d steps.' --for 2
                scene %2$d
                ellipse 'Layer 1' %3$d,100 %4$d,200 --fill '#e4572e'
                dissolve --for 1
                """.formatted(panel, panel + 1, 7 * panel % 540, 7 * panel % 540 + 100));
    }
}
