package org.pegbar.commands.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.body.space.Vec;
import org.pegbar.commands.Scripted;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.puppet.Baking;
import org.pegbar.film.puppet.Casting;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.track.Track;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.ActedTake;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.act.StoredTake;

/** Everything that a layer or a scene owns follows an edit of time. */
class OneTimeTest {
    private static final String BALL = "new --size 64x48 --frames 30; layer a; ellipse a 4,4 20,20 --fill #ff0000; ";
    private static final String DRAWINGS = "new --size 64x48; layer a; "
            + IntStream.rangeClosed(1, 6)
                    .mapToObj(n -> "new-drawing a --frame %d; line a 0,%d 60,40 --frame %d; ".formatted(n, 6 * n, n))
                    .collect(Collectors.joining());
    private static final String KNIGHT =
            "new --size 96x64; puppet knight; pose knight --frame 1 --pull right-hand=30,10; pose knight --frame 9 --pull right-hand=70,40; ";

    private static Project project(String script) {
        return run(script.replace("; ", "\n"));
    }

    private static Project then(Project project, String script) {
        return run(project, script.replace("; ", "\n"));
    }

    private static List<Integer> keys(Project project, String peg, String property) {
        return project.scene().peg(peg).tracks().get(property).keys().stream()
                .map(Track.Key::frame)
                .toList();
    }

    private static List<Optional<Artwork>> shown(Project project, String layer) {
        return IntStream.rangeClosed(1, project.sceneLength())
                .mapToObj(frame -> project.artwork(project.scene().layer(layer)).on(frame))
                .toList();
    }

    private static List<Integer> pictures(Project project) {
        return IntStream.rangeClosed(1, project.sceneLength())
                .mapToObj(
                        frame -> Arrays.hashCode(Scripted.frame(project, frame).pixels()))
                .toList();
    }

    /** The knight in a take of a rising arm, with its mouth swapped part of the way. */
    private static Project performing() {
        Pose still = Pose.standing();
        Take take = Take.of(
                Capture.CLEAN,
                IntStream.range(0, 30)
                        .mapToObj(i -> Pose.of(
                                i / 30.0,
                                joint -> still.place(joint)
                                        .plus(new Vec(i * 0.02, joint == Joint.RIGHT_WRIST ? i * 0.01 : 0, 0))))
                        .toList());
        Project kept = Casting.keep(
                project("new --size 96x64; puppet knight"),
                new StoredTake("walk", take, Optional.of(Framing.AS_SEEN), 1));
        return then(kept, "direct knight --take walk; swap-part knight mouth --to shout --frames 5-11");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "insert-frames a --frames 3-7 | 2 10",
                "remove-frames a --frames 3-4 | 2 3",
                "hold a --frame 2 --for 4 | 2 8",
                "retime a --on 2 | 3 9",
                "reverse-frames a | 2 5",
                "move-frames a --frames 5 --to 9 | 2 9",
                "move-frames a --frames 2 --to 6 --insert | 4 6",
                "new-drawing a --frame 3 --on 2 --insert | 2 7",
                "expose a 1 1 --frame 1 --insert | 4 7",
                "loop a --frames 1-3 --times 2 | 2 8",
                "loop a --times 2 | 2 5 8 11",
                "copy-frames a --frames 1-6 --to 11 | 2 5 12 15",
                "clear-frames a --frames 1-6 | 2 5",
                "group a --name g; insert-frames g --frames 1 | 3 6"
            })
    void keysStayWithTheirDrawings(String edit, String frames) {
        Project edited = project(DRAWINGS + "key a --frame 2 --x 0; key a --frame 5 --x 9; " + edit);
        assertThat(keys(edited, "a", "x")).map(String::valueOf).containsExactly(frames.split(" "));
    }

    @Test
    void aPanMovesWithItsFramesAndStillGetsAsFar() {
        assertThat(pictures(project(BALL + "pan a --by 2,0 --frames 8-14; insert-frames a --frames 3-7")))
                .isEqualTo(pictures(project(BALL + "pan a --by 2,0 --frames 13-19")));
        Peg stretched = project(BALL + "pan a --by 2,0 --frames 8-14; insert-frames a --frames 10-15")
                .scene()
                .peg("a");
        assertThat(stretched.offset(14).x()).isEqualTo(6);
        assertThat(stretched.offset(30).x()).isEqualTo(12);
    }

    @Test
    void cuttingTheScenesStartLeavesEveryLaterPictureAsItWas() {
        Project whole = project(
                BALL
                        + "pan a --by 1,0; pan camera --by 0,1 --frames 2-9; key a --frame 2 --rotation 0; key a --frame 3 --rotation 20");
        assertThat(pictures(then(whole, "remove-time --frames 1-4")))
                .isEqualTo(pictures(whole).subList(4, 30));
    }

    @Test
    void timeInsertedInTheSceneMovesAllThatComesLater() {
        Project project = project(
                DRAWINGS
                        + "loop a; settings --frames 20; layer sky; rectangle sky 0,0 9,9; lock sky; add-peg p --carry a; "
                        + "key p --frame 9 --x 0; key p --frame 12 --x 9; key camera --frame 14 --scale 1; key camera --frame 18 --scale 2; note early --frame 2; note late --frame 10");
        Project longer = then(project, "insert-time --frames 9-11");

        List<Integer> expected = new ArrayList<>(pictures(project));
        expected.addAll(8, Collections.nCopies(3, expected.get(7)));
        assertThat(pictures(longer)).isEqualTo(expected);
        assertThat(longer.scene().notes()).isEqualTo(Map.of(2, "early", 13, "late"));
        assertThat(pictures(then(longer, "remove-time --frames 9-11"))).isEqualTo(pictures(project));
    }

    @Test
    void aPuppetKeepsItsTimingWhenItIsNextDirected() {
        for (Project puppet : List.of(project(KNIGHT), performing())) {
            Project twos = then(puppet, "retime knight --on 2");
            assertThat(shown(twos, "knight"))
                    .isEqualTo(shown(puppet, "knight").stream()
                            .flatMap(stance -> Stream.of(stance, stance))
                            .toList());
            for (String line : List.of(
                    "swap-part knight mouth --to shout --frames 3-4",
                    "direct knight --style heavy",
                    "stand knight --height 40")) {
                assertThat(then(twos, line).sceneLength()).as(line).isEqualTo(twos.sceneLength());
            }
        }
    }

    @Test
    void aTakeAndItsSwapsAreCutLikeDrawings() {
        Project puppet = performing();
        Project drawings = Baking.all(puppet);
        for (String edit : List.of(
                "insert-frames knight --frames 7-9",
                "remove-frames knight --frames 4-8",
                "reverse-frames knight --frames 3-9",
                "hold knight --frame 6 --for 5",
                "loop knight --frames 2-8 --times 2 --ping-pong",
                "copy-frames knight --frames 3-6 --to 12",
                "copy-frames knight --frames 3-6 --to 12 --insert",
                "move-frames knight --frames 3-6 --to 12 --insert",
                "retime knight --frames 4-9 --on 3",
                "loop knight; settings --frames 60; insert-time --frames 30-33")) {
            assertThat(shown(then(puppet, edit), "knight")).as(edit).isEqualTo(shown(then(drawings, edit), "knight"));
        }
    }

    @Test
    void trimmingATakeKeepsAHoldThatWasPutInIt() {
        Project held = then(performing(), "hold knight --frame 12 --for 7");
        assertThat(then(held, "direct knight --from 0.25").sceneLength()).isEqualTo(held.sceneLength() - 6);
    }

    @Test
    void aTakeStaysAsItWasActedUntilItIsActedAgain() {
        Project project = performing();
        PuppetLayer knight = PuppetLayer.named(project, "knight");
        Role role = knight.role();
        ActedTake still = ActedTake.of(List.of(Stance.REST), 0, 1);
        Project older = knight.with(new Role(role.puppet(), role.acting(), role.performance(), Optional.of(still), 1));

        assertThat(PuppetLayer.named(then(older, "retime knight --on 2; swap-part knight mouth --to 1"), "knight")
                        .role()
                        .acted())
                .contains(still);
        assertThat(shown(then(older, "act-again knight"), "knight"))
                .isEqualTo(shown(project, "knight"))
                .isNotEqualTo(shown(older, "knight"));
    }

    @Test
    void keysOfEveryKindAreMovedCopiedEasedAndRemoved() {
        Project project =
                project(KNIGHT + "swap-part knight mouth --to shout --frames 4-6; key knight --frame 9 --x 5");
        Project moved = then(project, "move-keys knight --frames 9 --by 4");
        assertThat(List.of(keys(moved, "knight", "pose"), keys(moved, "knight", "x")))
                .containsExactly(List.of(1, 13), List.of(13));
        assertThat(moved.scene().layer("knight").column().length()).isEqualTo(13);
        assertThat(keys(
                        then(project, "copy-keys knight --frames 4-7 --by 10 --only swap-mouth"),
                        "knight",
                        "swap-mouth"))
                .containsExactly(1, 4, 7, 14, 17);
        assertThat(shown(then(project, "ease-keys knight --ease hold --only pose"), "knight")
                        .get(2))
                .isEqualTo(shown(project, "knight").getFirst());
        assertThat(shown(then(project, "set-keys knight pose 1=2 9=1"), "knight")
                        .getFirst())
                .isEqualTo(shown(project, "knight").getLast());
        assertThat(then(project, "unkey knight --frames 4-").sceneLength()).isEqualTo(1);
    }

    @Test
    void drawingOnAPuppetChangesOnlyThatStance() {
        Project project = project(KNIGHT + "direct knight --on 2");
        List<Integer> before = pictures(project);
        List<Integer> after = pictures(then(project, "line knight 0,0 90,60 --frame 4"));
        assertThat(IntStream.range(0, before.size()).filter(i -> !before.get(i).equals(after.get(i))))
                .containsExactly(2, 3);
    }

    @ParameterizedTest
    @CsvSource({"7, 1", "12, 1", "14, 1", "24, 1", "2, 1", "7, 2", "19, 2"})
    void movingAKeyLaysOutBothOfItsGapsAgain(int to, int on) {
        IntFunction<String> keys = second ->
                "new --size 96x48 --frames 25; layer a; ellipse a 2,8 22,28; new-drawing a --frame %d; ellipse a 30,8 50,28 --frame %d; "
                                .formatted(second, second)
                        + "new-drawing a --frame 25; ellipse a 70,8 90,28 --frame 25; inbetween a --on " + on;
        assertThat(pictures(project(keys.apply(13) + "; move-frames a --frames 13-" + (12 + on) + " --to " + to)))
                .isEqualTo(pictures(project(keys.apply(to))));
    }

    @Test
    void workOnEveryDrawingReachesEachStanceOrIsRefused() {
        Project project = project(KNIGHT);
        List<Integer> before = pictures(project);
        List<Integer> after = pictures(then(project, "fill knight 2,2 --color #00ff00 --frames 2-5"));
        assertThat(IntStream.range(0, before.size()).filter(i -> !before.get(i).equals(after.get(i))))
                .containsExactly(1, 2, 3, 4);
        assertThatThrownBy(() -> then(project, "vectorize knight")).hasMessageContaining("bake it");
    }
}
