package org.pegbar.film.time;

import java.util.function.UnaryOperator;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.Refill;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Panel;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.Strip;
import org.pegbar.film.track.TimeMap;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** Makes room in the whole of the current scene, or closes it up. */
public final class SceneTime {
    private SceneTime() {}

    /** These frames become new ones, through which each layer holds its drawing. All that was on them, or later, moves along. */
    public static Project insert(Project project, Frames room) {
        int length = project.sceneLength();
        if (room.first() > length + 1) {
            throw new Refusal("time can be inserted up to frame " + (length + 1) + ", just after the scene's end");
        }
        TimeMap map = TimeMap.inserting(room);
        return retimed(
                project,
                room,
                map,
                length + room.count(),
                column -> Strip.of(column.drawingOn(Math.max(1, room.first() - 1)), room.count())
                        .splice(column, room.first(), 0));
    }

    /** These frames go, and all that follows comes up. */
    public static Project remove(Project project, Frames frames) {
        int length = project.sceneLength();
        if (frames.first() > length) {
            throw new Refusal("there are no frames " + frames + "; the scene has frames 1-" + length);
        }
        Frames gone = new Frames(frames.first(), Math.min(frames.last(), length));
        if (gone.count() == length) {
            throw new Refusal("that is the whole scene, which needs at least one frame");
        }
        return retimed(
                project,
                gone,
                TimeMap.removing(gone),
                length - gone.count(),
                column -> Retiming.removing(reaching(column, gone), gone).column());
    }

    /** A last drawing that is held goes on after the gap, though its own frames were in it. */
    private static Column reaching(Column column, Frames gone) {
        boolean heldOn = column.after() == Column.After.HOLD && column.length() <= gone.last();
        return heldOn ? column.expose(Frames.of(gone.last() + 1), column.drawingOn(gone.last() + 1)) : column;
    }

    private static Project retimed(
            Project project, Frames frames, TimeMap map, int length, UnaryOperator<Column> exposures) {
        Scene old = project.scene();
        int oldLength = project.sceneLength();
        Panel panel = old.panel();
        Scene moved = old.changeLayers(layer -> layer.content() instanceof Column column && changes(layer, frames)
                        ? retimed(layer, oldLength, column, map, exposures)
                        : layer.withPeg(layer.peg().retimed(map)))
                .withRig(old.rig().changePegs(peg -> peg.retimed(map)))
                .withNotes(map.apply(old.notes()))
                .withPanel(new Panel(
                        panel.caption(),
                        Math.min(length, map.place(panel.keyFrame())),
                        panel.opening(),
                        map.apply(panel.shots()),
                        panel.fadeOut()));
        Project relaid = Refill.of(
                new SoundRetiming(project, frames, map).onto(project.changeScene(_ -> moved)),
                old.allLayers().stream()
                        .filter(layer -> layer.content() instanceof Column && changes(layer, frames))
                        .map(Layer::name)
                        .toList());
        return relaid.sceneLength() == length ? relaid : relaid.changeScene(scene -> scene.withFrames(length));
    }

    /** A drawing that is held throughout, or a column that has ended, is the same however time is cut. */
    private static boolean changes(Layer layer, Frames frames) {
        Column column = layer.column();
        return !column.exposures().isEmpty()
                && (column.after() == Column.After.LOOP || frames.first() <= column.length())
                && !(column.length() == 1 && column.after() == Column.After.HOLD);
    }

    /** A loop is first written out to the scene's end, or the cut would come round in every turn. */
    private static Layer retimed(
            Layer layer, int sceneLength, Column column, TimeMap map, UnaryOperator<Column> exposures) {
        Layer whole = layer;
        if (column.after() == Column.After.LOOP && column.length() < sceneLength) {
            Frames turn = new Frames(column.exposures().getFirst().frame(), column.length());
            Layer repeated = Retiming.repeating(
                            layer, turn, Math.ceilDiv(sceneLength - turn.first() + 1, turn.count()), false)
                    .apply(layer);
            whole = layer.withContent(repeated.column())
                    .withTracks(layer.peg()
                            .tracks()
                            .changeAll((property, track) ->
                                    track.drawn() ? repeated.peg().tracks().get(property) : track));
        }
        return new Retiming(exposures.apply(whole.column()), map).apply(whole);
    }
}
