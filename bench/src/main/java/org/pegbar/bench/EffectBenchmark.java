package org.pegbar.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pegbar.bench.measure.Setups;
import org.pegbar.cel.picture.Screen;
import org.pegbar.film.Project;
import org.pegbar.film.effect.EffectKind;
import org.pegbar.film.effect.ParticlesEffect;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;

/**
 * Times every effect on a 1080p picture that pans, in one thread's processor time. The effects go on the camera, so that
 * every pixel is filtered afresh on every frame. It takes a picture of at least 2000 by 1080 pixels.
 */
public final class EffectBenchmark {
    private static final int FRAMES = 3;
    private static final int ROUNDS = 8;

    private EffectBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Project plain = Setups.run("""
        new --size 1920x1080 --frames 99
        import '%s' --layer picture --at 0,0
        pan picture --by -0.7,0
        layer shade
        ellipse shade 200,100 1700,1000 --fill black
        hide shade
        """.formatted(Path.of(arguments[0]).toAbsolutePath()));
        System.out.printf("%6.1f ms  no effect%n", milliseconds(plain));
        List<String> lines = new ArrayList<>(List.of("blur --radius 5", "blur --radius 200"));
        for (EffectKind kind : EffectKind.all()) {
            boolean through = kind.controls().stream().anyMatch(control -> control.type() == String.class);
            if (kind.typed() && !kind.is(ParticlesEffect.class)) {
                lines.add(kind + (through ? " --through shade" : ""));
            }
        }
        for (String line : arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : lines) {
            System.out.printf("%6.1f ms  %s%n", milliseconds(Setups.run(plain, "effect camera " + line)), line);
        }
    }

    /** For a frame, in the quickest round. */
    private static double milliseconds(Project project) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Renderer renderer = new Renderer(project.scene(), project.library(), Viewing.FIELD);
        Screen screen = new Screen(project.scene().field().size());
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = threads.getCurrentThreadCpuTime();
            for (int frame = 1; frame <= FRAMES; frame++) {
                screen.showAlone(renderer.frame(round * FRAMES + frame));
            }
            least = Math.min(least, threads.getCurrentThreadCpuTime() - start);
        }
        return least / 1e6 / FRAMES;
    }
}
