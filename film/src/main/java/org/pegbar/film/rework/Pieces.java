package org.pegbar.film.rework;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Meshed;
import org.pegbar.film.library.Reworked;
import org.pegbar.film.render.Wrapping;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.ClipStack;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Peg;

/** What a scene's layers and groups show on a frame, as the pieces of recipes. */
record Pieces(Project project) {
    /** Placements are rounded to this many parts of a pixel, so that layers that move as one are seen to. */
    private static final double FINENESS = 1 << 20;

    /** What a layer or group holds, in its own pixels, before its opacity and mask; empty if that is nothing. */
    Optional<Artwork> picture(Layer layer, int frame) {
        return joined(
                layer.content() instanceof Layer.Group(List<Layer> members)
                        ? pile(members, layer, frame)
                        : Stream.concat(layer.look().background().stream(), drawing(layer, frame).stream())
                                .map(artwork -> Meshed.Piece.of(artwork, Blend.NORMAL))
                                .toList());
    }

    /** A layer's drawing alone, fit to be part of a recipe. */
    Optional<Artwork> drawing(Layer layer, int frame) {
        return project.library()
                .drawings()
                .find(layer.column().drawingOn(frame))
                .map(drawing -> Reworked.part(drawing.artwork(), project.library()));
    }

    /** A layer's picture where it lies on another layer, as the groups that hold only the first let it show. */
    Optional<Meshed.Piece> seenFrom(Layer viewer, Layer layer, int frame, Blend blend) {
        Optional<Meshed.Piece> piece = piece(viewer, layer, frame, blend, veil(viewer, layer, frame));
        List<Layer> shared = project.scene().groupsOf(viewer);
        for (Layer group : project.scene().groupsOf(layer)) {
            Optional<Meshed.Veil> veil = veil(viewer, group, frame);
            if (veil.isPresent() && group != viewer && !shared.contains(group)) {
                piece = piece.map(inner ->
                        new Meshed.Piece(mesh(List.of(inner)), Affine.IDENTITY, blend, Optional.empty(), veil));
            }
        }
        return piece;
    }

    /** A layer's picture where it lies on another layer, under a veil. */
    Optional<Meshed.Piece> piece(Layer viewer, Layer layer, int frame, Blend blend, Optional<Meshed.Veil> veil) {
        return placement(viewer, layer, frame)
                .flatMap(placement -> picture(layer, frame)
                        .map(picture -> wraps(layer) ? wrapped(picture, layer, frame) : picture)
                        .map(picture -> new Meshed.Piece(picture, placement, blend, Optional.empty(), veil)));
    }

    /** A layer's opacity and mask. A fade that the viewer has too is left out, since the viewer will give it again. */
    Optional<Meshed.Veil> veil(Layer viewer, Layer layer, int frame) {
        Peg peg = layer.peg();
        boolean sameParent = peg.parent().equals(viewer.peg().parent()) && !isIn(viewer, layer);
        Peg.Pose pose = sameParent ? peg.pose(frame) : project.scene().rig().pose(peg, frame);
        Optional<Cel> mask = layer.look()
                .mask()
                .flatMap(own -> placement(viewer, layer, frame).map(own::moved));
        return ifAny(new Meshed.Veil(layer.look().opacity() * (layer == viewer ? 1 : pose.opacity()), mask, false));
    }

    private static Optional<Meshed.Veil> ifAny(Meshed.Veil veil) {
        return veil.equals(Meshed.Veil.NONE) ? Optional.empty() : Optional.of(veil);
    }

    private static boolean isIn(Layer group, Layer layer) {
        return group != layer && group.flattened().anyMatch(member -> member == layer);
    }

    /** A group's layers in its pixels, laid together as the renderer lays them. */
    private List<Meshed.Piece> pile(List<Layer> members, Layer group, int frame) {
        List<Meshed.Piece> pile = new ArrayList<>();
        for (ClipStack stack : ClipStack.of(members)) {
            Layer base = stack.base();
            List<Meshed.Piece> clipped = stack.clipped().stream()
                    .flatMap(layer -> member(group, layer, frame, true).stream())
                    .toList();
            boolean passes = base.is(Look.Trait.PASS_THROUGH)
                    && !base.members().isEmpty()
                    && clipped.isEmpty()
                    && veil(group, base, frame).isEmpty();
            if (passes && base.exported()) {
                pile.addAll(pile(base.members(), group, frame));
            } else {
                member(group, base, frame, false).ifPresent(piece -> pile.add(withClipped(piece, clipped)));
            }
        }
        return pile;
    }

    private Optional<Meshed.Piece> member(Layer group, Layer member, int frame, boolean clipped) {
        if (!member.exported()) {
            return Optional.empty();
        }
        Meshed.Veil veil = veil(group, member, frame).orElse(Meshed.Veil.NONE);
        return piece(
                group,
                member,
                frame,
                member.look().blend(),
                ifAny(new Meshed.Veil(veil.opacity(), veil.mask(), clipped)));
    }

    /** The base's blend and veil are those of all that is clipped to it. */
    private Meshed.Piece withClipped(Meshed.Piece base, List<Meshed.Piece> clipped) {
        if (clipped.isEmpty()) {
            return base;
        }
        Meshed.Piece bare =
                new Meshed.Piece(base.artwork(), base.placement(), Blend.NORMAL, Optional.empty(), Optional.empty());
        return new Meshed.Piece(
                mesh(Stream.concat(Stream.of(bare), clipped.stream()).toList()),
                Affine.IDENTITY,
                base.blend(),
                Optional.empty(),
                base.veil());
    }

    /** The pieces as one artwork, which is a lone piece's own if nothing is done to it; empty if there are none. */
    Optional<Artwork> joined(List<Meshed.Piece> pieces) {
        return pieces.stream().findFirst().map(first -> {
            boolean asItIs = pieces.equals(List.of(Meshed.Piece.of(first.artwork(), first.blend())))
                    && !first.blend().cuts()
                    && Background.colour(first.artwork()).isEmpty();
            return asItIs ? first.artwork() : mesh(pieces);
        });
    }

    private Meshed mesh(List<Meshed.Piece> pieces) {
        Field field = project.scene().field();
        return new Meshed(pieces, field.size().box(), field.bulbs() ? Sampling.NEAREST : Sampling.SMOOTH);
    }

    /** Takes a layer's pixels to another's; empty if either is behind the lens, or the viewer has no size. */
    private Optional<Affine> placement(Layer viewer, Layer layer, int frame) {
        return project.scene()
                .toField(viewer, frame)
                .filter(transform -> transform.determinant() != 0)
                .flatMap(viewerToField -> project.scene()
                        .toField(layer, frame)
                        .map(toField -> rounded(toField.then(viewerToField.inverse()))));
    }

    /** Whether its pictures have in them what comes round from the other side of the field. */
    boolean wraps(Layer layer) {
        return layer.is(Look.Trait.WRAPPED) && layer.content() instanceof Column && moves(layer);
    }

    private Artwork wrapped(Artwork artwork, Layer layer, int frame) {
        Affine toField = project.scene().toField(layer, frame).orElseThrow();
        return joined(Wrapping.shifts(
                                project.library().cel(artwork, 1),
                                project.scene().field(),
                                toField)
                        .stream()
                        .map(shift ->
                                new Meshed.Piece(artwork, shift, Blend.NORMAL, Optional.empty(), Optional.empty()))
                        .toList())
                .orElse(artwork);
    }

    private static Affine rounded(Affine transform) {
        DoubleUnaryOperator round = value -> Math.rint(value * FINENESS) / FINENESS + 0.0;
        return new Affine(
                round.applyAsDouble(transform.xx()),
                round.applyAsDouble(transform.xy()),
                round.applyAsDouble(transform.dx()),
                round.applyAsDouble(transform.yx()),
                round.applyAsDouble(transform.yy()),
                round.applyAsDouble(transform.dy()));
    }

    /** Whether a group's picture may change within the holds of its layers. */
    boolean movesWithin(Layer layer) {
        return layer.members().stream().anyMatch(this::moves);
    }

    /** Whether a layer may move against others from frame to frame. So does one that is pinned or at a depth of its own, when the camera moves. */
    boolean moves(Layer layer) {
        return Stream.concat(layer.flattened(), project.scene().groupsOf(layer).stream())
                .anyMatch(each -> each.is(Look.Trait.PINNED) || moves(each.peg()));
    }

    private static boolean moves(Peg peg) {
        return !peg.pans().isEmpty()
                || peg.parent().isPresent()
                || peg.curves().containsKey(Channel.DEPTH)
                || peg.curves().values().stream().anyMatch(curve -> curve.keys().size() > 1);
    }
}
