package org.pegbar.io.exchange;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Progress;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Look;
import org.pegbar.timing.Frames;

/**
 * A layer or group through a run of frames, as a program with Krita's kind of layers holds it: one that is clipped
 * inherits alpha. Frames are counted from 0. Each different picture is handed over once, as it is met, and not kept.
 */
public final class TimedLeaf {
    private final String name;
    private final int number;
    private final Look look;
    private final boolean group;
    private final List<TimedLeaf> members = new ArrayList<>();
    private final Map<Digest, Integer> pictures = new HashMap<>();
    private final NavigableMap<Integer, Integer> exposures = new TreeMap<>();
    private final double[] opacities;

    /** Writes the pictures of a layer, which are numbered from 0. */
    @FunctionalInterface
    public interface Printer {
        void print(TimedLeaf layer, int picture, Plane pixels) throws IOException;
    }

    private TimedLeaf(Leaf leaf, int number, int frames) {
        name = leaf.name();
        this.number = number;
        look = still(leaf.look());
        group = leaf.members().isPresent();
        opacities = new double[frames];
    }

    /**
     * The current scene's layers, bottom first.
     *
     * @param nearestLook gives the nearest to a blend that the format has
     */
    public static List<TimedLeaf> of(
            Project project,
            Frames frames,
            UnaryOperator<Look> nearestLook,
            Printer printer,
            Progress progress,
            Consumer<String> losses)
            throws IOException {
        if (project.scenes().size() > 1) {
            losses.accept("it holds one scene: " + project.scene().name());
        }
        // Krita fades the layers of a group that passes through one by one.
        UnaryOperator<Look> nearest = look -> nearestLook
                .apply(look)
                .with(Look.Trait.PASS_THROUGH, look.is(Look.Trait.PASS_THROUGH) && look.opacity() == 1);
        Winding winding = new Winding(frames.count(), printer);
        List<TimedLeaf> timed = new ArrayList<>();
        for (int index = 0; index < frames.count(); index++) {
            progress.reached(index, frames.count());
            winding.add(
                    timed,
                    InheritedAlpha.fromClipping(Layering.onFrame(project, frames.first() + index, nearest, losses)),
                    index);
        }
        return timed;
    }

    public String name() {
        return name;
    }

    /** No other layer of the scene has it. */
    public int number() {
        return number;
    }

    /** Its opacity is apart, in {@link #opacity}. */
    public Look look() {
        return look;
    }

    public boolean isGroup() {
        return group;
    }

    /** Bottom first. */
    public List<TimedLeaf> members() {
        return Collections.unmodifiableList(members);
    }

    /** The picture that shows from each frame on which it changes. */
    public NavigableMap<Integer, Integer> exposures() {
        return Collections.unmodifiableNavigableMap(exposures);
    }

    public double opacity(int frame) {
        return opacities[frame];
    }

    public boolean fades() {
        return Arrays.stream(opacities).anyMatch(opacity -> opacity != opacities[0]);
    }

    private static Look still(Look look) {
        return new Look(1, look.blend(), Optional.empty(), Optional.empty(), look.traits());
    }

    private boolean continues(Leaf leaf) {
        return name.equals(leaf.name())
                && look.equals(still(leaf.look()))
                && group == leaf.members().isPresent();
    }

    /** Frames need not all have the same layers, since some are made one picture. A layer has no opacity on those that lack it. */
    private static final class Winding {
        private final int frames;
        private final Printer printer;
        private int made;

        Winding(int frames, Printer printer) {
            this.frames = frames;
            this.printer = printer;
        }

        void add(List<TimedLeaf> timed, List<Leaf> leaves, int frame) throws IOException {
            int next = 0;
            for (Leaf leaf : leaves) {
                int found = next;
                while (found < timed.size() && !timed.get(found).continues(leaf)) {
                    found++;
                }
                if (found == timed.size()) {
                    found = next;
                    timed.add(found, new TimedLeaf(leaf, ++made, frames));
                }
                TimedLeaf layer = timed.get(found);
                layer.opacities[frame] = leaf.look().opacity();
                if (leaf.members().isPresent()) {
                    add(layer.members, leaf.members().get(), frame);
                } else {
                    expose(layer, leaf.pixels(), frame);
                }
                next = found + 1;
            }
        }

        private void expose(TimedLeaf layer, Plane pixels, int frame) throws IOException {
            int picture = layer.pictures.getOrDefault(pixels.digest(), layer.pictures.size());
            if (layer.pictures.put(pixels.digest(), picture) == null) {
                printer.print(layer, picture, pixels);
            }
            if (layer.exposures.isEmpty()) {
                layer.exposures.put(0, picture);
            } else if (layer.exposures.lastEntry().getValue() != picture) {
                layer.exposures.put(frame, picture);
            }
        }
    }
}
