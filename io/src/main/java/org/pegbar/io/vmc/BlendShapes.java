package org.pegbar.io.vmc;

import com.illposed.osc.OSCMessage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;

/**
 * A face as VMC's blend shapes. The protocol has senders use VRM 0's names, so those are sent. VRM 1's are understood too,
 * and so are ARKit's, which trackers on phones send.
 */
final class BlendShapes {
    static final String VALUE = "/VMC/Ext/Blend/Val";
    static final String APPLY = "/VMC/Ext/Blend/Apply";

    private static final int MOST_NAMES = 1000;

    private final Map<String, Double> pending = new HashMap<>();
    private final Map<String, Double> applied = new HashMap<>();

    /** Takes in a message if it is about blend shapes. Values count once they are applied, and last until others are. */
    void hear(OSCMessage message) {
        List<Object> arguments = message.getArguments();
        if (message.getAddress().equals(APPLY)) {
            applied.putAll(pending);
        } else if (message.getAddress().equals(VALUE)
                && arguments.size() >= 2
                && pending.size() < MOST_NAMES
                && arguments.get(0) instanceof String name
                && arguments.get(1) instanceof Number value
                && !Double.isNaN(value.doubleValue())) {
            pending.put(name.toLowerCase(Locale.ROOT), Math.clamp(value.doubleValue(), 0, 1));
        }
    }

    /** The face, once any shape has been applied. Its head is straight. */
    Optional<Face> face() {
        return applied.isEmpty() ? Optional.empty() : Optional.of(Face.of(this::amount));
    }

    private double amount(FaceMove move) {
        return switch (move) {
            case TURN, NOD, TILT -> 0;
            case MOUTH_OPEN ->
                Math.max(
                        most("jawopen"),
                        most("a", "aa")
                                + 0.7 * most("o", "oh")
                                + 0.45 * most("e", "ee")
                                + 0.2 * most("i", "ih", "u", "ou"));
            case SMILE ->
                most("joy", "happy", "fun", "relaxed", "mouthsmileleft", "mouthsmileright")
                        - most("sorrow", "sad", "mouthfrownleft", "mouthfrownright");
            case PUCKER -> Math.max(most("u", "ou", "mouthpucker"), 0.7 * most("o", "oh", "mouthfunnel"));
            case LEFT_BROW -> most("surprised", "browinnerup", "browouterupleft") - most("angry", "browdownleft");
            case RIGHT_BROW -> most("surprised", "browinnerup", "browouterupright") - most("angry", "browdownright");
            case LEFT_LID -> most("blink", "blink_l", "blinkleft", "eyeblinkleft") - most("eyewideleft");
            case RIGHT_LID -> most("blink", "blink_r", "blinkright", "eyeblinkright") - most("eyewideright");
            case GAZE_ACROSS -> most("lookleft", "eyelookoutleft") - most("lookright", "eyelookinleft");
            case GAZE_UP -> most("lookup", "eyelookupleft") - most("lookdown", "eyelookdownleft");
        };
    }

    private double most(String... names) {
        return Arrays.stream(names)
                .mapToDouble(name -> applied.getOrDefault(name, 0.0))
                .max()
                .orElse(0);
    }

    /** Every shape's value, and then the message that applies them. "Joy" shuts most avatars' eyes, so a smile is "Fun". */
    static List<OSCMessage> messages(Face face) {
        double open = face.get(FaceMove.MOUTH_OPEN);
        double pucker = face.get(FaceMove.PUCKER);
        return List.of(
                value("A", open * (1 - pucker)),
                value("O", open * pucker),
                value("U", pucker * (1 - open)),
                value("Fun", face.get(FaceMove.SMILE)),
                value("Sorrow", -face.get(FaceMove.SMILE)),
                value("Surprised", face.brows()),
                value("Angry", -face.brows()),
                value("Blink_L", face.get(FaceMove.LEFT_LID)),
                value("Blink_R", face.get(FaceMove.RIGHT_LID)),
                value("LookLeft", face.get(FaceMove.GAZE_ACROSS)),
                value("LookRight", -face.get(FaceMove.GAZE_ACROSS)),
                value("LookUp", face.get(FaceMove.GAZE_UP)),
                value("LookDown", -face.get(FaceMove.GAZE_UP)),
                new OSCMessage(APPLY));
    }

    private static OSCMessage value(String name, double amount) {
        return new OSCMessage(VALUE, List.of(name, (float) Math.max(0, amount)));
    }
}
