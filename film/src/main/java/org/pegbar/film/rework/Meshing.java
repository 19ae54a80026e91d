package org.pegbar.film.rework;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Meshed;
import org.pegbar.film.library.Reworked;
import org.pegbar.film.render.Wrapping;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Frames;

/** Lays the pictures of a scene's layers together. */
public final class Meshing {
    /** Placements are rounded to this many parts of a pixel, so that layers that move as one are seen to. */
    private static final double FINENESS = 1 << 20;

    private final Project project;
    private final Scene scene;

    public Meshing(Project project) {
        this.project = project;
        scene = project.scene();
    }

    /**
     * With layers or sections meshed first to last into the last, each as it lies on each frame. A section is moved
     * to the last one's place, if that is a section too.
     */
    public Project mesh(List<Section> sections, Optional<Predominant> predominant, Frames frames) {
        Section target = sections.getLast();
        List<Section> sources = sections.subList(0, sections.size() - 1);
        boolean moving = sections.stream().anyMatch(section -> moves(section.layer()));
        Function<Layer, Blend> blend = layer -> predominant
                .orElseGet(() -> Predominant.of(layer, scene.field()))
                .blend();
        Project meshed = new Reworking(project, target.layer(), frames)
                .apply(sources.stream().map(Section::layer).toList(), moving, frame -> {
                    List<Meshed.Piece> pieces = new ArrayList<>();
                    sources.forEach(
                            source -> pieces.addAll(pieces(source, target, frame, blend.apply(source.layer()))));
                    if (pieces.isEmpty()) {
                        return Optional.empty();
                    }
                    pieces.addAll(pieces(Section.whole(target.layer()), target, frame, blend.apply(target.layer())));
                    return Optional.of(joined(pieces));
                });
        // What came round from the other side is now part of each drawing.
        boolean unwraps = moving && meshed != project && frames.equals(Frames.ALL);
        return unwraps
                ? meshed.changeLayer(target.layer().name(), layer -> layer.with(Look.Trait.WRAPPED, false))
                : meshed;
    }

    /** What a layer shows on a frame, where it lies on another layer. */
    public Optional<Artwork> seenFrom(Layer viewer, Layer layer, int frame) {
        return Optional.of(pieces(Section.whole(layer), Section.whole(viewer), frame, Blend.NORMAL))
                .filter(pieces -> !pieces.isEmpty())
                .map(this::joined);
    }

    /** A layer's drawing over its background, in its own pixels; empty if it has neither. */
    Optional<Artwork> picture(Layer layer, int frame) {
        List<Meshed.Piece> pieces = Stream.concat(layer.look().background().stream(), drawing(layer, frame).stream())
                .map(artwork -> Meshed.Piece.of(artwork, Blend.NORMAL))
                .toList();
        return pieces.isEmpty() ? Optional.empty() : Optional.of(joined(pieces));
    }

    /** A layer's drawing alone, fit to be part of a recipe. */
    Optional<Artwork> drawing(Layer layer, int frame) {
        return project.library()
                .drawings()
                .find(layer.column().drawingOn(frame))
                .map(drawing -> Reworked.part(drawing.artwork(), project.library()));
    }

    Artwork joined(List<Meshed.Piece> pieces) {
        Artwork first = pieces.getFirst().artwork();
        boolean asItIs =
                pieces.equals(List.of(Meshed.Piece.of(first, pieces.getFirst().blend())))
                        && Background.colour(first).isEmpty();
        return asItIs
                ? first
                : new Meshed(
                        pieces, scene.field().size().box(), scene.field().bulbs() ? Sampling.NEAREST : Sampling.SMOOTH);
    }

    private List<Meshed.Piece> pieces(Section source, Section target, int frame, Blend blend) {
        Optional<Artwork> picture = picture(source.layer(), frame);
        Optional<Affine> toField = scene.toField(source.layer(), frame);
        Optional<Affine> targetToField =
                scene.toField(target.layer(), frame).filter(transform -> transform.determinant() != 0);
        if (picture.isEmpty() || toField.isEmpty() || targetToField.isEmpty()) {
            return List.of();
        }
        int across = source.area()
                .flatMap(from -> target.area().map(to -> to.left() - from.left()))
                .orElse(0);
        Affine placement =
                rounded(toField.get().then(targetToField.get().inverse())).then(Affine.shift(across, 0));
        Optional<Box> window = Stream.concat(
                        source.area().map(from -> from.moved(across, 0)).stream(), target.area().stream())
                .reduce(Box::intersection);
        boolean isTarget = source.layer() == target.layer() && source.area().isEmpty();
        Artwork artwork = source.layer().is(Look.Trait.WRAPPED) && moves(source.layer())
                ? wrapped(picture.get(), toField.get())
                : picture.get();
        return List.of(new Meshed.Piece(artwork, placement, blend, isTarget ? Optional.empty() : window));
    }

    private Artwork wrapped(Artwork artwork, Affine toField) {
        List<Meshed.Piece> copies = Wrapping.shifts(project.library().cel(artwork, 1), scene.field(), toField).stream()
                .map(shift -> new Meshed.Piece(artwork, shift, Blend.NORMAL, Optional.empty()))
                .toList();
        return copies.isEmpty() ? artwork : joined(copies);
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

    /** Whether a layer may move against others from frame to frame. At a depth of its own, the camera moves it too. */
    private boolean moves(Layer layer) {
        return Stream.concat(Stream.of(layer), scene.groupsOf(layer).stream())
                .map(Layer::peg)
                .anyMatch(peg -> !peg.pans().isEmpty()
                        || peg.parent().isPresent()
                        || peg.curves().containsKey(Channel.DEPTH)
                        || peg.curves().values().stream()
                                .anyMatch(curve -> curve.keys().size() > 1));
    }
}
