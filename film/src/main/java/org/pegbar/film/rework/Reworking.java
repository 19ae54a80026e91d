package org.pegbar.film.rework;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Project;
import org.pegbar.film.edit.Leftovers;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Reworked;
import org.pegbar.film.library.Rigged;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Strip;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** Changes what a layer shows on some frames, keeping its timing. Holds stay holds, and no other layer is touched. */
final class Reworking {
    /** Gives the new artwork for a frame, or none to leave that frame as it is. */
    interface Work {
        Optional<Artwork> on(int frame);
    }

    /** Each of them becomes a drawing of its own. */
    private static final int MOST_MOVING_FRAMES = 20_000;

    private record Change(int drawing, Artwork artwork) {}

    /** Frames that show one drawing, and the artwork that they are to show instead, if any. */
    private record Stretch(int drawing, Optional<Artwork> artwork, int frames) {}

    private final Project project;
    private final Layer layer;
    private final Column column;
    private final Frames frames;
    private final Map<Change, Integer> made = new HashMap<>();

    /** Drawings that may be changed where they are, since nothing else will show them. */
    private final Set<Integer> replaceable;

    private final long firstLabel;
    private Shelf<Drawing> drawings;

    Reworking(Project project, Layer layer, Frames frames) {
        project.scene().requireUnlocked(layer);
        project.scene().requireFrames(frames);
        this.project = project;
        this.layer = layer;
        this.frames = frames;
        column = layer.column();
        drawings = project.library().drawings();
        firstLabel = Long.parseLong(project.nextLabel(layer));
        replaceable = frames.equals(Frames.ALL) ? ownDrawings() : new HashSet<>();
    }

    private Set<Integer> ownDrawings() {
        BitSet elsewhere = Leftovers.drawings(project.changeLayer(layer.name(), old -> old.withContent(Column.EMPTY)));
        return column.drawings()
                .filter(drawing -> !elsewhere.get(drawing) && !isPuppet(drawing))
                .boxed()
                .collect(Collectors.toCollection(HashSet::new));
    }

    private boolean isPuppet(int drawing) {
        return project.library().drawings().get(drawing).artwork() instanceof Rigged;
    }

    /** With the same change made to each of a layer's spare drawings, so that they still fit in when they are exposed again. */
    static Project spares(Project project, String layerName, UnaryOperator<Artwork> change) {
        Layer layer = project.scene().layer(layerName);
        Library library = project.library();
        Shelf<Drawing> drawings = library.drawings();
        Map<Integer, Integer> changed = new HashMap<>();
        for (int number : layer.spares()) {
            Drawing spare = drawings.get(number);
            if (!(spare.artwork() instanceof Rigged)) {
                changed.put(number, drawings.nextNumber());
                drawings = drawings.add(spare.withArtwork(change.apply(Reworked.part(spare.artwork(), library))));
            }
        }
        return changed.isEmpty()
                ? project
                : project.withLibrary(library.withDrawings(drawings))
                        .changeLayer(layerName, _ -> layer.swapping(changed));
    }

    /** Whether a recipe is made only of drawings that are about to change where they are, and so will follow them. */
    boolean follows(Artwork artwork) {
        return !artwork.needs().isEmpty() && replaceable.containsAll(artwork.needs());
    }

    /** For work that depends on the layer's own drawing alone. */
    Project apply(Work work) {
        return apply(List.of(), false, work);
    }

    /**
     * For work that also depends on the drawings of other layers or groups.
     *
     * @param moving whether it may differ on every frame, even within a hold
     */
    Project apply(List<Layer> sources, boolean moving, Work work) {
        List<Layer> columns = sources.stream().flatMap(Layer::leaves).toList();
        boolean keepsEnding = !moving && columns.stream().allMatch(this::still) && selfRepeating();
        int end = Math.max(1, Math.max(column.length(), keepsEnding ? 0 : project.sceneLength()));
        int last = frames.openEnded() ? Math.max(frames.first(), end) : frames.last();
        if (moving && last - frames.first() >= MOST_MOVING_FRAMES) {
            throw new Refusal("moving layers can be meshed on at most " + MOST_MOVING_FRAMES
                            + " frames at once; make a live mesh instead")
                    .withHint("add --live");
        }
        List<Stretch> stretches = stretches(last, columns, moving, work);
        stretches.stream()
                .filter(stretch -> stretch.artwork().isEmpty())
                .forEach(kept -> replaceable.remove(kept.drawing()));
        List<Strip.Run> runs = stretches.stream()
                .map(stretch -> new Strip.Run(
                        stretch.artwork()
                                .map(artwork -> number(new Change(stretch.drawing(), artwork)))
                                .orElse(stretch.drawing()),
                        stretch.frames()))
                .toList();
        if (made.isEmpty()) {
            return project;
        }
        // A puppet outlives the frames that are worked over.
        List<Integer> kept = layer.drawings()
                .filter(drawing -> layer.spares().contains(drawing) || isPuppet(drawing))
                .boxed()
                .toList();
        Column changed = lay(new Strip(runs), last, keepsEnding);
        Project redrawn = project.withLibrary(project.library().withDrawings(drawings));
        return changed == column
                ? redrawn
                : redrawn.changeLayer(
                        layer.name(), _ -> layer.withContent(changed).withSpares(kept));
    }

    /** The work is done once for each run of frames in which neither this column nor a source changes. */
    private List<Stretch> stretches(int last, List<Layer> sources, boolean moving, Work work) {
        List<Stretch> stretches = new ArrayList<>();
        for (int frame = frames.first(); frame <= last; ) {
            int until = moving
                    ? frame
                    : Math.min(last, project.artwork(layer).runOn(frame).last());
            for (Layer source : sources) {
                until = Math.min(until, project.artwork(source).runOn(frame).last());
            }
            stretches.add(new Stretch(column.drawingOn(frame), work.on(frame), until - frame + 1));
            frame = until + 1;
        }
        return stretches;
    }

    private Column lay(Strip strip, int last, boolean keepsEnding) {
        int first = frames.first();
        if (first == 1
                && frames.openEnded()
                && Strip.of(column, new Frames(1, last)).equals(strip)) {
            return column;
        }
        if (frames.openEnded()) {
            Strip before = first == 1 ? Strip.NONE : Strip.of(column, new Frames(1, first - 1));
            boolean loops = column.after() == Column.After.LOOP;
            if (loops && first == 1 && keepsEnding) {
                return strip.column(Column.After.LOOP);
            }
            return before.then(strip).column(loops ? Column.After.HOLD : column.after());
        }
        // Where these frames reach the column's end, what was held or looped beyond it must go on as it did.
        if (column.after() == Column.After.LOOP && Math.max(last, column.length()) < project.sceneLength()) {
            Column writtenOut =
                    Strip.of(column, new Frames(1, project.sceneLength())).column(Column.After.HOLD);
            return strip.layOver(writtenOut, first);
        }
        boolean holdGoesOn =
                column.after() == Column.After.HOLD && last >= column.length() && last < project.sceneLength();
        return (holdGoesOn ? strip.then(Strip.of(column.drawingOn(last + 1), 1)) : strip).layOver(column, first);
    }

    /** Whether all that the column shows beyond its length is also shown within it. */
    private boolean selfRepeating() {
        if (project.artwork(layer).lastFrame() > column.length()) {
            return false;
        }
        return column.after() == Column.After.HOLD
                || (column.after() == Column.After.LOOP
                        && frames.equals(Frames.ALL)
                        && column.drawingOn(1) != Column.BLANK);
    }

    private boolean still(Layer source) {
        return source.column().exposures().isEmpty()
                || project.artwork(source).runOn(1).openEnded();
    }

    private int number(Change change) {
        return made.computeIfAbsent(change, _ -> {
            int number = replaceable.remove(change.drawing()) ? change.drawing() : drawings.nextNumber();
            Drawing drawing = drawings.find(change.drawing()).orElseGet(() -> Drawing.of("", Cel.BLANK));
            if (number != change.drawing()) {
                drawing = drawing.withLabel(Long.toString(firstLabel
                        + drawings.nextNumber()
                        - project.library().drawings().nextNumber()));
            }
            drawings = drawings.with(number, drawing.withArtwork(change.artwork()));
            return number;
        });
    }
}
