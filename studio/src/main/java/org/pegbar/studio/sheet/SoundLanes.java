package org.pegbar.studio.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.SpokenLine;
import org.pegbar.timing.Frames;

/** Lays a scene's sounds in few rows. Those that do not overlap share one, with dialogue kept apart and over its mouth shapes. */
final class SoundLanes {
    private SoundLanes() {}

    /** The sounds of {@code shown} in the rows that they have in {@code settled}, so that none jumps while one is dragged. */
    static List<SheetRow> of(Project settled, Project shown) {
        List<SoundClip> now = SoundClip.all(shown);
        List<SoundClip> before = SoundClip.all(settled);
        List<SoundClip> placed = before.size() == now.size() ? before : now;
        List<SheetRow> rows = new ArrayList<>();
        for (boolean spoken : List.of(false, true)) {
            for (List<SoundClip> row :
                    packed(placed.stream().filter(clip -> clip.isSpoken() == spoken), SoundClip::overlaps)) {
                List<SoundClip> clips =
                        row.stream().map(clip -> now.get(clip.number() - 1)).toList();
                rows.add(new SheetRow.OfSounds(clips));
                // A voice that runs on from an earlier scene has its speaker there.
                Stream<SheetRow.Speech> speeches = clips.stream()
                        .filter(clip -> clip.number() <= shown.scene().sounds().size())
                        .flatMap(SoundLanes::speeches);
                packed(speeches, SoundLanes::talkAtOnce).forEach(mouths -> rows.add(new SheetRow.OfMouths(mouths)));
            }
        }
        return rows;
    }

    /** Each goes in the first row that has room, so adding one never moves the others. */
    private static <T> List<List<T>> packed(Stream<T> items, BiPredicate<T, T> clash) {
        List<List<T>> rows = new ArrayList<>();
        items.forEachOrdered(item -> rows.stream()
                .filter(row -> row.stream().noneMatch(other -> clash.test(item, other)))
                .findFirst()
                .ifPresentOrElse(row -> row.add(item), () -> rows.add(new ArrayList<>(List.of(item)))));
        return rows;
    }

    private static boolean talkAtOnce(SheetRow.Speech one, SheetRow.Speech other) {
        return !one.layer().equals(other.layer())
                && one.frames().first() <= other.frames().last()
                && other.frames().first() <= one.frames().last();
    }

    private static Stream<SheetRow.Speech> speeches(SoundClip clip) {
        Map<String, Frames> spoken = new LinkedHashMap<>();
        for (SpokenLine line : clip.track().lines()) {
            line.frames()
                    .ifPresent(frames -> spoken.merge(
                            line.speaker().layer(),
                            frames,
                            (one, other) -> new Frames(
                                    Math.min(one.first(), other.first()), Math.max(one.last(), other.last()))));
        }
        return spoken.entrySet().stream().map(each -> new SheetRow.Speech(each.getKey(), each.getValue()));
    }
}
