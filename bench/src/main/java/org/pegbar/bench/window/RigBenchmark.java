package org.pegbar.bench.window;

import java.io.IOException;
import java.time.Duration;
import java.util.Random;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.puppet.Armature;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Workspace;

/** Plays ten rigged characters at 1080p in the window, and drags a bone among them: {@code RigBenchmark}, with a display. */
public final class RigBenchmark {
    private static final int CHARACTERS = 10;
    private static final int FRAMES = 240;
    private static final int FRAMES_A_POSE = 12;
    private static final int DRAG_STEPS = 200;

    private RigBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        try (Sitting sitting = Sitting.onScript(crowd())) {
            Desk desk = sitting.desk();
            Sitting.timed(() -> desk.focus().workspace().set(Workspace.ACT));
            sitting.settle();
            PlaybackBenchmark.play(sitting);
            Sitting.timed(() -> {
                desk.focus().frame().set(1);
                desk.registry().run(desk.registry().action("pose-puppet"));
            });
            sitting.settle();
            drag(sitting);
            System.out.println("on a canvas of "
                    + Sitting.ask(desk.viewer().viewport()::get).canvas());
        }
    }

    /** Knights and foxes, each with a spring, whose whole bodies move on every frame and never take the same pose twice. */
    private static String crowd() {
        StringBuilder script = new StringBuilder("new --size 1920x1080 --frames " + FRAMES + "\n");
        Random random = new Random(1);
        for (int index = 0; index < CHARACTERS; index++) {
            Point feet = new Point(200 + 380 * (index % 5), 520 * (1 + Math.floorDiv(index, 5)));
            script.append("puppet %s --layer c%d --height 420 --at %s%n"
                    .formatted(index % 2 == 0 ? "fox" : "knight", index, feet));
            script.append("joint-rule c%d head --spring 10%n".formatted(index));
            for (int frame = 1; frame <= FRAMES + 1; frame += FRAMES_A_POSE) {
                script.append("pose c%d --frame %d --rest --ease even --pull hips=%s --pull right-hand=%s%n"
                        .formatted(
                                index,
                                frame,
                                feet.plus(new Point(random.nextInt(-30, 30), -random.nextInt(90, 120))),
                                feet.plus(new Point(-random.nextInt(60, 130), -random.nextInt(150, 300)))));
            }
        }
        return script.toString();
    }

    private static void drag(Sitting sitting) {
        Desk desk = sitting.desk();
        Point hand = Sitting.ask(() -> {
            PuppetLayer cast = PuppetLayer.named(
                    desk.document().project(), desk.focus().layerName().get());
            return new Armature(cast.role().puppet())
                    .figure(cast.stanceOn(1).orElseThrow())
                    .joint("left-hand");
        });
        Project before = Sitting.ask(desk.document()::project);
        sitting.drag(
                "a bone",
                hand,
                DRAG_STEPS,
                step -> hand.plus(new Point(0, -80))
                        .plus(Point.heading(90 - 7 * step).times(80 - step / 5.0)));
        Sitting.pause(Duration.ofSeconds(1));
        if (Sitting.ask(desk.document()::project) == before) {
            throw new IllegalStateException("the pointer missed the hand");
        }
    }
}
