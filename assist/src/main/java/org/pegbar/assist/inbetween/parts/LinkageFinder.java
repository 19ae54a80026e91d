package org.pegbar.assist.inbetween.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.paths.Linkage;
import org.pegbar.assist.inbetween.paths.SwingingPart;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Point;

/**
 * Finds the puppet that two posed drawings share. Parts that touch may only overlap, so a contact pins them together as
 * firmly as it looks like a joint and the move leaves it whole.
 */
final class LinkageFinder {
    /** As shares of the extent: the gap at which a pin has lost most of its stiffness, and the move of a still part. */
    private static final double PARTING = 0.02;

    private static final double STILL = 0.004;

    /** Parts whose poses undo each other to within this share of the extent make one move. */
    private static final double ONE_MOVE = 0.06;

    /** The stiffness of a contact that does not look like a joint, where a sure joint has 1. */
    private static final double TOUCH = 0.2;

    /** How firmly a part keeps to its own arc, and a still one to its place, for each extent of its lines. */
    private static final double PULL = 0.1;

    private static final double PULL_WHEN_STILL = 10;

    /** Holds a pin to its contact where two parts turn too much alike to show where it is. */
    private static final double DAMPING = 0.5;

    /** A part of either drawing. */
    private record Piece(PartPose pose, boolean ofFirst) {
        /** The way of a place on it, from the first drawing to the last. */
        Hint way(Point own) {
            return forwards(new Hint(own, pose.apply(own)));
        }

        Hint forwards(Hint way) {
            return ofFirst ? way : way.reversed();
        }
    }

    private final List<Piece> pieces = new ArrayList<>();
    private final List<Linkage.Pin> pins = new ArrayList<>();
    private final int[] groups;
    private final double extentPx;

    private LinkageFinder(MutualPoses poses) {
        extentPx = poses.there().choices().extentPx();
        List<Integer> names =
                Arrays.stream(poses.groups(ONE_MOVE * extentPx)).boxed().toList();
        groups = names.stream()
                .mapToInt(names.stream().distinct().toList()::indexOf)
                .toArray();

        gather(poses.there(), true);
        gather(poses.back(), false);
    }

    /** The linkage of the first drawing, and of the last. */
    static List<Linkage> of(MutualPoses poses) {
        return new LinkageFinder(poses).both(poses.there().parted().size());
    }

    private List<Linkage> both(int firstParts) {
        List<SwingingPart> parts =
                Arrays.stream(groups).distinct().mapToObj(this::swinging).toList();
        Linkage linkage = new Linkage(parts, pins, Arrays.copyOf(groups, firstParts));
        return List.of(linkage, linkage.reversed(Arrays.copyOfRange(groups, firstParts, groups.length)));
    }

    private void gather(PosedParts posed, boolean ofFirst) {
        int offset = pieces.size();
        for (int part = 0; part < posed.parted().size(); part++) {
            pieces.add(new Piece(posed.pose(part), ofFirst));
        }
        posed.parted().contacts().forEach(contact -> pin(contact, offset + contact.front(), offset + contact.back()));
    }

    private void pin(PartContact contact, int one, int other) {
        if (groups[one] == groups[other]) {
            return;
        }
        PartPose front = pieces.get(one).pose();
        PartPose back = pieces.get(other).pose();
        Point near = contact.joint().isLikely()
                ? contact.joint().centre()
                : Collections.min(
                        contact.allHinges(),
                        Comparator.comparingDouble(
                                hinge -> front.gapAt(hinge, back).length()));
        Point place = stillest(near, front, back);
        double parting = front.gapAt(near, back).length() / (PARTING * extentPx);
        pins.add(new Linkage.Pin(
                groups[one],
                groups[other],
                pieces.get(one).forwards(new Hint(place, front.apply(place).towards(back.apply(place), 0.5))),
                (TOUCH + contact.joint().likelihood()) / Math.pow(1 + parting * parting, 2)));
    }

    /** The place near another that two poses part least, by damped least squares. */
    private static Point stillest(Point near, PartPose one, PartPose other) {
        Point apart = new Point(one.cos() - other.cos(), one.sin() - other.sin());
        Point gap = one.gapAt(near, other);
        return near.minus(new Point(apart.dot(gap), apart.cross(gap)).times(1 / (apart.dot(apart) + DAMPING)));
    }

    /** Pieces that answer each other move as the one of them that shows most. */
    private SwingingPart swinging(int group) {
        Piece piece = IntStream.range(0, groups.length)
                .filter(number -> groups[number] == group)
                .mapToObj(pieces::get)
                .max(Comparator.comparingDouble(one -> one.pose().part().inkPx()))
                .orElseThrow();
        OutlinedPart part = piece.pose().part();
        Point arm = part.axis().times(part.armPx());
        double moving = piece.pose().place().distanceTo(part.centre()) / (STILL * extentPx);
        return new SwingingPart(
                piece.way(part.centre().minus(arm)),
                piece.way(part.centre().plus(arm)),
                piece.ofFirst() ? piece.pose().turn() : -piece.pose().turn(),
                part.inkPx() / extentPx * (PULL + PULL_WHEN_STILL / (1 + moving * moving)));
    }
}
