package org.pegbar.film.puppet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Strip;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.film.track.Track;

/** Writes puppets out as a drawing for each stance, for work that goes by exposures, such as a printed x-sheet. */
public final class Baking {
    private Baking() {}

    /** The project with every puppet of every scene written out. */
    public static Project all(Project project) {
        Project baked = project;
        for (int scene = 0; scene < project.scenes().size(); scene++) {
            baked = baked.withScenes(baked.scenes(), scene);
            for (Layer layer : project.scenes().get(scene).layers()) {
                baked = of(baked, layer);
            }
        }
        return baked.withScenes(baked.scenes(), project.current());
    }

    /** The project with the puppets of a layer or group of the current scene written out; itself if there are none. */
    public static Project of(Project project, Layer layer) {
        Project baked = project;
        for (Layer leaf : layer.leaves().toList()) {
            Project soFar = baked;
            baked = PuppetLayer.find(soFar, leaf)
                    .map(puppet -> writtenOut(soFar, puppet))
                    .orElse(soFar);
        }
        return baked;
    }

    private static Project writtenOut(Project project, PuppetLayer puppet) {
        Layer layer = puppet.layer();
        Column column = layer.column();
        Track keys =
                puppet.tracks().hasTake() ? Track.NONE : layer.peg().tracks().get(PuppetTracks.POSE);
        Shelf<Drawing> drawings = project.library().drawings();
        List<Strip.Run> runs = new ArrayList<>();
        Optional<Artwork> shown = Optional.empty();
        int last = project.artwork(layer).lastFrame();
        for (int frame = 1; frame <= last; frame++) {
            boolean posed = puppet.isPuppet(column.drawingOn(frame));
            Optional<Artwork> stance = posed ? project.artwork(layer).on(frame) : Optional.empty();
            if (posed && !stance.equals(shown)) {
                Drawing.Mark mark = keys.keyOn(frame).isPresent() ? Drawing.Mark.KEY : Drawing.Mark.IN_BETWEEN;
                drawings = drawings.add(new Drawing(Integer.toString(frame), mark, stance.orElseThrow()));
            }
            shown = stance;
            runs.add(new Strip.Run(posed ? drawings.nextNumber() - 1 : column.drawingOn(frame), 1));
        }
        Layer plain = layer.withContent(
                        new Strip(runs).column(last > column.length() ? Column.After.HOLD : column.after()))
                .withSpares(layer.spares().stream()
                        .filter(spare -> !puppet.isPuppet(spare))
                        .toList())
                .withTracks(layer.peg().tracks().withoutDrawn());
        return project.withLibrary(project.library().withDrawings(drawings)).changeLayer(layer.name(), _ -> plain);
    }
}
