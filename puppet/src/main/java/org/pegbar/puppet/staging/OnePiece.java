package org.pegbar.puppet.staging;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pegbar.body.space.Ramp;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.FlattenedCel;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.mesh.Silhouette;

/** How stout each limb is that is drawn in one piece with the body. Stout flesh bunches when it is shortened. */
final class OnePiece {
    private static final int CELLS = 160;
    private static final double FREE_INWARDS_DEGREES = 25;
    private static final double FREE_OUTWARDS_DEGREES = 90;
    private static final double FURTHER_DEGREES = 35;
    private static final long BYTES_A_LIMB = 100;
    private static final Memo<Puppet, Map<Integer, Double>> RECENT =
            new Memo<>(limbs -> BYTES_A_LIMB * (1 + limbs.size()));

    /** By limb, from 0 to 1; none for a cut-out. */
    private final Map<Integer, Double> stoutness;

    OnePiece(Puppet puppet) {
        stoutness = RECENT.get(puppet, () -> measure(puppet));
    }

    private static Map<Integer, Double> measure(Puppet puppet) {
        Map<Integer, Double> stoutness = new HashMap<>();
        List<Integer> joined = IntStream.range(0, puppet.figure().limbs().size())
                .filter(limb -> !puppet.isCutOut(limb))
                .boxed()
                .toList();
        if (joined.isEmpty()) {
            return stoutness;
        }
        FlattenedCel flat = FlattenedCel.of(
                puppet.parts().stream()
                        .filter(part -> part.bendsWith(Armature.WAIST))
                        .map(part -> part.cel(Stance.REST))
                        .toList(),
                Swatches.NONE);
        Silhouette shape = Silhouette.of(flat.raster(), CELLS, 128).filled();
        float[] thickness = shape.thickness();
        for (int index : joined) {
            Appendage limb = puppet.figure().limbs().get(index);
            Point hinge = flat.toLayer().inverse().apply(limb.joints().get(1));
            double radius = (double) thickness[shape.cellAt(hinge)]
                    * shape.cellPx()
                    * flat.toLayer().magnification();
            stoutness.put(index, Ramp.of(radius / Math.max(1, limb.length()), 0.07, 0.2));
        }
        return stoutness;
    }

    double stoutness(Blocking.Chain limb) {
        return stoutness.getOrDefault(limb.index(), 0.0);
    }

    /** A stout arm is not foreshortened, and reaches across the body or over the head more from its elbow than from its shoulder, which lies far out. */
    void ease(Blocking body, Cue cue) {
        for (Blocking.Chain arm : body.arms()) {
            double shoulder = body.bend(arm.upper()).degrees();
            double beyond = Math.max(
                    0,
                    Math.abs(shoulder)
                            - (arm.outwards() * shoulder > 0 ? FREE_INWARDS_DEGREES : FREE_OUTWARDS_DEGREES));
            double excess = Math.signum(shoulder) * stoutness(arm) * (beyond - Ramp.limit(beyond, FURTHER_DEGREES));
            body.turn(arm.upper(), -excess);
            body.turn(arm.lower(), excess / 2);
            for (int link = arm.upper(); link <= arm.lower(); link++) {
                body.resize(
                        link,
                        1 + stoutness(arm) * Math.max(0, 1 / body.bend(link).length() - 1));
                // Behind a wide trunk it would seem to be missing.
                if (stoutness(arm) > 0.75 && cue.acted().away() < 0.5) {
                    body.setDepth(
                            link,
                            Math.max(
                                    0.01 * (1 + link - arm.upper()),
                                    body.bend(link).depth()));
                }
            }
        }
    }
}
