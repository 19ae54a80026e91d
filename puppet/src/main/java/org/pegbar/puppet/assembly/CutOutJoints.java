package org.pegbar.puppet.assembly;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.FlattenedCel;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.puppet.figure.JointGuess;

/** Guesses the joints of a character from its cut-out parts. Left and right go by place, since names for them vary. */
record CutOutJoints(List<Assembly.Piece> pieces, Swatches colours) {
    Figure figure() {
        List<Assembly.Piece> named = of(PartName.BODY, PartName.UNKNOWN, PartName.HEAD);
        List<Assembly.Piece> trunk = named.isEmpty() ? pieces : named;
        FlattenedCel flat = flatten(trunk);
        Figure guess = JointGuess.of(flat.raster()).transformed(flat.toLayer());
        Box body = bounds(of(PartName.BODY).isEmpty() ? trunk : of(PartName.BODY));
        Box skull = bounds(of(PartName.HEAD));
        Point head = skull.isEmpty() ? guess.head() : skull.centre();
        Box throat = skull.grown(skull.height() / 8).intersection(body);
        Point neck = skull.isEmpty() || throat.isEmpty()
                ? guess.neck()
                : new Point(throat.centre().x(), Math.max(head.y(), throat.top()));
        List<Appendage> legs = pairs(of(PartName.LEG), body.centre(), Appendage.Kind::leg);
        Point hips = legs.isEmpty()
                ? guess.hips()
                : legs.stream()
                        .map(Appendage::root)
                        .reduce(Point.ZERO, Point::plus)
                        .times(1.0 / legs.size());
        List<Appendage> arms = of(PartName.ARM).isEmpty()
                ? List.of()
                : pairs(of(PartName.ARM, PartName.HAND), neck, Appendage.Kind::arm);
        List<Appendage> limbs = new ArrayList<>(arms);
        limbs.addAll(legs);
        guess.limbs().stream()
                .filter(limb ->
                        limb.kind().isArm() ? arms.isEmpty() : limb.kind().isLeg() ? legs.isEmpty() : skull.isEmpty())
                .forEach(limbs::add);
        // Hair that lies over the middle of the head is a cap, and stays put.
        of(PartName.HAIR).stream()
                .filter(hair -> hair.centre().distanceTo(head) > 0.45 * skull.height())
                .forEach(hair -> limbs.add(limb(List.of(hair), Appendage.Kind.HAIR, head)));
        of(PartName.TAIL).forEach(tail -> limbs.add(limb(List.of(tail), Appendage.Kind.TAIL, hips)));
        of(PartName.CAPE).forEach(cape -> limbs.add(limb(List.of(cape), Appendage.Kind.TAIL, neck)));
        return new Figure(hips, neck, head, limbs);
    }

    /** A limb for each set of pieces that are named alike; those on the left of the drawing are the character's right. */
    private List<Appendage> pairs(List<Assembly.Piece> parts, Point body, Function<Boolean, Appendage.Kind> kind) {
        List<List<Assembly.Piece>> sets = parts.stream()
                .collect(Collectors.groupingBy(piece ->
                        piece.which().isEmpty() ? List.of(piece.centre().x() > body.x()) : piece.which()))
                .values()
                .stream()
                .sorted(Comparator.comparingDouble(set -> bounds(set).centre().x()))
                .toList();
        List<Appendage> limbs = new ArrayList<>();
        for (List<Assembly.Piece> set : sets) {
            boolean left = sets.size() == 1 ? bounds(set).centre().x() > body.x() : 2 * limbs.size() >= sets.size();
            limbs.add(limb(set, kind.apply(left), body));
        }
        return limbs;
    }

    private Appendage limb(List<Assembly.Piece> set, Appendage.Kind kind, Point body) {
        FlattenedCel flat = flatten(set);
        Appendage limb =
                JointGuess.limb(flat.raster(), kind, flat.toLayer().inverse().apply(body));
        return new Appendage(
                kind, limb.joints().stream().map(flat.toLayer()::apply).toList());
    }

    private List<Assembly.Piece> of(PartName... kinds) {
        return pieces.stream()
                .filter(piece -> List.of(kinds).contains(piece.kind()))
                .toList();
    }

    private FlattenedCel flatten(List<Assembly.Piece> set) {
        return FlattenedCel.of(set.stream().map(Assembly.Piece::cel).toList(), colours);
    }

    private static Box bounds(List<Assembly.Piece> set) {
        return set.stream().map(piece -> piece.cel().placedBounds()).reduce(Box.EMPTY, Box::union);
    }
}
