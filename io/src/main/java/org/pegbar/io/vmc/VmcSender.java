package org.pegbar.io.vmc;

import com.illposed.osc.OSCMessage;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.List;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.rig.Humanoid;
import org.pegbar.body.rig.MappedSkeleton;
import org.pegbar.body.rig.Posture;
import org.pegbar.body.rig.Skeleton;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;
import org.pegbar.timing.Refusal;

/** Sends poses to an avatar program. */
public final class VmcSender implements Closeable {
    /** Keeps a bundle of bones inside one Ethernet frame. */
    private static final int MESSAGES_PER_PACKET = 14;

    private final VmcAddress address;
    private final InetSocketAddress to;
    private final DatagramChannel channel;
    private final Osc osc = new Osc();

    public VmcSender(VmcAddress address) throws IOException {
        if (address.host().isEmpty() || address.port() == 0) {
            throw new Refusal("name the machine and port to send to, as in localhost:" + VmcAddress.USUAL_PORT);
        }
        this.address = address;
        to = address.resolve();
        channel = DatagramChannel.open();
    }

    /** Refuses if what is sent would come straight back in at a receiver. */
    public void refuseToFeed(VmcReceiver receiver) {
        InetSocketAddress at = receiver.address();
        if (at.equals(to)
                || (at.getPort() == to.getPort()
                        && at.getAddress().isAnyLocalAddress()
                        && to.getAddress().isLoopbackAddress())) {
            throw new Refusal(address + " is where Pegbar is listening; send to another port");
        }
    }

    /** Sends a whole pose on the standard humanoid, with whatever is known of its face and hands. */
    public void send(Pose pose, FaceAndHands details) throws IOException {
        List<OSCMessage> others =
                new ArrayList<>(List.of(new Transform("root", Vec.ZERO, Rotation.NONE).message(Transform.ROOT)));
        Posture posture = Humanoid.posture(pose);
        for (Side side : Side.BOTH) {
            details.hand(side)
                    .ifPresent(hand ->
                            SmallBones.fingers(side, hand).forEach(bone -> others.add(bone.message(Transform.BONE))));
        }
        details.face().ifPresent(face -> {
            int head = Humanoid.SKELETON.find(SmallBones.HEAD).orElseThrow();
            posture.turns()[head] = posture.turns()[head].after(SmallBones.head(face));
            SmallBones.eyes(face).forEach(bone -> others.add(bone.message(Transform.BONE)));
            others.addAll(BlendShapes.messages(face));
        });
        send(pose.seconds(), others, Humanoid.SKELETON, posture);
    }

    /** Sends on an avatar that was received, changed as its pose was, with its fingers and face as they came. */
    public void send(Avatar avatar, Acted acted) throws IOException {
        MappedSkeleton rig = avatar.rig();
        send(
                acted.result().seconds(),
                avatar.others(),
                rig.skeleton(),
                rig.adjusted(avatar.posture(), acted.player(), acted.result(), rig.hips()));
    }

    private void send(double seconds, List<OSCMessage> others, Skeleton skeleton, Posture posture) throws IOException {
        List<OSCMessage> messages = new ArrayList<>();
        messages.add(new OSCMessage("/VMC/Ext/OK", List.of(1)));
        messages.add(new OSCMessage("/VMC/Ext/T", List.of((float) seconds)));
        messages.addAll(others);
        for (int bone = 0; bone < skeleton.size(); bone++) {
            String name = skeleton.name(bone);
            if (Avatar.moves(name)) {
                messages.add(
                        new Transform(name, posture.places()[bone], posture.turns()[bone]).message(Transform.BONE));
            }
        }
        for (int first = 0; first < messages.size(); first += MESSAGES_PER_PACKET) {
            channel.send(
                    osc.write(messages.subList(first, Math.min(messages.size(), first + MESSAGES_PER_PACKET))), to);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
