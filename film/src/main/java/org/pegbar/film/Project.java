package org.pegbar.film;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.archive.Archive;
import org.pegbar.film.board.Board;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Rigged;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerArtwork;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/**
 * A film: its scenes in order, and the library that they draw on.
 *
 * @param current the index of the scene that is being worked on, which is the one that commands change
 * @param board the board of lights that it plays on
 * @param archive the layers, frames and scenes that are filed, and the cycles
 */
public record Project(List<Scene> scenes, int current, Library library, Archive archive, Board board) {
    /** A project before its first scene. */
    public static final Project EMPTY = new Project(List.of(), 0, Library.EMPTY, Archive.EMPTY, Board.PLAIN);

    public Project {
        scenes = List.copyOf(scenes);
        current = Math.clamp(current, 0, Math.max(0, scenes.size() - 1));
    }

    /** The current scene. */
    public Scene scene() {
        if (scenes.isEmpty()) {
            throw new Refusal("there is no scene yet").withHint("start one with: new --size 1920x1080");
        }
        return scenes.get(current);
    }

    /** How many frames the current scene lasts. */
    public int sceneLength() {
        return scene().length(library);
    }

    /** With a scene after the others, which becomes the current one. */
    public Project add(Scene scene) {
        return withScenes(Stream.concat(scenes.stream(), Stream.of(scene)).toList(), scenes.size());
    }

    /** The wanted name, numbered if a scene already has it. */
    public String unusedSceneName(String wanted) {
        return Names.unused(wanted, scenes.stream().map(Scene::name).toList());
    }

    /** The name for one more scene, when none is wanted. */
    public String nextSceneName() {
        return unusedSceneName("Scene " + (scenes.size() + 1));
    }

    public Project changeScene(UnaryOperator<Scene> change) {
        List<Scene> changed = new ArrayList<>(scenes);
        changed.set(current, change.apply(scene()));
        return withScenes(changed, current);
    }

    /** With the same change made with each of some scenes as the current one, which then is as it was. They count from 0. */
    public Project changeScenes(List<Integer> numbers, UnaryOperator<Project> change) {
        Project changed = this;
        for (int number : numbers) {
            changed = change.apply(changed.withScenes(changed.scenes, number));
        }
        return changed.withScenes(changed.scenes, current);
    }

    public Project changeLayer(String name, UnaryOperator<Layer> change) {
        return changeScene(scene -> scene.changeLayer(name, change));
    }

    public Project changePeg(String target, UnaryOperator<Peg> change) {
        return changeScene(scene -> scene.changePeg(target, change));
    }

    /** With other artwork in a drawing, which keeps its number, label and mark. */
    public Project withArtwork(int drawing, Artwork artwork) {
        return withLibrary(library.withDrawings(
                library.drawings().with(drawing, library.drawings().get(drawing).withArtwork(artwork))));
    }

    /** What a layer of the current scene shows from frame to frame. */
    public LayerArtwork artwork(Layer layer) {
        return new LayerArtwork(scene(), layer, library);
    }

    /** The pixels that a layer of the current scene shows on a frame. */
    public Cel cel(String layer, int frame) {
        Layer shown = scene().layer(layer);
        return shown.column().drawingOn(frame) == Column.BLANK
                ? Cel.BLANK
                : library.cel(artwork(shown).on(frame).orElseThrow(), 1);
    }

    /** Where a layer shows its puppet on a frame, that stance as a drawing of its own, for as long as it is held. */
    public Project readyToDrawOn(String layerName, int frame) {
        Layer layer = scene().layer(layerName);
        Column column = layer.column();
        if (library.drawings()
                .find(column.drawingOn(frame))
                .filter(drawing -> drawing.artwork() instanceof Rigged)
                .isEmpty()) {
            return this;
        }
        int swinging = artwork(layer).lastFrame();
        if (column.after() == Column.After.HOLD && frame >= column.length() && swinging > column.length()) {
            Column longer = column.expose(new Frames(column.length(), swinging), column.drawingOn(frame));
            return changeLayer(layerName, held -> held.withContent(longer)).readyToDrawOn(layerName, frame);
        }
        Frames exposure = column.span(column.indexOn(frame));
        int at = Math.min(column.original(frame), exposure.last());
        Optional<Artwork> stance = artwork(layer).on(at);
        IntPredicate same =
                other -> exposure.contains(other) && artwork(layer).on(other).equals(stance);
        Frames held = new Frames(
                IntStream.iterate(at, same, other -> other - 1).min().orElse(at),
                IntStream.iterate(at, same, other -> other + 1).max().orElse(at));
        return expose(
                layerName, held, new Drawing(Integer.toString(held.first()), Drawing.Mark.KEY, stance.orElseThrow()));
    }

    /** Draws on a layer: on a hold this changes the held drawing, and on an empty cell it starts a new one. */
    public Project draw(String layerName, int frame, UnaryOperator<Cel> change) {
        Layer layer = scene().layer(layerName);
        scene().requireUnlocked(layer);
        int drawing = layer.column().drawingOn(frame);
        if (drawing == Column.BLANK) {
            return expose(layerName, Frames.of(frame), Drawing.of(nextLabel(layer), change.apply(Cel.BLANK)));
        }
        Project ready = readyToDrawOn(layerName, frame);
        return ready.withLibrary(
                ready.library.retouch(ready.scene().layer(layerName).column().drawingOn(frame), change));
    }

    /** With a drawing added to the library and exposed on some frames of a layer. */
    public Project expose(String layerName, Frames frames, Drawing drawing) {
        int number = library.drawings().nextNumber();
        return withLibrary(library.withDrawings(library.drawings().add(drawing)))
                .changeLayer(layerName, layer -> layer.exposing(layer.column().expose(frames, number)));
    }

    /** The label for a layer's next drawing: one more than that of its newest, or than how many it has. */
    public String nextLabel(Layer layer) {
        BitSet drawings = new BitSet();
        layer.drawings().forEach(drawings::set);
        int newest = drawings.isEmpty()
                ? 0
                : library.drawings().get(drawings.length() - 1).labelNumber().orElse(0);
        return Integer.toString(1 + Math.max(newest, drawings.cardinality()));
    }

    public Project withScenes(List<Scene> changed, int nowCurrent) {
        return new Project(changed, nowCurrent, library, archive, board);
    }

    public Project withLibrary(Library changed) {
        return new Project(scenes, current, changed, archive, board);
    }

    public Project withArchive(Archive changed) {
        return new Project(scenes, current, library, changed, board);
    }

    public Project withBoard(Board changed) {
        return new Project(scenes, current, library, archive, changed);
    }
}
