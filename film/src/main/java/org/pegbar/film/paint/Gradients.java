package org.pegbar.film.paint;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Affine;
import org.pegbar.cel.brush.Frisket;
import org.pegbar.cel.gradient.Gradient;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Graded;
import org.pegbar.timing.Refusal;

/** The gradients in the drawing that a layer shows on a frame. They count from 0, bottom first. */
public record Gradients(Project project, String layer, int frame) {
    /** In the layer's pixels. */
    public List<Gradient> all() {
        return graded().stream()
                .flatMap(graded -> graded.washes().stream()
                        .map(wash ->
                                wash.gradient().moved(graded.over().pixels().placement())))
                .toList();
    }

    /** The project with one more, which is in the layer's pixels, over the paint in an area. An empty frame gets a new drawing. */
    public Project add(Gradient gradient, Frisket area) {
        Project ready =
                drawing().isEmpty() ? project.draw(layer, frame, cel -> cel) : project.readyToDrawOn(layer, frame);
        Gradients there = new Gradients(ready, layer, frame);
        Graded graded = Graded.from(there.drawing().orElseThrow().artwork(), ready.library());
        Affine placement = graded.over().pixels().placement();
        return there.with(graded.plus(
                gradient.moved(placement.inverse()), area.fittedTo(placement).inside()));
    }

    public Project replace(int index, Gradient gradient) {
        Graded graded = holding(index);
        return with(graded.with(
                index, gradient.moved(graded.over().pixels().placement().inverse())));
    }

    public Project remove(int index) {
        return with(holding(index).without(index, project.library().swatches()));
    }

    public Gradient get(int index) {
        var _ = holding(index);
        return all().get(index);
    }

    /** Draws on what lies over any gradients, and so leaves them whole. */
    public Project drawOver(UnaryOperator<Cel> change) {
        return graded().map(graded -> with(graded.withOver(
                        graded.over().withPixels(change.apply(graded.over().pixels())))))
                .orElseGet(() -> project.draw(layer, frame, change));
    }

    private Graded holding(int index) {
        int count = all().size();
        if (index < 0 || index >= count) {
            throw new Refusal("layer '" + layer + "' has "
                    + (count == 0 ? "no gradient" : "no gradient " + (index + 1) + ", only " + count + ",")
                    + " on frame " + frame);
        }
        return graded().orElseThrow();
    }

    private Project with(Artwork artwork) {
        project.scene().requireUnlocked(project.scene().layer(layer));
        return project.withArtwork(number(), artwork);
    }

    private Optional<Graded> graded() {
        return drawing().map(Drawing::artwork).filter(Graded.class::isInstance).map(Graded.class::cast);
    }

    private Optional<Drawing> drawing() {
        return project.library().drawings().find(number());
    }

    private int number() {
        return project.scene().layer(layer).column().drawingOn(frame);
    }
}
