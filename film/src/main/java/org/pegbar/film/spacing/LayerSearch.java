package org.pegbar.film.spacing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.assist.subject.Blob;
import org.pegbar.assist.subject.Footprint;
import org.pegbar.assist.subject.Glimpse;
import org.pegbar.assist.subject.Subject;
import org.pegbar.assist.subject.SubjectFinder;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;

/**
 * Looks for what moves in one layer. A thing alone on a clear cel is measured once a drawing and then only carried by
 * its pegs; anything else is drawn small and handed to a {@link SubjectFinder}.
 */
final class LayerSearch {
    private static final Memo<View, Raster> SMALL_PICTURES =
            new Memo<>(raster -> (long) Integer.BYTES * raster.pixels().length);

    private record View(Digest cel, Swatches colours, Affine toSmall, Size size) {}

    /** One drawing in one place, for a run of frames. */
    private record Hold(int frame, int held, int drawing, Affine toField) {}

    private final Project project;
    private final Layer layer;
    private final Progress progress;
    private final Swatches colours;
    private final List<Hold> holds = new ArrayList<>();

    LayerSearch(Project project, Layer layer, Progress progress) {
        this.project = project;
        this.layer = layer;
        this.progress = progress;
        colours = project.library().swatches();
        Scene scene = Mover.steadied(project.scene());
        int length = project.sceneLength();
        for (int frame = 1; frame <= length; frame++) {
            int drawing = layer.column().drawingOn(frame);
            Affine toField = scene.toField(layer, frame).orElse(Affine.IDENTITY);
            if (frame > 1
                    && holds.getLast().drawing() == drawing
                    && holds.getLast().toField().equals(toField)) {
                Hold same = holds.removeLast();
                holds.add(new Hold(same.frame(), same.held() + 1, drawing, toField));
            } else {
                holds.add(new Hold(frame, 1, drawing, toField));
            }
        }
    }

    List<Mover> movers() {
        if (holds.stream().filter(hold -> hold.drawing() != Column.BLANK).count() < 2) {
            return List.of();
        }
        return whole().filter(subject -> goesSomewhere(subject.glimpses()))
                .map(subject -> List.of(new Mover(layer.name(), subject, true, true)))
                .orElseGet(this::parts);
    }

    /** The one thing that the layer shows, even if it keeps its place. */
    Optional<Mover> inPlace() {
        return whole().map(subject -> new Mover(layer.name(), subject, true, true));
    }

    private Optional<Subject> whole() {
        boolean oneDrawing = layer.column().drawings().count() == 1;
        List<Glimpse> glimpses = new ArrayList<>();
        int number = 0;
        for (Hold hold : holds) {
            progress.reached(hold.frame(), holds.getLast().frame());
            Optional<Footprint> footprint = hold.drawing() == Column.BLANK
                    ? Optional.empty()
                    : Footprint.of(project.library().cel(hold.drawing()), colours);
            if (footprint.isPresent() && hold.toField().determinant() != 0) {
                if (!footprint.get().single() && !oneDrawing) {
                    return Optional.empty();
                }
                number++;
                int drawing = oneDrawing
                        ? number
                        : project.library()
                                .drawings()
                                .get(hold.drawing())
                                .labelNumber()
                                .orElse(number);
                glimpses.add(new Glimpse(
                        drawing,
                        hold.frame(),
                        hold.held(),
                        footprint.get().moved(hold.toField()).blob()));
            }
        }
        return Optional.of(glimpses)
                .filter(seen -> !seen.isEmpty())
                .map(seen -> Subject.whole(seen, project.scene().field().size()));
    }

    /** A ball that touches a floor line on every drawing is one thing with it, but both its ends do not move. */
    private static boolean goesSomewhere(List<Glimpse> glimpses) {
        return glimpses.stream().map(Glimpse::blob).anyMatch(blob -> {
            Blob first = glimpses.getFirst().blob();
            return Math.min(
                            blob.topLeft().distanceTo(first.topLeft()),
                            blob.bottomRight().distanceTo(first.bottomRight()))
                    > first.size() / 6;
        });
    }

    private List<Mover> parts() {
        Size field = project.scene().field().size();
        Size small = SubjectFinder.workingSize(field);
        Affine shrink = Affine.scale((double) small.width() / field.width(), (double) small.height() / field.height());
        SubjectFinder finder = new SubjectFinder(field);
        for (Hold hold : holds) {
            progress.reached(hold.frame(), holds.getLast().frame());
            Cel cel = hold.drawing() == Column.BLANK
                    ? Cel.BLANK
                    : project.library().cel(hold.drawing());
            Affine toSmall = hold.toField().then(shrink);
            Raster picture = SMALL_PICTURES.get(
                    new View(cel.digest(), colours, toSmall, small),
                    () -> new Picture(small, Sheet.show(cel, colours, toSmall, Sampling.SMOOTH)).draw());
            finder.see(picture, hold.held());
        }
        SubjectFinder.Found found = finder.finish();
        return Mover.of(layer.name(), found);
    }
}
