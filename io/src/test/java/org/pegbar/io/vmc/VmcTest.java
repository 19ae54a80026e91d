package org.pegbar.io.vmc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.illposed.osc.OSCMessage;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Prop;
import org.pegbar.body.augment.Augmenter;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.pose.Fingers;
import org.pegbar.body.pose.HandShape;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.rig.Humanoid;
import org.pegbar.body.rig.MappedSkeleton;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Progress;
import org.pegbar.io.motion.Augmenting;

class VmcTest {
    private static final VmcAddress ANY_PORT = new VmcAddress("", 0);

    private static VmcAddress at(int port) {
        return new VmcAddress(InetAddress.getLoopbackAddress().getHostAddress(), port);
    }

    private static void send(VmcReceiver receiver, ByteBuffer packet) throws IOException {
        try (DatagramSocket socket = new DatagramSocket()) {
            byte[] bytes = new byte[packet.remaining()];
            packet.get(bytes);
            socket.send(new DatagramPacket(bytes, bytes.length, receiver.address()));
        }
    }

    /** A message written out byte by byte, as the OSC specification has it. */
    private static ByteBuffer bone(String name, float... numbers) {
        return message("/VMC/Ext/Bone/Pos", name, numbers);
    }

    private static void blend(VmcReceiver receiver, String name, float value) throws IOException {
        send(receiver, message("/VMC/Ext/Blend/Val", name, value));
    }

    private static void apply(VmcReceiver receiver) throws IOException {
        send(receiver, ByteBuffer.wrap("/VMC/Ext/Blend/Apply\0\0\0\0,\0\0\0".getBytes(StandardCharsets.UTF_8)));
    }

    private static ByteBuffer message(String address, String name, float... numbers) {
        ByteBuffer packet = ByteBuffer.allocate(200);
        for (String text : List.of(address, ",s" + "f".repeat(numbers.length), name)) {
            packet.put(text.getBytes(StandardCharsets.UTF_8)).put(new byte[4 - packet.position() % 4]);
        }
        for (float number : numbers) {
            packet.putFloat(number);
        }
        return packet.flip();
    }

    @Test
    void itListensOnLoopbackUnlessAHostIsNamedAndSendsOnlyToANamedOne() throws IOException {
        try (VmcReceiver receiver = new VmcReceiver(VmcAddress.parse("0"), System::nanoTime)) {
            assertThat(receiver.address().getAddress().isLoopbackAddress()).isTrue();
        }
        assertThatThrownBy(() -> new VmcSender(ANY_PORT)).hasMessageContaining("name the machine");
        assertThat(VmcAddress.parse("VMC://studio-pc/")).isEqualTo(new VmcAddress("studio-pc", 39539));
        assertThat(VmcAddress.parse(VmcAddress.parse("[::1]:4000").toString()).port())
                .isEqualTo(4000);
    }

    @Test
    void unitysLeftHandedTurnsRaiseTheRightArmAndJunkIsDropped() throws IOException {
        try (VmcReceiver receiver = new VmcReceiver(ANY_PORT, System::nanoTime)) {
            float half = (float) Math.sqrt(0.5);
            send(receiver, ByteBuffer.wrap("#bundle\0 not really one".getBytes(StandardCharsets.UTF_8)));
            send(receiver, bone("LeftUpperArm", 0, 0, 0));
            send(receiver, bone("Spine", Float.NaN, 0, 0, 0, 0, 0, 1));
            // In Unity the right arm lies along +x, and a quarter turn about +z takes +x to +y.
            send(receiver, bone("RightUpperArm", 0.18f, 0.3f, 0, 0, 0, half, half, 99));
            send(receiver, bone("RightUpperArm", 0.18f, 0.3f, 0, 0, 0, half, half));
            Pose pose = receiver.next().orElseThrow();

            assertThat(pose.place(Joint.RIGHT_SHOULDER).x()).isCloseTo(-0.18, within(1e-6));
            assertThat(pose.bone(Joint.RIGHT_ELBOW).angle(Vec.UP)).isLessThan(1e-3);
            assertThat(pose.bone(Joint.LEFT_ELBOW).angle(Vec.X)).isLessThan(1e-3);
        }
    }

    @Test
    void aRelayActsTheBodyAndPassesOnTheFace() throws Exception {
        Pose pose = MappedSkeleton.onStage(Humanoid.SKELETON).pose(Humanoid.posture(Pose.standing()), 0);
        OSCMessage smile = new OSCMessage("/VMC/Ext/Blend/Val", List.of("笑い", 0.5f));
        try (ExecutorService relay = Executors.newSingleThreadExecutor();
                VmcReceiver in = new VmcReceiver(ANY_PORT, System::nanoTime);
                VmcReceiver avatar = new VmcReceiver(ANY_PORT, System::nanoTime);
                VmcSender tracker = new VmcSender(at(in.address().getPort()))) {
            Acting acting = Acting.DEFAULT.withStrength(3).with(new Prop(Side.RIGHT, 20));
            Augmenting augmenting = new Augmenting(in, acting, Double.POSITIVE_INFINITY, Progress.UNWATCHED);
            assertThatThrownBy(() -> augmenting.toVmc(at(in.address().getPort())))
                    .hasMessageContaining("where Pegbar is listening");
            send(in, new Osc().write(List.of(smile)));
            tracker.send(pose, FaceAndHands.UNSEEN);
            tracker.send(pose.at(0.02), FaceAndHands.UNSEEN);
            Future<Long> running =
                    relay.submit(() -> augmenting.toVmc(at(avatar.address().getPort())));
            Pose shown = avatar.next().orElseThrow();
            while (!shown.present() && !running.isDone()) {
                shown = avatar.next().orElseThrow();
            }

            assertThat(shown.places())
                    .containsExactly(
                            new Augmenter(Capture.CLEAN, acting)
                                    .next(pose)
                                    .result()
                                    .places(),
                            within(1e-3));
            assertThat(avatar.avatar().orElseThrow().others())
                    .extracting(OSCMessage::getArguments)
                    .contains(smile.getArguments());
        }
    }

    @Test
    void silenceGivesEmptyPosesAndClosingEndsTheStream() throws IOException {
        VmcReceiver receiver = new VmcReceiver(ANY_PORT, System::nanoTime);
        try (receiver) {
            assertThat(receiver.next().orElseThrow().present()).isFalse();
            assertThatThrownBy(() -> new VmcReceiver(at(receiver.address().getPort()), System::nanoTime))
                    .hasMessageContaining("cannot listen at");
        }
        assertThat(receiver.next()).isEmpty();
    }

    @Test
    void blendShapesOfEitherVrmOrOfArkitCountOnceAppliedAndNeedNoBones() throws IOException {
        try (VmcReceiver receiver = new VmcReceiver(ANY_PORT, System::nanoTime)) {
            blend(receiver, "Blink_L", 1);
            blend(receiver, "aa", 0.5f);
            blend(receiver, "BrowDownRight", 0.25f);
            blend(receiver, "Joy", Float.NaN);
            apply(receiver);
            blend(receiver, "Blink_R", 1);
            assertThat(receiver.next().orElseThrow().present()).isFalse();
            assertThat(receiver.faceAndHands().face())
                    .contains(new Face(
                            Map.of(FaceMove.LEFT_LID, 1.0, FaceMove.MOUTH_OPEN, 0.5, FaceMove.RIGHT_BROW, -0.25)));
            receiver.next();
            assertThat(receiver.faceAndHands()).as("once the sender is silent").isEqualTo(FaceAndHands.UNSEEN);
        }
    }

    @Test
    void unitysTurnOfTheHeadAboutYIsToTheAvatarsRightAndSoToTheViewersLeft() throws IOException {
        try (VmcReceiver receiver = new VmcReceiver(ANY_PORT, System::nanoTime)) {
            double half = Math.toRadians(15);
            send(receiver, bone("Head", 0, 0.1f, 0, 0, (float) Math.sin(half), 0, (float) Math.cos(half)));
            blend(receiver, "A", 0);
            apply(receiver);
            receiver.next();
            assertThat(receiver.faceAndHands().face().orElseThrow().get(FaceMove.TURN))
                    .isCloseTo(-30, within(0.01));
        }
    }

    @Test
    void aFaceAndHandsThatAreSentComeBack() throws IOException {
        Face face = new Face(Map.of(
                FaceMove.TURN,
                20.0,
                FaceMove.NOD,
                -10.0,
                FaceMove.MOUTH_OPEN,
                0.5,
                FaceMove.SMILE,
                -0.4,
                FaceMove.RIGHT_LID,
                1.0,
                FaceMove.LEFT_BROW,
                0.6,
                FaceMove.RIGHT_BROW,
                0.6,
                FaceMove.GAZE_ACROSS,
                -0.5));
        try (VmcReceiver receiver = new VmcReceiver(ANY_PORT, System::nanoTime);
                VmcSender sender = new VmcSender(at(receiver.address().getPort()))) {
            sender.send(
                    Pose.standing(),
                    new FaceAndHands(Optional.of(face), Optional.of(HandShape.PEACE.fingers()), Optional.empty()));
            while (!receiver.next().orElseThrow().present()) {
                assertThat(receiver.faceAndHands().face()).isPresent();
            }
            FaceAndHands heard = receiver.faceAndHands();
            FaceMove.ALL.forEach(move -> assertThat(heard.face().orElseThrow().get(move))
                    .as("%s", move)
                    .isCloseTo(face.get(move), within(move.isOfHead() ? 5 : 0.02)));
            assertThat(heard.left().map(Fingers::shape)).contains(HandShape.PEACE);
            assertThat(heard.right()).isEmpty();
        }
    }
}
