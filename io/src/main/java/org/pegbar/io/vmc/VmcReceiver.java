package org.pegbar.io.vmc;

import com.illposed.osc.OSCMessage;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.rig.MappedSkeleton;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;
import org.pegbar.io.pose.PoseStream;

/**
 * Listens for a tracker's VMC. The protocol marks no frames, so one ends when all the bones of the last have come, or
 * when a bone comes twice; from a sender of a face alone, it ends when blend shapes are applied. While the sender is
 * silent, an empty pose comes five times a second, so that the caller can stop. Closing it, from any thread, ends the
 * stream.
 */
public final class VmcReceiver implements PoseStream {
    private static final int SILENCE_MILLISECONDS = 200;
    private static final int MOST_OTHERS = 2000;
    private static final int MOST_ARGUMENTS = 32;
    private static final int LONGEST_TEXT = 256;
    private static final Pattern PASSED_ON =
            Pattern.compile("/VMC/Ext/(Bone/Pos|Root/Pos|Blend/.*|Cam|Light|Hmd/.*|Con/.*|Tra/.*)");

    private final DatagramSocket socket;
    private final LongSupplier nanoseconds;
    private final Osc osc = new Osc();
    private final byte[] packet = new byte[Osc.LARGEST_PACKET];
    private final Deque<OSCMessage> unread = new ArrayDeque<>();
    private final Map<String, Transform> bones = new HashMap<>();
    private final Set<String> fresh = new HashSet<>();
    private final List<OSCMessage> others = new ArrayList<>();
    private final BlendShapes shapes = new BlendShapes();
    private final Map<String, Transform> smallBones = new HashMap<>();
    private boolean applied;
    private boolean silent = true;
    private Transform root = new Transform("root", Vec.ZERO, Rotation.NONE);
    private @Nullable Avatar avatar;
    private int bonesInRig;
    private boolean present;
    private double senderSeconds = Double.NaN;
    private double lastSenderSeconds = Double.NaN;
    private long lastNanoseconds;
    private double seconds;

    public VmcReceiver(VmcAddress address, LongSupplier nanoseconds) throws IOException {
        try {
            socket = new DatagramSocket(address.resolve());
            socket.setSoTimeout(SILENCE_MILLISECONDS);
        } catch (SocketException refused) {
            throw new IOException(
                    "cannot listen at " + address + ": " + refused.getMessage()
                            + "; choose another port, here and in the tracker",
                    refused);
        }
        this.nanoseconds = nanoseconds;
        lastNanoseconds = nanoseconds.getAsLong();
    }

    /** Where it is listening, which tells the port when 0 was asked for. */
    public InetSocketAddress address() {
        return new InetSocketAddress(socket.getLocalAddress(), socket.getLocalPort());
    }

    @Override
    public Capture capture() {
        return Capture.CLEAN;
    }

    @Override
    public double rate() {
        return 60;
    }

    @Override
    public Optional<Pose> next() throws IOException {
        long since = nanoseconds.getAsLong();
        while (!gatherFrame()) {
            try {
                DatagramPacket received = new DatagramPacket(packet, packet.length);
                socket.receive(received);
                unread.addAll(osc.read(ByteBuffer.wrap(packet, 0, received.getLength())));
            } catch (SocketTimeoutException _) {
                return Optional.of(fresh.isEmpty() ? silence() : frame());
            } catch (SocketException failure) {
                if (socket.isClosed()) {
                    return Optional.empty();
                }
                throw failure;
            }
            if (fresh.isEmpty()
                    && TimeUnit.NANOSECONDS.toMillis(nanoseconds.getAsLong() - since) > 2 * SILENCE_MILLISECONDS) {
                return Optional.of(silence());
            }
        }
        return Optional.of(bones.isEmpty() ? faceAlone() : frame());
    }

    @Override
    public FaceAndHands faceAndHands() {
        Map<String, Transform> all = new HashMap<>(bones);
        all.putAll(smallBones);
        return silent
                ? FaceAndHands.UNSEEN
                : new FaceAndHands(
                        shapes.face().map(face -> SmallBones.aimed(face, all)),
                        SmallBones.hand(Side.LEFT, all),
                        SmallBones.hand(Side.RIGHT, all));
    }

    /** The avatar that the last pose came from; nothing if that pose was empty. */
    public Optional<Avatar> avatar() {
        return present ? Optional.ofNullable(avatar) : Optional.empty();
    }

    private boolean gatherFrame() {
        for (; !unread.isEmpty(); unread.remove()) {
            OSCMessage message = unread.element();
            String address = message.getAddress();
            Optional<Transform> transform = Transform.of(message);
            if (address.equals(Transform.BONE)
                    && transform.isPresent()
                    && Avatar.moves(transform.get().name())) {
                if (!fresh.add(transform.get().name())) {
                    return true;
                }
                bones.put(transform.get().name(), transform.get());
            } else if (address.equals("/VMC/Ext/T")
                    && !message.getArguments().isEmpty()
                    && message.getArguments().getFirst() instanceof Number time) {
                senderSeconds = time.doubleValue();
            } else if (PASSED_ON.matcher(address).matches() && others.size() < MOST_OTHERS && isModest(message)) {
                root = address.equals(Transform.ROOT) ? transform.orElse(root) : root;
                others.add(message);
                shapes.hear(message);
                applied |= address.equals(BlendShapes.APPLY);
                transform
                        .filter(bone -> address.equals(Transform.BONE) && SmallBones.includes(bone.name()))
                        .ifPresent(bone -> smallBones.put(bone.name(), bone));
            }
        }
        return bones.isEmpty() ? applied : avatar != null && fresh.size() == bones.size();
    }

    /** Whether a message is of the size and types that VMC uses, and so fits in a bundle with others. */
    private static boolean isModest(OSCMessage message) {
        return message.getAddress().length() <= LONGEST_TEXT
                && message.getArguments().size() <= MOST_ARGUMENTS
                && message.getArguments().stream()
                                .mapToInt(argument -> argument instanceof String text
                                        ? text.length()
                                        : argument instanceof Number ? 0 : LONGEST_TEXT + 1)
                                .sum()
                        <= LONGEST_TEXT;
    }

    private Pose frame() {
        MappedSkeleton rig = avatar != null && bonesInRig == bones.size() ? avatar.rig() : Avatar.rig(bones);
        bonesInRig = bones.size();
        avatar = new Avatar(rig, Avatar.posture(rig.skeleton(), root, bones), List.copyOf(others));
        others.clear();
        fresh.clear();
        present = true;
        silent = false;
        return rig.pose(avatar.posture(), tick());
    }

    private Pose faceAlone() {
        others.clear();
        applied = false;
        silent = false;
        return Pose.empty(tick());
    }

    private Pose silence() {
        silent = true;
        present = false;
        return Pose.empty(tick());
    }

    /** Time goes by the sender's clock while it has one that runs, since packets come in bunches. */
    private double tick() {
        long now = nanoseconds.getAsLong();
        double step = senderSeconds - lastSenderSeconds;
        seconds += step > 0 && step < SILENCE_MILLISECONDS / 1e3 ? step : (now - lastNanoseconds) / 1e9;
        lastSenderSeconds = senderSeconds;
        lastNanoseconds = now;
        return seconds;
    }

    @Override
    public void close() {
        socket.close();
    }
}
