package org.pegbar.commands.rigging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.Scripted;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Column;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.DrawnBone;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.figure.Figure;

class RiggingTest {
    private static final String CRANE = """
            new --size 400x400
            layer art
            line art 100,100 200,100 --width 30
            line art 200,100 200,340 --width 12
            line art 100,100 20,100 --width 12
            bones art 100,100 200,100 --name body --as rig
            bones rig 200,100 200,180 200,260 200,340 --name left-leg
            bones rig 100,100 60,100 20,100 --name tail
            """;
    private static final String FOOT = "left-leg-3";

    private static Project run(Project start, String script) throws IOException {
        return Script.parse(script, Path.of("examples/test.peg")).run(start, Context.QUIET);
    }

    private static Project crane(String script) throws IOException {
        return run(Project.EMPTY, CRANE + script);
    }

    private static Stance stance(Project project, int frame) {
        return PuppetLayer.named(project, "rig").stanceOn(frame).orElseThrow();
    }

    private static Point joint(Project project, int frame, String joint) {
        return Figure.required(
                new Armature(PuppetLayer.named(project, "rig").role().puppet()).joints(stance(project, frame)), joint);
    }

    private static double turn(Project project, int frame, String joint) {
        return stance(project, frame).bend(joint).degrees();
    }

    private static Cel picture(Project project, int frame) {
        return project.cel("rig", frame);
    }

    @Property(seed = "1", tries = 40)
    void aChainReachesAnyPointWithinItsLengthAndBendsToItsSide(
            @ForAll @IntRange(max = 359) int degrees,
            @ForAll @IntRange(min = 20, max = 235) int reach,
            @ForAll boolean clockwise)
            throws IOException {
        Point target =
                new Point(200, 100).plus(Point.heading(degrees).times(reach)).rounded(1);
        String side = " --side " + (clockwise ? "clockwise\n" : "anticlockwise\n");
        Project posed = crane("joint-rule rig left-leg-2" + side + "joint-rule rig left-leg-3" + side
                + "pose rig --frame 1 --pull left-leg-3=" + target);

        assertThat(joint(posed, 1, FOOT).distanceTo(target)).isLessThan(0.5);
        assertThat(turn(posed, 1, "left-leg-2") * (clockwise ? 1 : -1)).isPositive();
        assertThat(turn(posed, 1, "body")).isZero();
    }

    @Property(seed = "1", tries = 60)
    void mirroredPullsOnMirroredChainsGiveMirroredPoses(
            @ForAll @IntRange(max = 359) int bodyDegrees,
            @ForAll @IntRange(min = 10, max = 170) int wingDegrees,
            @ForAll @IntRange(min = -3, max = 3) int foldDegrees,
            @ForAll @IntRange(max = 359) int pullDegrees,
            @ForAll boolean limited)
            throws IOException {
        Point middle = new Point(200, 200);
        StringBuilder script = new StringBuilder("new --size 400x400\nlayer art\nline art 200,200 --width 300\n");
        script.append("bones art %s %s --name body --as rig\n"
                .formatted(middle, middle.plus(Point.heading(bodyDegrees).times(60))));
        String pose = "pose rig --frame 1";
        for (int side : new int[] {-1, 1}) {
            String wing = side < 0 ? "left" : "right";
            IntFunction<Point> step =
                    degrees -> Point.heading(bodyDegrees + side * degrees).times(40);
            Point root = middle.plus(step.apply(50));
            Point elbow = root.plus(step.apply(wingDegrees));
            script.append("bones rig %s %s %s --name %s --on body\n"
                    .formatted(root, elbow, elbow.plus(step.apply(wingDegrees + foldDegrees)), wing));
            if (limited) {
                script.append("joint-rule rig %s-2 --least %d --most %d\n"
                        .formatted(wing, side < 0 ? -10 : -150, side < 0 ? 150 : 10));
            }
            pose += " --pull %s-2=%s"
                    .formatted(wing, root.plus(step.apply(pullDegrees).times(1.5)));
        }
        Project posed = run(Project.EMPTY, script + pose);

        assertThat(Math.abs(turn(posed, 1, "left-2"))).isGreaterThan(60);
        assertThat(Math.abs(turn(posed, 1, "left-2") + turn(posed, 1, "right-2")))
                .isLessThan(3);
    }

    @Test
    void aStraightJointFoldsTheWayThatTheRestOfItsChainDoes() throws IOException {
        Project posed =
                crane("joint-rule rig left-leg-2 --side anticlockwise\npose rig --frame 1 --pull left-leg-3=200,260");

        assertThat(turn(posed, 1, "left-leg-3")).isNegative();
    }

    @Test
    void aChainThatWasPulledStraightFoldsAgainTheWayThatItIsDrawn() throws IOException {
        Project posed = crane("""
                bones rig 150,100 140,160 150,220 --name arm --on body
                pose rig --frame 1 --pull arm-2=150,390
                pose rig --frame 1 --pull arm-2=150,170
                """);

        assertThat(joint(posed, 1, "arm-1").x()).isLessThan(120);
    }

    @Test
    void aJointStopsAtItsLimitAndTheOthersMakeUpForIt() throws IOException {
        Project posed =
                crane("joint-rule rig left-leg-2 --least -10 --most 10\npose rig --frame 1 --pull left-leg-3=260,220");

        assertThat(turn(posed, 1, "left-leg-2")).isBetween(-10.0, 10.0);
        assertThat(joint(posed, 1, FOOT).distanceTo(new Point(260, 220))).isLessThan(0.5);
    }

    @Test
    void aPinnedFootStaysPutOnEveryFrameWhileTheBodyMoves() throws IOException {
        Project posed = crane(
                "joint-rule rig left-leg-3 --pin yes\npose rig --frame 1\npose rig --frame 9 --pull root=150,190");

        assertThat(joint(posed, 9, "root").distanceTo(new Point(150, 190))).isLessThan(0.1);
        for (int frame = 1; frame <= 9; frame++) {
            assertThat(joint(posed, frame, FOOT).distanceTo(new Point(200, 340)))
                    .as("frame " + frame)
                    .isLessThan(0.5);
        }
    }

    @Test
    void aSpringTrailsThenOvershootsAndHasSettledWhenTheLayerEnds() throws IOException {
        Project dropped =
                crane("pose rig --frame 1\npose rig --frame 7 --pull root=100,160\njoint-rule rig tail-2 --spring 8");
        List<Double> droops = IntStream.rangeClosed(1, dropped.sceneLength())
                .mapToObj(frame -> joint(dropped, frame, "tail-2").y()
                        - joint(dropped, frame, "root").y())
                .toList();

        assertThat(droops.get(3)).isLessThan(-5);
        assertThat(Collections.max(droops)).isGreaterThan(2);
        assertThat(droops.getLast()).isCloseTo(0, within(0.1));
    }

    private static final String SPRUNG = "joint-rule rig tail-2 --spring 4\nsettings --frames 30\n";
    private static final String DROPPED_BY_ITS_PEG = SPRUNG + "key rig --frame 1 --y 0\nkey rig --frame 7 --y 60\n";

    private static double[] swings(Project project) {
        return IntStream.rangeClosed(1, 30)
                .mapToDouble(frame -> turn(project, frame, "tail-2"))
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "key rig --frame 1 --y 0; key rig --frame 7 --y 60",
                "add-peg lift --carry rig; add-peg top --carry lift; key top --frame 1 --y 0; key top --frame 7 --y 60",
                "group rig --name all; key all --frame 1 --y 0; key all --frame 7 --y 60",
                "group rig --name all; key all --frame 1 --y 0 --scale 2; key all --frame 7 --y 120"
            })
    void aSpringTrailsAfterAPegJustAsItDoesAfterItsRoot(String move) throws IOException {
        double[] byRoot =
                swings(crane(SPRUNG + "pose rig --frame 1 --ease even\npose rig --frame 7 --pull root=100,160"));

        assertThat(Math.abs(byRoot[3])).isGreaterThan(2);
        assertThat(swings(crane(SPRUNG + move.replace("; ", "\n")))).containsExactly(byRoot, within(0.05));
    }

    @Test
    void aSpringIgnoresTheCameraAndMovesWithItsPegsKeysInTime() throws IOException {
        assertThat(swings(crane(SPRUNG + "pan camera --by 0,9"))).containsOnly(new double[] {0}, within(1e-9));

        Project later = crane(DROPPED_BY_ITS_PEG + "move-keys rig --by 5");
        assertThat(turn(later, 9, "tail-2")).isCloseTo(turn(crane(DROPPED_BY_ITS_PEG), 4, "tail-2"), within(1e-9));
    }

    @Test
    void aSpringInALoopHasNoSeam() throws IOException {
        String bob = SPRUNG + "pose rig --frame 1\npose rig --frame 4 --pull root=100,160\npose rig --frame 7 --rest\n";
        Project looped = crane(bob)
                .changeLayer(
                        "rig", rig -> rig.withContent(new Column(rig.column().exposures(), 6, Column.After.LOOP)));
        Project repeated = crane(bob + "keep-pose rig bob --frames 1-7\nuse-pose rig bob --frame 7 --times 4");

        assertThat(Arrays.copyOfRange(swings(looped), 18, 30))
                .containsExactly(Arrays.copyOfRange(swings(repeated), 18, 30), within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bake-puppet rig --as drawings",
                "layer over; add-peg both --carry over; merge-down over",
                "file rig --name bird; delete-layer rig; retrieve bird",
                "line rig 0,0 0,0 --frame 2 --width 1 --erase"
            })
    void theSwingThatAPegGivesSurvives(String edit) throws IOException {
        Project swinging = crane(DROPPED_BY_ITS_PEG);
        Project edited = run(swinging, edit.replace("; ", "\n"));

        for (int frame : List.of(2, 4, 9, 30)) {
            assertThat(tailTop(edited, frame)).as("frame " + frame).isCloseTo(tailTop(swinging, frame), within(1));
        }
    }

    /** The highest row of ink in the part of the field where only the tail's tip goes. */
    private static int tailTop(Project project, int frame) {
        Raster picture = Scripted.frame(project, frame);
        return IntStream.range(0, picture.height())
                .filter(y -> picture.get(30, y) != picture.get(0, 0))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aJointGoesWhereItIsPulledWhileAPegSwingsTheSprings() throws IOException {
        Project posed = crane(DROPPED_BY_ITS_PEG + "adjust rig --frame 4 --pull left-leg-3=260,220");

        assertThat(joint(posed, 4, FOOT).distanceTo(new Point(260, 220))).isLessThan(0.5);
    }

    @Test
    void aPartIsRigidOnTheBoneThatIsDrawnOverItAndTheOthersStayAsTheyWere() throws IOException {
        Project rigged = run(Project.EMPTY, """
                new --size 300x300
                layer trunk
                line trunk 50,200 250,200 --width 40
                layer flag
                line flag 150,200 150,60 --width 10
                group trunk flag --name art
                bones art 50,200 250,200 --as rig
                bones rig 150,200 150,60 --name pole
                pose rig --frame 1 --pull pole=250,100
                """);

        assertThat(PuppetLayer.named(rigged, "rig").role().puppet().parts())
                .extracting(PuppetPart::joints)
                .containsExactly(List.of("bone"), List.of("pole"));
        assertThat(picture(rigged, 1).ink().get(220, 130)).isNotZero();
        assertThat(picture(rigged, 1).ink().get(150, 80)).isZero();
        assertThat(picture(rigged, 1).ink().get(60, 200)).isNotZero();
    }

    @Test
    void anAdjustmentAddsToATakeThatCanStillBeDirected() throws IOException {
        Project performing = run(
                Project.EMPTY,
                "new --size 640x360\npuppet knight --layer rig\nbones rig 320,150 360,130 --name feather\nperform rig --take sword-swing.bvh");
        Point target = joint(performing, 20, "left-hand")
                .towards(joint(performing, 20, "left-shoulder"), 0.4)
                .rounded(1);
        Project adjusted = run(performing, "adjust rig --frame 20 --fade 5 --pull left-hand=" + target);

        assertThat(joint(adjusted, 20, "left-hand").distanceTo(target)).isLessThan(0.5);
        assertThat(stance(adjusted, 25)).isEqualTo(stance(performing, 25));
        assertThat(PuppetLayer.named(adjusted, "rig").role())
                .isEqualTo(PuppetLayer.named(performing, "rig").role());
        assertThat(PuppetLayer.named(adjusted, "rig").tracks().hasTake()).isTrue();
    }

    @Test
    void aDialAddsItsPoseAndIsNotBakedIntoKeysSetUnderIt() throws IOException {
        Project dialled = crane("""
                pose rig --frame 1 --pull tail-1=100,60
                keep-pose rig cocked --frames 1
                pose rig --frame 1 --rest
                add-dial rig wag cocked
                dial rig wag 0 --frame 1
                dial rig wag 1 --frame 9
                pose rig --frame 9 --pull left-leg-3=260,220
                """);

        assertThat(turn(dialled, 5, "tail-1")).isCloseTo(45, within(0.1));
        assertThat(turn(dialled, 9, "tail-1")).isCloseTo(90, within(0.1));
        assertThat(turn(run(dialled, "remove-dial rig wag"), 9, "tail-1")).isZero();
    }

    @Test
    void twoKeysThatAreActedWindUpOverlapOvershootAndSettle() throws IOException {
        Project plain = crane("pose rig --frame 10\npose rig --frame 16 --pull left-leg-3=60,200");
        Project acted = run(plain, "act-keys rig");
        IntToDoubleFunction share = frame -> turn(acted, frame, "left-leg-2") / turn(plain, 16, "left-leg-2");

        assertThat(share.applyAsDouble(1)).isZero();
        assertThat(share.applyAsDouble(10)).isLessThan(-0.05);
        assertThat(share.applyAsDouble(17)).isGreaterThan(1.05);
        assertThat(joint(acted, 13, FOOT).distanceTo(joint(plain, 16, FOOT)))
                .isGreaterThan(10
                        + joint(run(acted, "direct rig --set overlap=0"), 13, FOOT)
                                .distanceTo(joint(plain, 16, FOOT)));
        assertThat(joint(acted, acted.sceneLength(), FOOT).distanceTo(joint(plain, 16, FOOT)))
                .isLessThan(0.01);
        assertThat(joint(run(acted, "direct rig --strength 0"), 13, FOOT)).isEqualTo(joint(plain, 13, FOOT));
        assertThat(run(acted, "act-keys rig --off").sceneLength()).isEqualTo(16);
    }

    @Test
    void aRigThatIsKeyedOnlyByItsRootDrawsBackFirstAndDragsItsTailWhileAPinHolds() throws IOException {
        Project plain = crane(
                "joint-rule rig " + FOOT
                        + " --pin yes\npose rig --frame 1 --pull root=100,150\npose rig --frame 14\npose rig --frame 20 --pull root=150,200");
        Project acted = run(plain, "act-keys rig");

        assertThat(joint(acted, 14, "root").x()).isLessThan(95);
        assertThat(joint(acted, 20, "root").x()).isGreaterThan(153);
        assertThat(Math.abs(turn(acted, 18, "tail-1"))).isGreaterThan(3);
        for (int frame = 2; frame <= acted.sceneLength(); frame++) {
            assertThat(joint(acted, frame, FOOT).distanceTo(joint(plain, 1, FOOT)))
                    .as("frame " + frame)
                    .isLessThan(1);
        }
    }

    @Test
    void aJointTurnsADialAsItBends() throws IOException {
        Project corrected = crane("""
                pose rig --frame 1 --pull tail-1=100,60 --pull left-leg-1=120,100
                keep-pose rig cocked --frames 1
                add-dial rig follow cocked --joint left-leg-1 --degrees 90
                pose rig --frame 1 --rest --pull left-leg-1=150,150
                """);

        assertThat(turn(corrected, 1, "left-leg-1")).isCloseTo(45, within(0.1));
        assertThat(turn(corrected, 1, "tail-1")).isCloseTo(45, within(0.1));
    }

    @Test
    void aClipGoesOnFromWhereItEndedAndCanBeMirroredOnAnotherRig() throws IOException {
        Project kept = crane(
                "pose rig --frame 1\npose rig --frame 5 --pull root=130,100 --pull left-leg-1=180,150\nkeep-pose rig step --frames 1-5");
        Project mirrored = run(kept, """
                layer other
                line other 10,10 90,10 --width 10
                bones other 10,10 50,10 90,10 --name right-leg --as twin
                use-pose twin step --from rig --frame 1 --mirror
                """);

        assertThat(joint(run(kept, "use-pose rig step --frame 5 --times 2"), 13, "root")
                        .x())
                .isCloseTo(190, within(0.2));
        assertThat(PuppetLayer.named(mirrored, "twin")
                        .stanceOn(5)
                        .orElseThrow()
                        .bend("right-leg-1")
                        .degrees())
                .isCloseTo(-45, within(0.1));
    }

    @Test
    void theDrawingOrderChangesOnItsKeyForABoneAndAllThatHangsOnIt() throws IOException {
        Project ordered = crane("order-bone rig left-leg-2 behind --frame 4");

        assertThat(stance(ordered, 3).bend(FOOT).depth()).isZero();
        assertThat(stance(ordered, 4).bend(FOOT).depth()).isEqualTo(-1);
        assertThat(stance(ordered, 4).bend("left-leg-1").depth()).isZero();
    }

    @Test
    void bonesFollowTheirJointsAndTheirPuppetAndGoWithTheirParent() throws IOException {
        assertThat(joint(crane("joint rig body 210,90\npose rig --frame 1 --pull left-leg-1=400,90"), 1, "left-leg-1")
                        .y())
                .isCloseTo(90, within(0.1));
        assertThat(joint(crane("stand rig --at 300,380"), 1, "tail-2").x()).isCloseTo(220, within(0.1));
        assertThat(PuppetLayer.named(crane("remove-bone rig left-leg-1"), "rig")
                        .role()
                        .puppet()
                        .byHand()
                        .bones())
                .extracting(DrawnBone::name)
                .containsExactly("body", "tail-1", "tail-2");
    }

    @Test
    void whatARigCannotDoIsRefusedInWords() {
        assertThatThrownBy(() -> crane("perform rig --take sword-swing.bvh")).hasMessageContaining("person's skeleton");
        assertThatThrownBy(() -> crane("bones rig 5,5 5,5")).hasMessageContaining("no length");
        assertThatThrownBy(() -> crane("pose rig --frame 1 --pull wing=1,1")).hasMessageContaining("no joint 'wing'");
        assertThatThrownBy(() -> crane("remove-bone rig body\nremove-bone rig tail-1"))
                .hasMessageContaining("at least one bone");
    }
}
