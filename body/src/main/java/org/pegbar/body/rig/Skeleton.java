package org.pegbar.body.rig;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

/** A tree of bones, each listed after its parent. */
public record Skeleton(List<Bone> bones) {
    /**
     * A bone, known by the joint where it starts.
     *
     * @param parent its index, or -1 for a root
     * @param offset from the parent, along the parent's axes, at rest
     */
    public record Bone(String name, int parent, Vec offset) {}

    public Skeleton {
        bones = List.copyOf(bones);
        for (int index = 0; index < bones.size(); index++) {
            if (bones.get(index).parent() >= index || bones.get(index).parent() < -1) {
                throw new IllegalArgumentException(
                        "the bone '" + bones.get(index).name() + "' must come after its parent");
            }
        }
    }

    public int size() {
        return bones.size();
    }

    public int parent(int bone) {
        return bones.get(bone).parent();
    }

    public String name(int bone) {
        return bones.get(bone).name();
    }

    /** The index of the bone with this name, in any letter case. */
    public OptionalInt find(String name) {
        return IntStream.range(0, size())
                .filter(bone -> name(bone).equalsIgnoreCase(name))
                .findFirst();
    }

    /** Every bone at its offset, unturned. */
    public Posture rest() {
        Rotation[] turns = new Rotation[size()];
        Arrays.fill(turns, Rotation.NONE);
        return new Posture(bones.stream().map(Bone::offset).toArray(Vec[]::new), turns);
    }

    /** From each bone's place and turn beside its parent to its place and turn in the world. */
    public Posture inWorld(Posture local) {
        Vec[] places = local.places().clone();
        Rotation[] turns = local.turns().clone();
        for (int bone = 0; bone < size(); bone++) {
            int parent = parent(bone);
            if (parent >= 0) {
                places[bone] = places[parent].plus(turns[parent].apply(places[bone]));
                turns[bone] = turns[parent].after(turns[bone]);
            }
        }
        return new Posture(places, turns);
    }
}
