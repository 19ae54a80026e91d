package org.pegbar.io.bvh;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.pegbar.body.rig.Posture;
import org.pegbar.body.rig.Skeleton;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

/**
 * The first half of a BVH file.
 *
 * @param text as it is written, up to the word MOTION
 * @param channels those of each bone
 * @param columns how many values a row has
 */
record Hierarchy(String text, Skeleton skeleton, List<BoneChannels> channels, int columns) {
    private static final List<String> MOVING =
            List.of("Xposition", "Yposition", "Zposition", "Zrotation", "Xrotation", "Yrotation");

    /** The hierarchy of a skeleton that is listed depth first and whose root alone moves, with lengths multiplied. */
    static Hierarchy of(Skeleton skeleton, double scale) {
        StringBuilder text = new StringBuilder("HIERARCHY\n");
        List<BoneChannels> channels = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>();
        int columns = 0;
        for (int bone = 0; bone < skeleton.size(); bone++) {
            close(open, skeleton.parent(bone), text);
            boolean tip = bone + 1 == skeleton.size() || skeleton.parent(bone + 1) != bone;
            List<String> names = MOVING.subList(bone == 0 ? 0 : tip ? 6 : 3, 6);
            Vec offset = skeleton.bones().get(bone).offset().times(scale);
            String indent = "\t".repeat(open.size());
            text.append(indent + (tip ? "End Site" : (bone == 0 ? "ROOT " : "JOINT ") + skeleton.name(bone)) + "\n"
                    + indent + "{\n");
            text.append(indent
                    + String.format(Locale.ROOT, "\tOFFSET %.4f %.4f %.4f\n", offset.x(), offset.y(), offset.z()));
            text.append(tip ? "" : indent + "\tCHANNELS " + names.size() + " " + String.join(" ", names) + "\n");
            channels.add(BoneChannels.of(names, columns));
            columns += names.size();
            open.push(bone);
        }
        close(open, -1, text);
        return new Hierarchy(text.toString(), skeleton, channels, columns);
    }

    private static void close(Deque<Integer> open, int parent, StringBuilder text) {
        while (!open.isEmpty() && open.element() != parent) {
            open.pop();
            text.append("\t".repeat(open.size())).append("}\n");
        }
    }

    Posture posture(double[] row) {
        Vec[] places = new Vec[skeleton.size()];
        Rotation[] turns = new Rotation[skeleton.size()];
        for (int bone = 0; bone < places.length; bone++) {
            places[bone] =
                    channels.get(bone).place(row, skeleton.bones().get(bone).offset());
            turns[bone] = channels.get(bone).turn(row);
        }
        return new Posture(places, turns);
    }

    /** The nearest bone at or above this one that a row can move; -1 if there is none. */
    int carrier(int bone) {
        int carrier = bone;
        while (carrier >= 0 && !channels.get(carrier).moves()) {
            carrier = skeleton.parent(carrier);
        }
        return carrier;
    }
}
