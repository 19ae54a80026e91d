package org.pegbar.commands.puppet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.commands.Mime;
import org.pegbar.commands.Scripted;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.face.DrawnFace;

class FaceCommandTest {
    private static final String FACELESS = """
        new --size 400x500
        swatch skin --color '#f0c090'
        layer doodle
        ellipse doodle 120,20 280,170 --fill skin
        line doodle 200,170 200,320 --width 12
        line doodle 90,270 200,200 310,270 --width 12
        line doodle 140,480 200,320 260,480 --width 12
        """;
    private static final String FEATURES = """
        ellipse doodle 165,65 180,87 --fill black
        ellipse doodle 220,65 235,87 --fill black
        line doodle 170,120 200,135 230,120 --width 4
        """;
    private static final String RIG = "rig doodle --as hero\n";
    private static final Project RIGGED = Scripted.run(FACELESS + FEATURES + RIG);

    private static Puppet puppet(Project project) {
        return PuppetLayer.named(project, "hero").role().puppet();
    }

    private static Box box(Project project, String part) {
        return puppet(project).parts().stream()
                .filter(each -> each.name().equals(part))
                .findFirst()
                .orElseThrow()
                .bounds();
    }

    private static int shade(Project project, int frame, int x, int y) {
        return Pixels.luma(Scripted.frame(project, frame).get(x, y));
    }

    @Test
    void aTakeWithAFaceFindsTheDrawnOneAndItBlinksAndOpensItsMouth() {
        Project acted = Scripted.run(
                RIGGED,
                Mime.take(
                                "gasp",
                                9,
                                frame -> Mime.face(
                                        frame > 4 ? 1 : 0, FaceMove.LEFT_LID, FaceMove.RIGHT_LID, FaceMove.MOUTH_OPEN))
                        + "perform hero --take gasp --part face");
        assertThat(List.of(shade(acted, 1, 172, 70), shade(acted, 8, 200, 142))).allMatch(shade -> shade < 80);
        assertThat(List.of(shade(acted, 8, 172, 70), shade(acted, 1, 200, 142))).allMatch(shade -> shade > 170);
    }

    @Test
    void featuresThatArePutBackLeaveTheDrawingExactlyAsItWas() {
        Project faced = Scripted.run(RIGGED, "face hero\nface hero --eye 172,76 --eye 228,76 --mouth 200,133");
        assertThat(box(faced, "eyes").contains(new Box(165, 65, 235, 87))).isTrue();
        assertThat(box(faced, "mouth").height()).isLessThan(35);
        assertThat(puppet(Scripted.run(faced, "face hero --remove"))).isEqualTo(puppet(RIGGED));
    }

    @Test
    void aFigureWithNoFaceIsGivenNone() {
        assertThatThrownBy(() -> Scripted.run(FACELESS + RIG + "face hero")).hasMessageContaining("no face was found");
    }

    @Test
    void spotsThatCouldBeEyesInSeveralWaysAreLeftAloneAndTheUserIsAskedToPoint() {
        String spots = """
                ellipse doodle 155,80 170,95 --fill black
                ellipse doodle 192,80 207,95 --fill black
                ellipse doodle 230,80 245,95 --fill black
                """;
        Puppet spotted = puppet(Scripted.run(FACELESS + spots + RIG));
        assertThat(DrawnFace.found(spotted, RIGGED.library().swatches())).isEqualTo(spotted);
        assertThat(DrawnFace.doubt(spotted).orElseThrow()).contains("not sure where", "Point");
        assertThat(DrawnFace.doubt(
                        DrawnFace.found(puppet(RIGGED), RIGGED.library().swatches())))
                .isEmpty();
    }

    @Test
    void anEyeThatALineTouchesIsFoundAndAMissingMouthIsAskedFor() {
        String eyes = """
                ellipse doodle 162,62 183,90 --fill black
                ellipse doodle 217,62 238,90 --fill black
                line doodle 172,76 140,40 --width 1
                """;
        Project faced = Scripted.run(FACELESS + eyes + RIG + "face hero");
        assertThat(box(faced, "eyes").contains(new Box(166, 66, 234, 86))).isTrue();
        assertThat(DrawnFace.doubt(puppet(faced)).orElseThrow()).contains("not sure of the mouth");
    }

    @Test
    void pointsOffThePuppetAndPuppetsInPartsAreRefused() {
        assertThatThrownBy(() -> Scripted.run(RIGGED, "face hero --mouth 5,5"))
                .hasMessageContaining("is not on the puppet");
        assertThatThrownBy(() -> Scripted.run(RIGGED, "face hero --eye 172,76 --eye 172,76"))
                .hasMessageContaining("at one place");
        assertThatThrownBy(() -> Scripted.run("new --size 200x200\npuppet fox\nface fox"))
                .hasMessageContaining("drawn in parts");
    }

    @Test
    void aFoundMouthSpeaksWithAVoice() {
        Project speaking = Scripted.run(RIGGED, "face hero\nlip-sync hero examples/problem.ogg");
        assertThat(IntStream.rangeClosed(1, 30)
                        .mapToObj(frame -> PuppetLayer.named(speaking, "hero")
                                .tracks()
                                .variantsOn(frame)
                                .get("mouth"))
                        .distinct()
                        .count())
                .isGreaterThan(3);
    }
}
