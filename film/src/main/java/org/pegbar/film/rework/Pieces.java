package org.pegbar.film.rework;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Composite;
import org.pegbar.film.library.Composite.Meeting;
import org.pegbar.film.library.Composite.Tier;
import org.pegbar.film.library.Merged;
import org.pegbar.film.library.Meshed;
import org.pegbar.film.render.Evaluation;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerMask;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Peg;

/** What a scene's layers and groups show on a frame, taken from its {@link Evaluation} as the pieces of recipes. */
record Pieces(Project project) {
    /** What a layer or group holds, in its own pixels, before its opacity and mask; empty if that is nothing. */
    Optional<Artwork> picture(Layer layer, int frame) {
        Optional<Artwork> picture = layer.content() instanceof Column
                ? unplaced(layer, frame)
                : artwork(
                        on(frame)
                                .tier(layer.withoutEffects().with(Look.Trait.SHARP, true))
                                .content(),
                        layer,
                        frame);
        return picture.flatMap(artwork -> joined(List.of(Meshed.Piece.of(artwork, Blend.NORMAL))));
    }

    /** A layer's drawing alone, fit to be part of a recipe. */
    Optional<Artwork> drawing(Layer layer, int frame) {
        return unplaced(Background.set(layer, Optional.empty()), frame);
    }

    private Optional<Artwork> unplaced(Layer layer, int frame) {
        return Merged.of(on(frame).unplaced(layer), Affine.IDENTITY, project.library(), sampling());
    }

    /** A layer's picture where it lies on another layer, as the groups that hold only the first let it show. */
    Optional<Meshed.Piece> seenFrom(Layer viewer, Layer layer, int frame, Blend blend) {
        // The viewer's own blur and effects, and the camera's, will be given again to all that it takes in.
        Layer seen = (layer == viewer ? layer.withoutEffects() : layer)
                .with(Look.Trait.SHARP, true)
                .with(Look.Trait.WRAPPED, wraps(layer))
                .with(Look.Trait.BLURRED, layer.is(Look.Trait.BLURRED) && !viewer.is(Look.Trait.BLURRED));
        Composite tree = veiled(viewer, layer, on(frame).tier(seen).content(), frame);
        List<Layer> shared = project.scene().groupsOf(viewer);
        for (Layer group : project.scene().groupsOf(layer)) {
            if (group != viewer && !shared.contains(group)) {
                tree = veiled(viewer, group, tree, frame);
            }
        }
        return artwork(tree, viewer, frame).map(artwork -> Meshed.Piece.of(artwork, blend));
    }

    /** Under a layer's opacity and mask. A fade that the viewer has too is left out, since it will give it again. */
    private Composite veiled(Layer viewer, Layer layer, Composite content, int frame) {
        Tier own = on(frame).tier(layer);
        boolean sameParent = layer.peg().parent().equals(viewer.peg().parent()) && !isIn(viewer, layer);
        double fade = layer == viewer ? 1 : layer.peg().pose(frame).opacity();
        double opacity = sameParent ? layer.look().opacity() * fade : own.opacity();
        return Composite.of(List.of(new Tier(content, Meeting.OVER, Blend.NORMAL, opacity, own.mask())));
    }

    private static boolean isIn(Layer group, Layer layer) {
        return group != layer && group.flattened().anyMatch(member -> member == layer);
    }

    /** A tree as artwork on a layer; empty if the tree has none, or the layer is behind the lens or has no size. */
    Optional<Artwork> artwork(Composite tree, Layer viewer, int frame) {
        return project.scene()
                .toField(viewer, frame)
                .filter(toField -> toField.determinant() != 0)
                .flatMap(toField -> Merged.of(tree, toField.inverse(), project.library(), sampling()));
    }

    /** The pieces as one artwork, which is a lone piece's own if nothing is done to it; empty if there are none. */
    Optional<Artwork> joined(List<Meshed.Piece> pieces) {
        return pieces.stream().findFirst().map(first -> {
            boolean asItIs = pieces.equals(List.of(Meshed.Piece.of(first.artwork(), first.blend())))
                    && !first.blend().cuts()
                    && !endless(first.artwork());
            return asItIs
                    ? first.artwork()
                    : new Meshed(pieces, project.scene().field().size().box(), sampling());
        });
    }

    private static boolean endless(Artwork artwork) {
        return artwork instanceof Merged merged
                ? merged.parts().stream().anyMatch(Pieces::endless)
                : Background.colour(artwork).isPresent();
    }

    Evaluation on(int frame) {
        return Evaluation.of(project.scene(), project.library(), frame);
    }

    private Sampling sampling() {
        return project.scene().field().sampling();
    }

    /** Whether its pictures have in them what comes round from the other side of the field. */
    boolean wraps(Layer layer) {
        return layer.is(Look.Trait.WRAPPED) && layer.content() instanceof Column && moves(layer);
    }

    /** Whether a group's picture may change within the holds of its layers. */
    boolean movesWithin(Layer layer) {
        return layer.members().stream().anyMatch(this::moves);
    }

    /**
     * Whether a layer may move against others from frame to frame. When the camera moves, so does one that is pinned,
     * at a depth of its own, wrapped or blurred.
     */
    boolean moves(Layer layer) {
        boolean cameraMoves = moves(project.scene().rig().camera());
        return Stream.concat(layer.flattened(), project.scene().groupsOf(layer).stream())
                .anyMatch(each -> each.is(Look.Trait.PINNED)
                        || moves(each.peg())
                        || each.peg().stack().changes()
                        || (project.scene().effectsReach(each) && (cameraMoves || focusChanges()))
                        || new LayerMask(each).changes()
                        || (cameraMoves && (each.is(Look.Trait.WRAPPED) || each.is(Look.Trait.BLURRED))));
    }

    private boolean focusChanges() {
        return project.scene()
                .rig()
                .camera()
                .stack()
                .without(applied -> applied.effect().filters())
                .changes();
    }

    private static boolean moves(Peg peg) {
        return !peg.pans().isEmpty()
                || peg.parent().isPresent()
                || peg.curves().containsKey(Channel.DEPTH)
                || peg.curves().values().stream().anyMatch(curve -> curve.keys().size() > 1);
    }
}
