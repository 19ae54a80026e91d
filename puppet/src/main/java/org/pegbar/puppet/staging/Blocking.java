package org.pegbar.puppet.staging;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pegbar.body.pose.Limb;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.Figure;

/** A stance that is being worked on. Places and angles are those of the drawing, before it is mirrored or moved. */
final class Blocking {
    private static final int WAIST = 0;
    private static final int NECK = 1;
    static final int HEAD = 2;

    /**
     * An arm or a leg of the puppet.
     *
     * @param limb the player's, which moves it
     * @param upper its first bone
     * @param last the bone that carries its hand or foot
     * @param outwards 1 if it grows from the right of the spine, and -1 from the left
     */
    record Chain(int index, Limb limb, int upper, int last, double outwards) {
        int lower() {
            return upper + 1;
        }
    }

    private final Armature armature;
    private final List<Chain> chains = new ArrayList<>();
    private Stance stance;
    private Armature.@Nullable Placing placing;

    Blocking(Armature armature, Stance stance) {
        this.armature = armature.seenFrom(stance.viewpoint());
        this.stance = stance;
        Figure figure = this.armature.figure();
        for (int link = 0; link < armature.links().size(); link++) {
            Armature.Link first = armature.links().get(link);
            if (first.limb() != Armature.NONE && first.segment() == 0 && !armature.isLoose(first)) {
                Appendage drawn = figure.limbs().get(first.limb());
                chains.add(new Chain(
                        first.limb(),
                        ScreenPose.limbFor(drawn.kind()),
                        link,
                        link + drawn.joints().size() - 2,
                        Math.copySign(
                                1,
                                drawn.root().towards(drawn.end(), 0.05).x()
                                        - figure.hips().x())));
            }
        }
    }

    Stance stance() {
        return stance;
    }

    Armature armature() {
        return armature;
    }

    List<Chain> arms() {
        return chains.stream().filter(chain -> chain.limb().isArm()).toList();
    }

    List<Chain> legs() {
        return chains.stream().filter(chain -> !chain.limb().isArm()).toList();
    }

    Armature.Placing placing() {
        if (placing == null) {
            placing = armature.place(stance);
        }
        return placing;
    }

    Point from(int link) {
        return placing().bones().get(link).from();
    }

    Point to(int link) {
        return placing().ends().get(link);
    }

    Point along(int link) {
        return to(link).minus(from(link));
    }

    /** From a limb's root to its wrist or ankle. */
    Point span(Chain limb) {
        return to(limb.lower()).minus(from(limb.upper()));
    }

    /** That of a limb's two long bones together. */
    double length(Chain limb) {
        return along(limb.upper()).length() + along(limb.lower()).length();
    }

    /** Takes whatever is fixed to a bone from where it is drawn to where it is now. */
    Affine carry(int link) {
        return armature.bones().get(link).carryStiffly(placing().bones().get(link));
    }

    Point hips() {
        return from(WAIST);
    }

    Point neck() {
        return to(NECK);
    }

    /** From 1 for a bone that points straight down to 0 for one that is level or higher. */
    double hanging(int link) {
        return Math.max(0, along(link).y()) / Math.max(1e-9, along(link).length());
    }

    /** How far the trunk leans clockwise from how it is drawn. */
    double lean() {
        Figure figure = armature.figure();
        return Math.IEEEremainder(
                neck().minus(hips()).degrees()
                        - figure.neck().minus(figure.hips()).degrees(),
                360);
    }

    /** Leans the trunk further, in a curve. Arms and legs go on pointing as they did, and the head goes part of the way. */
    void lean(double degrees) {
        bendTrunk(WAIST, 0.75 * degrees);
        bendTrunk(NECK, 0.5 * degrees);
        turn(HEAD, -0.6 * degrees);
    }

    private void bendTrunk(int link, double degrees) {
        turn(link, degrees);
        for (Chain chain : chains) {
            int parent = armature.links().get(chain.upper()).parent();
            if (parent >= link) {
                turn(chain.upper(), -degrees);
            }
        }
    }

    /** Makes the trunk shorter by a share of its length, as a slouch does. */
    void slouch(double share) {
        resize(WAIST, 1 - share);
        resize(NECK, 1 - share);
    }

    /** Turns a bone and all that hangs on it. Whole turns are kept, since the flesh at its root is wound by them. */
    void turn(int link, double degrees) {
        Stance.Bend old = bend(link);
        set(link, new Stance.Bend(old.degrees() + degrees, old.length(), old.depth()));
    }

    /** Turns a bone a share of the way to a heading. */
    void swing(int link, double degrees, double share) {
        turn(link, share * Math.IEEEremainder(degrees - along(link).degrees(), 360));
    }

    /** Puts the end of one of a limb's bones on a point. The bones after it go on pointing as they did. */
    void aim(Chain chain, int link, Point end) {
        Point wanted = end.minus(from(link));
        double degrees = Math.IEEEremainder(wanted.degrees() - along(link).degrees(), 360);
        resize(link, wanted.length() / Math.max(1e-9, along(link).length()));
        turn(link, degrees);
        if (link < chain.last()) {
            turn(link + 1, -degrees);
        }
    }

    void resize(int link, double factor) {
        Stance.Bend old = bend(link);
        set(link, new Stance.Bend(old.degrees(), old.length() * factor, old.depth()));
    }

    void setDepth(int link, double depth) {
        Stance.Bend old = bend(link);
        set(link, new Stance.Bend(old.degrees(), old.length(), depth));
    }

    void stretch(double factor) {
        stance = stance.scaled(1, factor);
        placing = null;
    }

    Stance.Bend bend(int link) {
        return stance.bend(armature.links().get(link).name());
    }

    private void set(int link, Stance.Bend bend) {
        if (!bend.equals(bend(link))) {
            stance = stance.with(armature.links().get(link).name(), bend);
            placing = null;
        }
    }
}
