package org.pegbar.film.edit;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pegbar.film.Project;
import org.pegbar.film.scene.ColourTag;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Refusal;

/** Refuses an edit that changed a locked layer in any way but to hide, show, move or unlock it. */
final class Locks {
    private Locks() {}

    static void require(Project before, Project after) {
        BitSet redrawn = new BitSet();
        boolean compared = false;
        boolean sameDrawings = before.library().drawings() == after.library().drawings();
        for (int index = 0; index < before.scenes().size(); index++) {
            Scene old = before.scenes().get(index);
            boolean same = index < after.scenes().size() && after.scenes().get(index) == old;
            List<Layer> locked = same && sameDrawings ? List.of() : lockedIn(old);
            Optional<Scene> now =
                    locked.isEmpty() ? Optional.empty() : same ? Optional.of(old) : successor(index, before, after);
            if (now.isPresent() && !compared) {
                after.library()
                        .drawings()
                        .changedSince(before.library().drawings())
                        .forEach(redrawn::set);
                compared = true;
            }
            now.ifPresent(scene -> require(locked, scene, redrawn));
        }
    }

    private static List<Layer> lockedIn(Scene scene) {
        return scene.allLayers().stream()
                .filter(layer -> layer.is(Look.Trait.LOCKED))
                .flatMap(Layer::flattened)
                .toList();
    }

    /** What has become of a scene; empty if it was deleted. */
    private static Optional<Scene> successor(int index, Project before, Project after) {
        Scene old = before.scenes().get(index);
        if (after.scenes().stream().anyMatch(scene -> scene == old)) {
            return Optional.of(old);
        }
        return after.scenes().size() == before.scenes().size()
                ? Optional.of(after.scenes().get(index))
                : after.scenes().stream()
                        .filter(scene -> scene.name().equals(old.name()))
                        .findFirst();
    }

    private static void require(List<Layer> locked, Scene scene, BitSet redrawn) {
        List<Layer> all = scene.allLayers();
        Map<String, Layer> byName = all.stream().collect(Collectors.toMap(Layer::name, Function.identity()));
        for (Layer old : locked) {
            Layer now = byName.get(old.name());
            boolean kept = now != null
                    ? same(old, now)
                    : all.stream()
                            .anyMatch(renamed ->
                                    renamed.is(Look.Trait.LOCKED) == old.is(Look.Trait.LOCKED) && same(old, renamed));
            if (!kept || (!redrawn.isEmpty() && old.drawings().anyMatch(redrawn::get))) {
                throw new Refusal("layer '" + old.name() + "' is locked");
            }
        }
    }

    /** A group's members are judged on their own. */
    private static boolean same(Layer old, Layer now) {
        return old == now
                || (old.peg().equals(now.peg())
                        && old.spares().equals(now.spares())
                        && guarded(old.look()).equals(guarded(now.look()))
                        && (old.content() instanceof Column
                                ? old.content().equals(now.content())
                                : old.members().size() == now.members().size()));
    }

    private static Look guarded(Look look) {
        return ColourTag.set(look, Optional.empty())
                .with(Look.Trait.LOCKED, false)
                .with(Look.Trait.HIDDEN, false)
                .with(Look.Trait.TRACING, false);
    }
}
