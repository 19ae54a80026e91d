package org.pegbar.studio.sheet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pegbar.commands.sheet.TrackCommand;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.SpokenLine;
import org.pegbar.film.library.Sound;
import org.pegbar.film.render.SceneSound;
import org.pegbar.film.scene.ColourTag;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Rig;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.SoundTrack;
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

    /**
     * A sound track, with its frame counted in this scene.
     *
     * @param number counts from 1, as commands take it
     * @param ownFrame where it starts in its own scene, which for music that runs on may be an earlier one
     */
    record OfSound(int number, SoundTrack track, int ownFrame, Sound sound) implements SheetRow {
        TrackCommand movedBy(int frames) {
            return TrackCommand.moving(name(), Math.clamp((long) ownFrame + frames, 1, Frames.LIMIT));
        }

        /** As commands know it. */
        String name() {
            return Integer.toString(number);
        }
    }

    /** The mouth shapes of one layer that speaks the sound above, on the frames of its lines. */
    record OfMouths(String layer, Frames frames) implements SheetRow {}

    /** Dialogue and notes. */
    record OfNotes() implements SheetRow {}

    /** A scene's tracks. Sound lies next to the ruler, and so, on an x-sheet, does dialogue. */
    static List<SheetRow> all(Project project, Set<String> folded, Set<String> opened, boolean vertical) {
        Scene scene = project.scene();
        List<SheetRow> pictures = new ArrayList<>();
        addLayers(scene.layers(), 0, folded, pictures);
        List<SheetRow> pegs = new ArrayList<>();
        scene.rig().pegs().forEach((name, peg) -> pegs.add(new OfPeg(name, peg)));
        pegs.add(new OfPeg(Rig.CAMERA, scene.rig().camera()));
        List<SheetRow> heard = new ArrayList<>();
        int number = 0;
        for (SceneSound each : SceneSound.all(project)) {
            heard.add(new OfSound(
                    ++number,
                    each.here(),
                    each.track(project).frame(),
                    project.library().sounds().get(each.here().sound())));
            if (each.scene() == project.current()) {
                heard.addAll(mouthRows(each.here()));
            }
        }
        List<SheetRow> notes = List.of(new OfNotes());
        return (vertical ? Stream.of(notes, heard, pictures, pegs) : Stream.of(heard, pictures, pegs, notes))
                .flatMap(List::stream)
                .flatMap(row -> Stream.concat(
                        Stream.of(row),
                        row.moves().filter(owner -> opened.contains(owner.name())).stream()
                                .flatMap(SheetRow::keyRows)))
                .toList();
    }

    private static Collection<OfMouths> mouthRows(SoundTrack track) {
        Map<String, OfMouths> rows = new LinkedHashMap<>();
        for (SpokenLine line : track.lines()) {
            line.frames()
                    .ifPresent(frames -> rows.merge(
                            line.speaker().layer(),
                            new OfMouths(line.speaker().layer(), frames),
                            (one, other) -> new OfMouths(
                                    one.layer(),
                                    new Frames(
                                            Math.min(
                                                    one.frames().first(),
                                                    other.frames().first()),
                                            Math.max(
                                                    one.frames().last(),
                                                    other.frames().last())))));
        }
        return rows.values();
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
            case OfSound each -> each.sound().name();

            case OfKeys each -> Widgets.sentence(each.property());
            case OfMouths each -> each.layer();
            case OfNotes _ -> "Notes";
        };
    }

    /** Whether it is a layer's own row, or that of its mouth shapes. */
    default boolean isOf(String layer) {
        return (this instanceof OfLayer || this instanceof OfMouths) && title().equals(layer);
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
            case OfKeys _, OfMouths _, OfSound _, OfNotes _ -> Optional.empty();
        };
    }

    /** How wide it is in the x-sheet, or how high in the timeline. */
    default int breadth(boolean vertical, boolean compact) {
        return switch (this) {
            case OfLayer _ -> vertical ? (compact ? 48 : 68) : compact ? 20 : column().isPresent() ? 34 : 24;
            case OfKeys _ -> vertical ? 48 : 18;
            case OfPeg _ -> vertical ? 52 : compact ? 18 : 22;
            case OfSound _ -> vertical ? 48 : compact ? 20 : 30;
            case OfMouths _ -> vertical ? 48 : compact ? 20 : 24;
            case OfNotes _ -> vertical ? 72 : compact ? 18 : 22;
        };
    }
}
