package org.pegbar.studio.puppet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.event.InputEvent;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.body.acting.Principle;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.picture.MixedSound;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.play.OutputLine;
import org.pegbar.commands.play.Playback;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.film.track.RigTracks;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Value;
import org.pegbar.io.track.BodyTracker;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.act.Performance;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.studio.Differences;
import org.pegbar.studio.Driver;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.timing.Frames;

class ActTest {
    private static final String STICK_FIGURE = """
            new --size 640x500
            layer doodle
            ellipse doodle 160,30 240,110
            line doodle 200,110 200,300 --width 10
            line doodle 90,230 200,160 310,230 --width 10
            line doodle 140,470 200,300 260,470 --width 10
            """;
    private static final String PUPPET = STICK_FIGURE + "rig doodle --as hero\n";
    private static final String PERFORMING = PUPPET + "perform hero --take '"
            + Path.of("examples/sword-swing.bvh").toAbsolutePath() + "'\n";

    @TempDir
    Path folder;

    private Driver open(String script) throws IOException {
        Driver driver = Driver.open(folder, script);
        driver.run("Act workspace");
        return driver;
    }

    private static Role role(Driver driver) {
        return Driver.ask(() -> ActFeature.puppetInHand(driver.desk()).role().orElseThrow());
    }

    private static Track track(Driver driver, String property) {
        return Driver.ask(
                () -> driver.desk().focus().layer().orElseThrow().peg().tracks().get(property));
    }

    private static Point shown(Driver driver, String joint) {
        PuppetInHand.StandIn shown =
                Driver.ask(() -> ActFeature.puppetInHand(driver.desk()).shown().orElseThrow());
        return Figure.required(new Armature(shown.puppet()).joints(shown.stance()), joint);
    }

    @Test
    void bonesAreDrawnOnAnyDrawingAndTheirChainFollowsADrag() throws IOException {
        try (Driver driver = open("new --size 640x500\nlayer snake\nline snake 100,250 500,250 --width 30\n")) {
            driver.run("Draw bones");
            driver.drag(new Point(100, 250), new Point(200, 250));
            driver.drag(new Point(203, 252), new Point(350, 250));
            driver.drag(new Point(350, 250), new Point(500, 250));
            driver.run("Pose puppet");
            driver.drag(shown(driver, "bone-2"), new Point(450, 200), new Point(400, 120));

            assertThat(shown(driver, "bone-2").distanceTo(new Point(400, 120))).isLessThan(2);
            assertThat(driver.seenAt(new Point(480, 250))).isEqualTo(Colour.WHITE);
        }
    }

    @Test
    void aPartIsGivenToABoneByTickingItUnderThatJoint() throws IOException {
        try (Driver driver = open("""
                new --size 640x500
                layer stem
                line stem 100,250 500,250 --width 30
                layer bud
                line bud 450,320 --width 40
                group stem bud --name art
                bones art 100,250 300,250 --name stem --as plant
                bones plant 300,250 500,250 --name tip
                """)) {
            driver.run("Pose puppet");
            driver.drag(shown(driver, "stem"));
            driver.click("bud");
            assertThat(role(driver).puppet().parts().getLast().joints()).containsExactly("stem");

            driver.click("bud");
            assertThat(role(driver).puppet().parts().getLast().joints()).containsExactly("root");
        }
    }

    @Test
    void swappedEyesLastPastTheBlinksOfAVoiceUntilTheNextSwapByHand() throws IOException {
        try (Driver driver = open("new --size 320x180 --frames 200\npuppet knight\nlip-sync knight '"
                + Path.of("examples/problem.ogg").toAbsolutePath()
                + "' --at 5\nswap-part knight eyes --to half --frames 190-\n")) {
            List<String> before = eyes(driver);
            driver.act(() -> driver.desk().registry().reveal("puppet"));
            driver.click("eyes: fierce");

            assertThat(before).contains("closed", "half");
            assertThat(eyes(driver))
                    .isEqualTo(before.stream()
                            .map(drawing -> drawing.equals("open") ? "fierce" : drawing)
                            .toList());
        }
    }

    private static List<String> eyes(Driver driver) {
        Track swaps = track(driver, "swap-eyes");
        return IntStream.rangeClosed(1, 200)
                .mapToObj(frame -> ((Value.Choice) swaps.at(frame).orElseThrow()).name())
                .toList();
    }

    @Test
    void thePoseToolStaysInHandOnTheWayToTheActWorkspace() throws IOException {
        try (Driver driver = Driver.open(folder, PUPPET)) {
            driver.run("Pose puppet");
            driver.run("Act workspace");

            assertThat(Driver.ask(driver.desk().kit().tool()::get)).containsInstanceOf(PoseTool.class);
        }
    }

    @Test
    void fillRecoloursAPuppetButWithShiftSaysThatItsPaintStays() throws IOException {
        try (Driver driver = open(PUPPET)) {
            driver.run("Fill");
            driver.act(() -> driver.desk().kit().colour().set(new Colour(0xffcc2200)));
            driver.drag(InputEvent.SHIFT_DOWN_MASK, new Point(200, 220));

            assertThat(driver.notice()).contains("cannot be taken away");
            assertThat(driver.seenAt(new Point(200, 220))).isEqualTo(Colour.BLACK);

            driver.drag(new Point(200, 220));

            assertThat(driver.seenAt(new Point(200, 220))).isEqualTo(new Colour(0xffcc2200));
        }
    }

    @Test
    void aCurveIsDrawnWithOneDragAndItsFirstKeyStartsFromRest() throws IOException {
        try (Driver driver = open("new --size 640x500\nlayer snake\nline snake 100,250 500,250 --width 30\n")) {
            driver.run("Draw bones");
            driver.click("Curve");
            driver.drag(new Point(100, 250), new Point(150, 250), new Point(500, 250));
            driver.run("Pose puppet");
            driver.act(() -> driver.desk().focus().frame().set(5));
            driver.drag(new Point(300, 250), new Point(300, 200), new Point(300, 150));

            assertThat(shown(driver, "bone-2").distanceTo(new Point(300, 150))).isLessThan(2);
            assertThat(shown(driver, "bone-4").distanceTo(new Point(500, 250))).isLessThan(2);
            assertThat(track(driver, PuppetTracks.POSE).keys())
                    .extracting(Track.Key::frame)
                    .containsExactly(1, 5);
        }
    }

    @Test
    void aPoseIsKeptAndKeyedAgainFromItsPictureAndMirrored() throws IOException {
        try (Driver driver =
                open(PUPPET + "pose hero --frame 1 --pull left-hand=290,90\npose hero --frame 9 --rest\n")) {
            driver.act(() -> driver.desk().registry().reveal("poses"));
            Point raised = shown(driver, "left-hand");
            driver.click("Keep");
            driver.act(() -> driver.desk().focus().frame().set(9));
            driver.click("pose 1");

            assertThat(shown(driver, "left-hand")).isEqualTo(raised);

            driver.run("Mirror pose");

            assertThat(shown(driver, "right-hand").y())
                    .isCloseTo(raised.y(), org.assertj.core.api.Assertions.within(15.0));
        }
    }

    @Test
    void draggingAFistBendsTheArmAndLeavesTheTakeLive() throws IOException {
        try (Driver driver =
                open("new --size 640x500\npuppet knight --layer hero\n" + PERFORMING.substring(PUPPET.length()))) {
            Point wrist = shown(driver, "right-hand");
            Point fist = shown(driver, "right-fingers");
            Point step = shown(driver, "right-shoulder").minus(wrist).times(0.4);
            driver.drag(fist, fist.plus(step.times(0.5)), fist.plus(step));

            assertThat(shown(driver, "right-hand").distanceTo(wrist)).isGreaterThan(step.length() / 2);
            assertThat(track(driver, RigTracks.ADJUST).keyOn(1)).isPresent();
            assertThat(track(driver, PuppetTracks.TAKE).isEmpty()).isFalse();
        }
    }

    @Test
    void aDrawingBecomesAPuppetThatIsCorrectedAndPosedByDragging() throws IOException {
        try (Driver driver = open(STICK_FIGURE)) {
            driver.click("From this layer's drawing");
            driver.drag(shown(driver, "left-elbow"), new Point(250, 190), new Point(270, 205));
            driver.click("Cut");
            driver.drag(new Point(120, 180), new Point(120, 250));

            assertThat(role(driver).puppet().figure().joint("left-elbow").distanceTo(new Point(270, 205)))
                    .isLessThan(2);
            assertThat(driver.seenAt(new Point(120, 211))).isEqualTo(Colour.WHITE);

            driver.run("Pose puppet");
            driver.act(() -> driver.desk().focus().frame().set(9));
            driver.drag(shown(driver, "left-hand"), new Point(300, 150), new Point(280, 100));

            assertThat(track(driver, PuppetTracks.POSE).keyOn(9)).isPresent();
            assertThat(shown(driver, "left-hand").distanceTo(new Point(280, 100)))
                    .isLessThan(2);
        }
    }

    @Test
    void theBeforeSwitchChangesOnlyWhatIsShownAndASliderMakesOneStepOfHistory() throws IOException {
        try (Driver driver = open(PERFORMING)) {
            driver.act(() -> driver.desk().focus().frame().set(38));
            Project project = driver.project();
            Point after = shown(driver, "right-hand");

            driver.click("Before");
            Driver.await(() -> driver.desk().document().shown() != project);

            assertThat(shown(driver, "right-hand").distanceTo(after)).isGreaterThan(10);
            assertThat(driver.project()).isSameAs(project);
            driver.drag(
                    driver.find(NumberBar.class, "Overlap"),
                    0,
                    new Point(60, 10),
                    new Point(90, 10),
                    new Point(500, 10));
            assertThat(role(driver).acting().emphasis(Principle.OVERLAP)).isEqualTo(3);

            driver.run("Undo");
            assertThat(role(driver).acting().emphasis(Principle.OVERLAP)).isEqualTo(1);
        }
    }

    @Test
    void theMouseRecordsATakeAfterACountIn() throws IOException {
        try (Driver driver = open(PUPPET)) {
            Project start = driver.project();
            driver.run("Record a cycle");
            JTextArea recorded = driver.find(JTextArea.class, "Cycle text");
            driver.act(() -> ActFeature.live(driver.desk()).source().set(Live.Source.MOUSE));
            driver.act(
                    () -> driver.desk().registry().run(driver.desk().registry().action(ActFeature.RECORD)));
            Driver.await(() -> driver.desk().focus().frame().get() > 2);
            driver.act(() -> ActFeature.live(driver.desk())
                    .mouse()
                    .orElseThrow()
                    .pull(
                            ActFeature.puppetInHand(driver.desk())
                                    .role()
                                    .orElseThrow()
                                    .puppet(),
                            "left-hand",
                            new Point(260, 40)));
            int pulledOn = Driver.ask(() -> driver.desk().focus().frame().get());
            Driver.await(() -> driver.desk().focus().frame().get() > pulledOn + 24);
            driver.run(ActFeature.RECORD);
            driver.act(() -> driver.desk()
                    .focus()
                    .frame()
                    .set(driver.desk().document().project().sceneLength()));

            assertThat(role(driver).performance()).isPresent();
            assertThat(shown(driver, "left-hand").y()).isLessThan(120);
            Project replayed = Script.parse(Driver.ask(recorded::getText), folder.resolve("take.peg"))
                    .run(start, Context.QUIET);
            assertThat(Differences.between("project", replayed, driver.project()))
                    .as("a recording replays it")
                    .isEmpty();
        }
    }

    @Test
    void aTakeKeepsTimeWithTheScenesSoundThoughTheDeviceIsSlowToStart() throws IOException {
        byte[] samples = new byte[16_000 * 3];
        Arrays.fill(samples, (byte) 20);
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(samples),
                        new AudioFormat(8000, 16, 1, true, false),
                        samples.length / 2),
                AudioFileFormat.Type.WAVE,
                folder.resolve("hum.wav").toFile());
        SlowSpeaker speaker = new SlowSpeaker();
        try (Driver driver = open(PUPPET + "sound hum.wav\n")) {
            driver.act(() -> {
                ActFeature.recorder(driver.desk())
                        .playThrough(new Playback(() -> Optional.of(speaker), System::nanoTime));
                driver.desk().focus().range().set(Optional.of(new Frames(13, 36)));
                ActFeature.live(driver.desk()).source().set(Live.Source.MOUSE);
                driver.desk().registry().run(driver.desk().registry().action(ActFeature.RECORD));
            });
            Driver.await(() -> ActFeature.puppetInHand(driver.desk())
                    .role()
                    .flatMap(Role::performance)
                    .isPresent());

            Performance performance = role(driver).performance().orElseThrow();
            assertThat(speaker.sounded).isTrue();
            assertThat(track(driver, PuppetTracks.TAKE).keys().getFirst().frame())
                    .isBetween(13, 24);
            assertThat(performance.toSeconds()).isLessThan(1 + SlowSpeaker.STARTING.toSeconds() / 2.0);
        }
    }

    /** A sound device that is silent for a while after it is first written to, and then plays in real time. */
    private static final class SlowSpeaker implements OutputLine {
        static final Duration STARTING = Duration.ofSeconds(2);

        volatile boolean sounded;
        private volatile OptionalLong startNanos = OptionalLong.empty();

        @Override
        public boolean write(short[] stereo) throws InterruptedException {
            if (startNanos.isEmpty()) {
                startNanos = OptionalLong.of(System.nanoTime() + STARTING.toNanos());
            }
            if (stereo[0] != 0) {
                sounded = true;
            }
            Thread.sleep(5);
            return true;
        }

        @Override
        public long played() {
            long now = System.nanoTime();
            return Math.max(0, now - startNanos.orElse(now)) * MixedSound.SAMPLES_PER_SECOND / 1_000_000_000;
        }

        @Override
        public void discard() {}

        @Override
        public void close() {}
    }

    @Test
    void aBoardMirrorsTheLivePuppet() throws IOException {
        try (DatagramChannel board =
                        DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
                Driver driver = open(PUPPET + "wiring --size 20x20 --fit fill\n")) {
            board.configureBlocking(false);
            driver.act(() -> ActFeature.live(driver.desk()).source().set(Live.Source.MOUSE));
            Driver.await(() -> ActFeature.live(driver.desk()).moment().get().isPresent());
            driver.act(() -> driver.desk().registry().reveal("board"));
            driver.type("Board address", "ddp://127.0.0.1:" + board.socket().getLocalPort());
            driver.click("Connect");
            ByteBuffer packet = ByteBuffer.allocate(1500);
            Driver.await(() -> {
                try {
                    return board.receive(packet) != null;
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            });
            assertThat(IntStream.range(10, packet.position()).map(at -> packet.get(at) & 255))
                    .as("dark lines on white paper")
                    .contains(255)
                    .anyMatch(level -> level < 200);
        }
    }

    @Test
    void aMissingCameraSaysSoAndLeavesTheTakeOnShow() throws IOException {
        assumeTrue(BodyTracker.isInstalled());
        try (Driver driver = open(PERFORMING)) {
            driver.act(() -> {
                ActFeature.live(driver.desk())
                        .camera()
                        .set(folder.resolve("video9").toString());
                ActFeature.live(driver.desk()).source().set(Live.Source.WEBCAM);
            });
            Driver.await(() -> !ActFeature.live(driver.desk()).isOn());

            assertThat(driver.notice()).contains("cannot be opened");
            assertThat(role(driver).performance()).isPresent();
        }
    }
}
