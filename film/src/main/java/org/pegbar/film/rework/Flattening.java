package org.pegbar.film.rework;

import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Blend;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerMask;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Frames;

/** Turns what a layer shows into drawings that show the same, so that other pictures can be worked into them. */
final class Flattening {
    private Flattening() {}

    /** With a group made one layer of its name, look and peg. */
    static Project group(Project project, Layer group) {
        Pieces pieces = new Pieces(project);
        return replace(
                project,
                List.of(group),
                group.with(Look.Trait.PASS_THROUGH, false)
                        .with(Look.Trait.BLURRED, false)
                        .with(Look.Trait.WRAPPED, false),
                pieces.movesWithin(group),
                frame -> pieces.picture(group, frame));
    }

    /**
     * With some layers gone, and in the place of the first a layer whose drawings are made from them.
     *
     * @param moving whether those may differ on every frame, even within a hold
     */
    static Project replace(Project project, List<Layer> sources, Layer shell, boolean moving, Reworking.Work work) {
        // The sources stay while the drawings are made, since the scene may owe its length to them. The drawings go on
        // for as long as any of their columns does, which may be beyond the scene's end.
        int length = sources.stream()
                .flatMap(Layer::leaves)
                .mapToInt(layer -> layer.column().length())
                .max()
                .orElse(0);
        Layer blank = Layer.of(
                project.scene().unusedLayerName(shell.name()),
                new Column(List.of(), length, Column.After.HOLD),
                Point.ZERO);
        Project drawn = new Reworking(project.changeScene(scene -> scene.add(blank)), blank, Frames.ALL)
                .apply(sources, moving, work);
        Layer flat = shell.withContent(drawn.scene().layer(blank.name()).column())
                .withTracks(shell.peg().tracks().withoutDrawn())
                .withSpares(sources.stream()
                        .flatMap(Layer::leaves)
                        .flatMap(source -> source.spares().stream())
                        .toList());
        Scene scene = drawn.scene().replaceLayer(blank.name(), _ -> List.of());
        for (Layer source : sources.subList(1, sources.size())) {
            scene = scene.replaceLayer(source.name(), _ -> List.of());
        }
        Scene replaced = scene.changeLayer(sources.getFirst().name(), _ -> flat);
        // The scene may also have owed its length to their keys.
        boolean shorter = replaced.length(drawn.library()) < project.sceneLength();
        return drawn.changeScene(_ -> shorter ? replaced.withFrames(project.sceneLength()) : replaced);
    }

    /** With a layer's opacity and mask, if it has any, in its drawings instead. */
    static Project look(Project project, Layer layer) {
        if (layer.look().opacity() == 1 && layer.look().mask().isEmpty()) {
            return project;
        }
        Pieces pieces = new Pieces(project);
        boolean wraps = pieces.wraps(layer);
        Look plain = layer.look()
                .withOpacity(1)
                .withMask(Optional.empty())
                .withBackground(Optional.empty())
                .with(Look.Trait.WRAPPED, layer.is(Look.Trait.WRAPPED) && !wraps);
        return new Reworking(project, layer, Frames.ALL)
                .apply(
                        List.of(),
                        wraps || new LayerMask(layer).changes(),
                        frame -> pieces.joined(pieces.seenFrom(layer, layer, frame, Blend.NORMAL).stream()
                                .toList()))
                .changeLayer(
                        layer.name(),
                        drawn -> new LayerMask(drawn).still(Optional.empty()).withLook(plain));
    }
}
