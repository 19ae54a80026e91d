package org.pegbar.studio.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pegbar.film.Project;
import org.pegbar.film.scene.ColourTag;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Rig;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.track.Track;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Frames;

/** A row of the timeline, which is a column of the x-sheet. */
sealed interface SheetRow {
    /** A layer or a group, so many groups deep. */
    record OfLayer(Layer layer, int depth, boolean folded) implements SheetRow {}

    /** The camera or a named peg. */
    record OfPeg(String name, Peg peg) implements SheetRow {}

    /** The keys of one property of a layer, a peg or the camera, under their owner's row. */
    record OfKeys(String owner, String property, Track keys) implements SheetRow {}

    /** Sound tracks that play one after another. */
    record OfSounds(List<SoundClip> clips) implements SheetRow {
        boolean isShared() {
            return clips.size() > 1;
        }

        boolean isMuted() {
            return clips.stream().allMatch(clip -> clip.track().muted());
        }

        boolean isSpoken() {
            return clips.getFirst().isSpoken();
        }

        SoundClip nearest(Grid grid, int along) {
            return Collections.min(clips, Comparator.comparingDouble(clip -> clip.distancePx(grid, along)));
        }
    }

    /** The frames of the lines that a layer speaks in one sound. */
    record Speech(String layer, Frames frames) {}

    /** The mouth shapes of the layers that take turns to speak the sounds above. */
    record OfMouths(List<Speech> speeches) implements SheetRow {
        List<String> layers() {
            return speeches.stream().map(Speech::layer).distinct().toList();
        }

        Optional<String> speakerOn(int frame) {
            return speeches.stream()
                    .filter(speech -> speech.frames().contains(frame))
                    .map(Speech::layer)
                    .findFirst();
        }

        String speakerNearest(int frame) {
            return Collections.min(
                            speeches,
                            Comparator.comparingInt(speech -> Math.max(
                                    speech.frames().first() - frame,
                                    frame - speech.frames().last())))
                    .layer();
        }
    }

    /** Dialogue and notes. */
    record OfNotes() implements SheetRow {}

    /**
     * A scene's tracks. Sound lies next to the ruler, and so, on an x-sheet, does dialogue.
     *
     * @param shown the project with whatever edit is being tried out on {@code settled}
     */
    static List<SheetRow> all(
            Project settled, Project shown, Set<String> folded, Set<String> opened, boolean vertical) {
        Scene scene = shown.scene();
        List<SheetRow> pictures = new ArrayList<>();
        addLayers(scene.layers(), 0, folded, pictures);
        List<SheetRow> pegs = new ArrayList<>();
        scene.rig().pegs().forEach((name, peg) -> pegs.add(new OfPeg(name, peg)));
        pegs.add(new OfPeg(Rig.CAMERA, scene.rig().camera()));
        List<SheetRow> heard = SoundLanes.of(settled, shown);
        List<SheetRow> notes = List.of(new OfNotes());
        return (vertical ? Stream.of(notes, heard, pictures, pegs) : Stream.of(heard, pictures, pegs, notes))
                .flatMap(List::stream)
                .flatMap(row -> Stream.concat(
                        Stream.of(row),
                        row.moves().filter(owner -> opened.contains(owner.name())).stream()
                                .flatMap(SheetRow::keyRows)))
                .toList();
    }

    private static Stream<SheetRow> keyRows(OfPeg owner) {
        return owner.peg().properties().stream()
                .map(property ->
                        new OfKeys(owner.name(), property, owner.peg().tracks().get(property)))
                .filter(row -> !row.keys().isEmpty())
                .map(SheetRow.class::cast);
    }

    /** Whether it has keys, and so can be opened into a row for each property. */
    default boolean opens() {
        return moves().filter(owner -> !owner.peg().tracks().isEmpty()).isPresent();
    }

    private static void addLayers(List<Layer> layers, int depth, Set<String> folded, List<SheetRow> tracks) {
        for (Layer layer : layers.reversed()) {
            tracks.add(new OfLayer(layer, depth, folded.contains(layer.name())));
            if (!folded.contains(layer.name())) {
                addLayers(layer.members(), depth + 1, folded, tracks);
            }
        }
    }

    default String title() {
        return switch (this) {
            case OfLayer each -> each.layer().name();
            case OfPeg each -> each.name().equals(Rig.CAMERA) ? "Camera" : each.name();
            case OfSounds each when each.isShared() -> each.isSpoken() ? "Dialogue" : "Sounds";
            case OfSounds each -> each.clips().getFirst().sound().name();
            case OfKeys each -> Widgets.sentence(each.property());
            case OfMouths each -> String.join(", ", each.layers());
            case OfNotes _ -> "Notes";
        };
    }

    /** Whether it is a layer's own row, or that of its mouth shapes. */
    default boolean isOf(String layer) {
        return this instanceof OfMouths mouths
                ? mouths.layers().contains(layer)
                : this instanceof OfLayer && title().equals(layer);
    }

    /** The layer that one of its frames stands for, if there is one. */
    default Optional<String> layerOn(int frame) {
        return this instanceof OfMouths mouths
                ? Optional.of(mouths.speakerNearest(frame))
                : Optional.of(title()).filter(this::isOf);
    }

    default Optional<ColourTag> tag() {
        return this instanceof OfLayer each ? ColourTag.of(each.layer().look()) : Optional.empty();
    }

    /** Its exposures, if it has any. */
    default Optional<Column> column() {
        return this instanceof OfLayer each && each.layer().content() instanceof Column column
                ? Optional.of(column)
                : Optional.empty();
    }

    /** Its peg with the name that commands know it by, if it has one. */
    default Optional<OfPeg> moves() {
        return switch (this) {
            case OfLayer each ->
                Optional.of(new OfPeg(each.layer().name(), each.layer().peg()));
            case OfPeg each -> Optional.of(each);
            case OfKeys _, OfMouths _, OfSounds _, OfNotes _ -> Optional.empty();
        };
    }

    /** How wide it is in the x-sheet, or how high in the timeline. */
    default int breadth(boolean vertical, boolean compact) {
        return switch (this) {
            case OfLayer _ -> vertical ? (compact ? 48 : 68) : compact ? 20 : column().isPresent() ? 34 : 24;
            case OfKeys _ -> vertical ? 48 : 18;
            case OfPeg _ -> vertical ? 52 : compact ? 18 : 22;
            case OfSounds _ -> vertical ? 48 : compact ? 20 : 30;
            case OfMouths _ -> vertical ? 48 : compact ? 20 : 24;
            case OfNotes _ -> vertical ? 72 : compact ? 18 : 22;
        };
    }
}
