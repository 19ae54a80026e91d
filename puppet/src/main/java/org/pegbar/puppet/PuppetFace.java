package org.pegbar.puppet;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.pose.Side;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.puppet.feature.FaceLayout;
import org.pegbar.puppet.feature.FacePart;
import org.pegbar.puppet.feature.FaceWarp;

/** The parts of one view of a puppet that a player's face moves: those on its head, and any that are named as features. */
public final class PuppetFace {
    /** The head's bone and the neck's take these shares of the head's tilt; the body's own pose has the rest. */
    private static final double HEAD_TILT = 0.7;

    private static final double NECK_TILT = 0.12;

    /** The share of its length that the head's bone loses for each degree of a nod. */
    private static final double NOD_DIP = 0.003;

    private final Map<FacePart, Box> features = new EnumMap<>(FacePart.class);
    private final Optional<FaceLayout> layout;

    public PuppetFace(List<PuppetPart> parts) {
        parts.forEach(
                part -> FacePart.of(part.name()).ifPresent(kind -> features.merge(kind, part.bounds(), Box::union)));
        layout = FaceLayout.of(Puppet.head(parts), features);
    }

    public boolean has(FacePart kind) {
        return features.containsKey(kind);
    }

    /** Whether it has eyes or a mouth. */
    public boolean hasFeatures() {
        return has(FacePart.EYES) || has(FacePart.MOUTH);
    }

    /** The side of the face that a part lies on, unless it spans the middle. */
    public Optional<Side> sideOf(PuppetPart part) {
        Box box = part.bounds();
        return layout.map(face -> face.eyes().centre().x())
                .flatMap(middle -> box.left() >= middle
                        ? Optional.of(Side.LEFT)
                        : box.right() <= middle ? Optional.of(Side.RIGHT) : Optional.empty());
    }

    /** A stance with its head tilted and dipped as its face has it. */
    public static Stance carrying(Stance stance, Puppet puppet) {
        Face face = stance.drawnFace().orElse(Face.NEUTRAL);
        if (face.equals(Face.NEUTRAL)
                || !(puppet.byHand().person() || puppet.byHand().isDrawn(Armature.HEAD))) {
            return stance;
        }
        double tilt = face.get(FaceMove.TILT);
        return stance.plus(Stance.REST
                .with(Armature.HEAD, new Stance.Bend(HEAD_TILT * tilt, 1 - NOD_DIP * face.get(FaceMove.NOD), 0))
                .turned(Armature.NECK, puppet.byHand().person() ? NECK_TILT * tilt : 0));
    }

    /** How a stance's face bends a part, if it does. A view that is drawn turned has done its turning. */
    Optional<UnaryOperator<Point>> warp(PuppetPart part, Stance stance) {
        Optional<FacePart> kind = FacePart.of(part.name());
        return stance.drawnFace()
                .filter(face -> !face.equals(Face.NEUTRAL) && (kind.isPresent() || part.isOnHead()))
                .map(face -> stance.viewpoint() == Viewpoint.FRONT ? face : face.with(FaceMove.TURN, 0))
                .flatMap(face -> layout.map(found -> new FaceWarp(found, face)))
                .map(warp -> warp.of(
                        kind, part.bounds(), part.cel(stance).equals(part.cel(Stance.REST)), has(FacePart.PUPILS)));
    }
}
