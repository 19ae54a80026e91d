package org.pegbar.commands;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.cel.Colour;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.picture.Patch;
import org.pegbar.commands.declare.Values;
import org.pegbar.film.Project;
import org.pegbar.film.effect.DepthOfFieldEffect;
import org.pegbar.film.effect.EffectKind;
import org.pegbar.film.effect.ParticlesEffect;
import org.pegbar.film.scene.Layer;

/**
 * Small seeded scenes that use every feature that bears on the picture. To add one, add a form to {@link #FEATURES}. A
 * form is lines of script, parted by semicolons, with blanks in angle brackets; {@code <it>} is the same layer of
 * drawings throughout, and {@code <any>} the same layer or group. A form that is refused is passed over.
 */
public final class RandomScenes {
    /** How long each scene is. */
    public static final int FRAMES = 5;

    private static final int WIDTH = 96;
    private static final int HEIGHT = 64;
    private static final Pattern BLANK = Pattern.compile("<([a-z]+)>");

    /** Each layer starts with one of these. */
    private static final List<String> DRAWINGS = """
            rectangle <it> <corners> --fill <colour>
            ellipse <it> <corners> --fill <colour> --width <small>
            ellipse <it> 8,8 60,56; fill <it> 34,32 --color skin
            ellipse <it> 40,4 90,50; fill <it> 65,27 --color coat
            stroke <it> <point> <point> <point> --width 6 --color <colour>
            stroke <it> <point> <point> --brush wet-oil --width 14 --color <colour>
            vector <it>; stroke <it> <point> <point> <point> --brush brush-pen --width 7
            vector <it>; stroke <it> <point> <point> <point> --width 4
            """.lines().toList();

    private static final List<String> FEATURES = """
            new-drawing <it> --frame <frame>; ellipse <it> <corners> --frame 5 --fill <colour>
            new-drawing <it> --frame 2; rectangle <it> <corners> --frame 2 --fill <colour>; ending <it> loop
            clear-frames <it> --frames 2-3
            layer face; ellipse face 20,6 60,58 --fill <colour>; mouths face; lip-sync mouth examples/problem.ogg --frames 1-5; set-mouth mouth d --frames 2-3
            layer tween; ellipse tween 5,5 40,40; new-drawing tween --frame 5; ellipse tween 40,20 80,60 --frame 5; new-drawing tween --frame 3; ellipse tween 35,0 70,35 --frame 3; inbetween tween; part-chart tween 0,0 45,45 --lag -1; hint tween 35,17:40,40 70,17:80,40 --frame 4; push-area tween 0,0 96,64 --strokes 12@35,17/31,17 --frame 3; erase-area tween 68,26 96,54 --frame 5
            layer run; ellipse run 5,5 40,40; fill run 22,22 --color skin; new-drawing run --frame 3; ellipse run 15,10 50,45 --frame 3; ellipse run 56,10 86,40 --frame 3; new-drawing run --frame 5; ellipse run 20,15 55,50 --frame 5; ellipse run 60,20 90,50 --frame 5; fill run 75,35 --frame 5 --color <colour>; colorize run
            layer doll; ellipse doll 20,6 60,58; fill doll 40,30 --color coat; rig doll --as puppet; pose puppet --frame 1 --rest; pose puppet --frame 4 --pull head=<point>
            layer worm; line worm 8,30 70,30 --width 12; bones worm 8,30 30,30 50,30 70,30 --as crawler; bones crawler 50,30 56,20 66,14 --curve --name feeler; joint-rule crawler bone-3 --spring 2; act-keys crawler; pose crawler --frame 1; pose crawler --frame 3 --pull bone-3=<point> --pull feeler-2-tangent=60,10; adjust crawler --frame 2 --pull root=<point>
            puppet fox --layer turner --height 50; pose turner --frame 1 --view three-quarter-left; pose turner --frame 4 --view side --pull right-hand=<point>; recolor-puppet turner --from '#1fa99a' --color coat
            <gurn>; puppet fox --layer mime --height 90; perform mime --take gurn --part face
            set-layer <any> --opacity 0.<digit>
            set-layer <any> --opacity 0.<digit>
            set-layer <any> --blend <blend>
            set-layer <any> --blend multiply
            set-layer <any> --clipped yes
            set-layer <any> --clipped yes
            set-layer <any> --pinned yes
            set-layer <any> --tracing yes
            hide <any>
            group <any> <other>
            group <any> <other> --name through; set-layer through --pass-through yes
            group <any> --name faint; set-layer faint --pass-through yes --opacity 0.<digit>
            mask <any> --from <it>
            mask <any> --from <it> --invert
            stroke <any> <point> <point> --mask --erase --width 20; mask <any> --key --frame <frame>; ellipse <any> <corners> --frame 5 --mask --erase --fill black
            gradient <any> 10,10 80,<small>0 --colors black none --mask
            erase-area <any> <corners> --mask; transform-area <any> 0,0 60,60 --by 7,3 --turn 20 --mask
            gradient <it> 10,10 80,<small>0 --colors skin <colour>@0.<digit> none; stroke <it> <point> <point> --color coat --on paint --width 9
            gradient <it> 34,32 60,50 --colors white coat --shape radial --inside <corners>; edit-gradient <it> --to 90,60
            stroke <it> <point> <point> --color skin --width 7; stroke <it> <point> <point> --color coat --width 12 --atop
            guide radial 48,32 --ways 3; stroke <it> <point> <point> --color coat --symmetric --behind
            background <it> --color <colour>
            background <it> --from <other>
            pan <any> --by <step>
            pan <it> --by <step> --wrap
            pan <it> --by 12,-7; motion-blur <it>
            motion-blur <any>
            key <any> --frame 1 --rotation 0; key <any> --frame 5 --rotation <digit>0 --scale 1.<digit>
            fade <any> out --frames 1-5
            add-peg bar --carry <any> <other>; pan bar --by <step>
            depth <any> <small>
            pan camera --by <step>
            camera --frame 1; camera --frame 5 --centre <point> --size 0.<digit> --rotation <digit>
            spread-layers
            key camera --frame 1 --scale 1; key camera --frame 5 --scale 1.<digit> --rotation <digit>
            settings --paper <colour>
            settings --paper none
            translate <it> --by <step>
            reverse <it>
            lettering Hi --layer words --at <point>
            mesh <other> <it>
            merge-down <any>
            effect <any> <effect>
            effect <any> <effect>
            effect <any> <effect>; effect <any> <effect>
            effect camera <effect>
            remove-effect <any>; effect <any> blur --radius 0 --frame 1; set-effect <any> blur --radius <digit> --frame 5
            layer shade; ellipse shade <corners> --fill black; pan shade --by <step>; effect <any> tone --through shade
            layer hole; ellipse hole <corners> --fill black; effect <any> matte --through hole
            adjustment grade; effect grade <effect>; order grade --above <any>
            depth <any> <small>; effect camera depth-of-field --radius <digit>
            pan <any> --by 12,-7; effect camera motion-blur --shutter 270
            layer flakes; ellipse flakes 0,0 6,6 --fill <colour>; effect flakes particles --count 9
            """.lines().toList();

    /** Every kind of effect that needs no setting and suits any layer. */
    private static final List<EffectKind> EFFECTS = EffectKind.all().stream()
            .filter(kind -> kind.typed() && !kind.is(ParticlesEffect.class) && !kind.is(DepthOfFieldEffect.class))
            .filter(kind -> kind.controls().stream()
                    .noneMatch(control -> control.knob().fallback().isEmpty()))
            .toList();

    private final long seed;
    private final Random random;
    private final StringBuilder script = new StringBuilder();
    private Project project = Project.EMPTY;

    /** Makes the scene of a seed. */
    public RandomScenes(long seed) {
        this.seed = seed;
        // Neighbouring seeds would begin alike.
        random = new Random(Patch.key(seed, 1));
        run("new --size %sx%s --frames %s%s".formatted(WIDTH, HEIGHT, FRAMES, seed % 12 == 11 ? " --bulbs" : ""));
        run("swatch skin --color '#e8b98a'\nswatch coat --color '#2f6fed'");
        for (String name : List.of("a", "b", "c", "d")) {
            run("layer " + name);
            run(filled(pick(DRAWINGS).replace("<it>", name)));
        }
        for (int count = random.nextInt(2, 10); count > 0; count--) {
            attempt(pick(FEATURES));
        }
    }

    public Project project() {
        return project;
    }

    /** The seed and the script, for a failing test to show. */
    @Override
    public String toString() {
        return "seed " + seed + ":\n" + script;
    }

    /** Fills in a form's blanks and runs it on the scene, unless it is refused. */
    public void attempt(String form) {
        try {
            run(filled(form));
        } catch (UncheckedIOException refused) {
            script.append("# refused: ").append(refused.getCause().getMessage()).append('\n');
        }
    }

    /** Every form of {@link #FEATURES}, for a test that each can be run. */
    static List<String> forms() {
        return FEATURES;
    }

    private void run(String lines) {
        project = Scripted.run(project, lines);
        script.append(lines).append('\n');
    }

    private String filled(String form) {
        List<Layer> all = project.scene().allLayers();
        Layer it = pick(all.stream().filter(layer -> layer.members().isEmpty()).toList());
        Layer any = pick(all);
        Layer other = project.scene().sibling(any, -1).orElse(it);
        return BLANK.matcher(form.replace("; ", "\n"))
                .replaceAll(blank -> Matcher.quoteReplacement(
                        switch (blank.group(1)) {
                            case "gurn" ->
                                Mime.take(
                                                "gurn",
                                                FRAMES,
                                                frame -> Mime.face(
                                                        frame / 4.0,
                                                        FaceMove.SMILE,
                                                        FaceMove.LEFT_LID,
                                                        FaceMove.LEFT_BROW,
                                                        FaceMove.TURN))
                                        .strip();
                            case "it" -> "'" + it.name() + "'";
                            case "any" -> "'" + any.name() + "'";
                            case "other" -> "'" + other.name() + "'";
                            case "frame" -> Integer.toString(random.nextInt(2, FRAMES + 1));
                            case "small" -> Integer.toString(random.nextInt(1, 4));
                            case "digit" -> Integer.toString(random.nextInt(2, 9));
                            case "point" -> random.nextInt(WIDTH) + "," + random.nextInt(HEIGHT);
                            case "corners" ->
                                "%s,%s %s,%s"
                                        .formatted(
                                                random.nextInt(-8, 40),
                                                random.nextInt(-8, 24),
                                                random.nextInt(56, 104),
                                                random.nextInt(40, 72));
                            case "step" -> random.nextInt(-20, 21) / 2.0 + "," + random.nextInt(-6, 7);
                            case "colour" -> "'" + new Colour(random.nextInt() | 0xff000000) + "'";
                            case "effect" -> pick(EFFECTS).toString();
                            case "blend" -> Values.format(pick(List.of(Blend.values())));
                            default -> throw new IllegalStateException("no such blank as " + blank.group());
                        }));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
