package org.pegbar.studio.inbetween;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Affine;
import org.pegbar.commands.draw.Pen;
import org.pegbar.commands.inbetween.CornerCommand;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.Gap;
import org.pegbar.film.inbetween.LegMeeting;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.onion.Neighbour;
import org.pegbar.film.scene.Column;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;

/** The gap between two keys that the current frame of the current layer lies in. */
record GapInHand(Document document, Focus focus) {
    String layer() {
        return focus.layerName().get();
    }

    int frame() {
        return focus.frame().get();
    }

    Optional<Gap> in(Project project) {
        return project.scene()
                .findLayer(layer())
                .filter(layer -> layer.content() instanceof Column)
                .flatMap(layer -> Gap.around(layer.column(), project.library(), frame()));
    }

    Optional<Inbetween.Leg> leg(Project project) {
        return in(project).map(gap -> gap.legOn(frame()));
    }

    /** The live in-between that the frame shows. */
    Optional<Inbetween> inbetween(Project project) {
        return in(project)
                .flatMap(gap -> Optional.ofNullable(gap.live().floorEntry(frame()))
                        .filter(live -> project.scene().layer(layer()).column().indexOn(frame())
                                == project.scene().layer(layer()).column().indexOn(live.getKey()))
                        .map(Map.Entry::getValue));
    }

    /** The two drawings of the leg that the frame lies on. */
    List<Neighbour> ends(Gap gap) {
        int stop = gap.stopBefore(frame());
        Column.Exposure from = gap.stops().get(stop);
        Column.Exposure to = gap.stops().get(stop + 1);
        return List.of(new Neighbour(from.drawing(), from.frame(), -1), new Neighbour(to.drawing(), to.frame(), 1));
    }

    /** The ghosts lie where the layer is now, while a command's places are where the layer is on each key's frame. */
    Affine fieldToLayer() {
        return Pen.fieldToLayer(document.scene(), layer(), frame());
    }

    /** Takes the layer's pixels to the field, on the frame of the leg's first drawing or its last. */
    Affine layerToField(boolean first) {
        List<Neighbour> ends = ends(in(document.project()).orElseThrow());
        return Pen.fieldToLayer(document.scene(), layer(), (first ? ends.getFirst() : ends.getLast()).frame())
                .inverse();
    }

    /** A hint on the layer, as a command takes it. */
    Hint onField(Hint hint) {
        return new Hint(
                layerToField(true).apply(hint.from()), layerToField(false).apply(hint.to()));
    }

    /** Whether the move passes smoothly through the drawing that begins on a frame; nothing if it does not go on there. */
    Optional<Boolean> isSmoothAt(int frame) {
        return focus.column()
                .flatMap(column ->
                        LegMeeting.on(frame, column, document.project().library()))
                .map(LegMeeting::isSmooth);
    }

    void toggleCorner(int frame) {
        document.perform(new CornerCommand(layer(), frame, !isSmoothAt(frame).orElse(true)));
    }
}
