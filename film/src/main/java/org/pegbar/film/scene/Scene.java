package org.pegbar.film.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.guide.Guide;
import org.pegbar.film.library.Library;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.units.Beat;
import org.pegbar.timing.units.Span;

/**
 * One shot of the film.
 *
 * @param frames its length, or {@link #AS_LONG_AS_NEEDED}
 * @param layers bottom first
 * @param notes the x-sheet's column of dialogue and notes, by frame
 * @param points the select points on the field, oldest first, which translations and pans can go by
 * @param guides what steers and repeats strokes, on the field
 */
public record Scene(
        String name,
        Field field,
        FrameRate rate,
        int frames,
        List<Layer> layers,
        Rig rig,
        List<SoundTrack> sounds,
        Map<Integer, String> notes,
        List<Point> points,
        Panel panel,
        List<Guide> guides) {
    /** The length of a scene that lasts until its last exposure, key or sound. */
    public static final int AS_LONG_AS_NEEDED = 0;

    /** The most groups that may lie one inside another. */
    public static final int DEEPEST_GROUP = 32;

    public Scene {
        if (frames < 0 || frames > Frames.LIMIT) {
            throw new Refusal("a scene has 1 to " + Frames.LIMIT + " frames, not " + frames);
        }
        layers = List.copyOf(layers);
        sounds = List.copyOf(sounds);
        points = List.copyOf(points);
        guides = List.copyOf(guides);
        notes = FrozenNotes.copyOf(notes);
        check(layers, new HashSet<>(), 0);
    }

    /** A scene with no guides. */
    public Scene(
            String name,
            Field field,
            FrameRate rate,
            int frames,
            List<Layer> layers,
            Rig rig,
            List<SoundTrack> sounds,
            Map<Integer, String> notes,
            List<Point> points,
            Panel panel) {
        this(name, field, rate, frames, layers, rig, sounds, notes, points, panel, List.of());
    }

    private static void check(List<Layer> layers, Set<String> names, int depth) {
        for (Layer layer : layers) {
            if (depth > DEEPEST_GROUP) {
                throw new Refusal("groups may lie at most " + DEEPEST_GROUP + " deep");
            }
            if (!names.add(layer.name())) {
                throw new Refusal("there is already a layer named '" + layer.name() + "'");
            }
            check(layer.members(), names, depth + 1);
        }
    }

    /** A scene with nothing in it. */
    public static Scene of(String name, Field field, FrameRate rate) {
        return new Scene(
                name,
                field,
                rate,
                AS_LONG_AS_NEEDED,
                List.of(),
                Rig.over(field),
                List.of(),
                Map.of(),
                List.of(),
                Panel.PLAIN);
    }

    /** How many frames it lasts. */
    public int length(Library library) {
        if (frames != AS_LONG_AS_NEEDED) {
            return frames;
        }
        int last = Math.max(1, rig.camera().lastFrame());
        for (Peg peg : rig.pegs().values()) {
            last = Math.max(last, peg.lastFrame());
        }
        for (Layer layer : allLayers()) {
            last = Math.max(
                    last,
                    Math.max(layer.peg().lastFrame(), layer.content() instanceof Column column ? column.length() : 0));
        }
        for (SoundTrack track : sounds) {
            // A sound cut to its film ends within a sample or a codec's padding of a frame's edge.
            double lasts = rate.frames(track.part(library).seconds());
            last = track.runsOn() ? last : Math.max(last, track.frame() - 1 + (int) Math.ceil(lasts - 0.01));
        }
        return Math.min(last, Frames.LIMIT);
    }

    /** Refuses frames that lie beyond the end of a scene that has a set length. */
    public void requireFrames(Frames range) {
        if (frames != AS_LONG_AS_NEEDED && (range.openEnded() ? range.first() : range.last()) > frames) {
            throw new Refusal("there are no frames " + range + "; the scene has frames 1-" + frames);
        }
    }

    /** A time as a number of this scene's frames, refused unless there is at least one. */
    public int framesOf(Span time) {
        long count = Math.round(rate.frames(time.seconds(new Beat(rate, 1))));
        if (count < 1 || count > Frames.LIMIT) {
            throw new Refusal("a time must come to 1 to " + Frames.LIMIT + " frames, which " + time + " does not");
        }
        return (int) count;
    }

    /** Every layer and group, bottom first, each group after its members. */
    public List<Layer> allLayers() {
        List<Layer> all = new ArrayList<>(layers.size());
        gather(layers, all);
        return Collections.unmodifiableList(all);
    }

    /** Nearly every command comes through here, and nested streams would cost it ten times as much. */
    private static void gather(List<Layer> layers, List<Layer> all) {
        for (Layer layer : layers) {
            if (layer.content() instanceof Layer.Group(List<Layer> members)) {
                gather(members, all);
            }
            all.add(layer);
        }
    }

    /** The layer or group of this name, or a refusal that lists the right names. */
    public Layer layer(String layerName) {
        return Names.pick("layer", layerName, allLayers(), Layer::name);
    }

    public Optional<Layer> findLayer(String layerName) {
        return Names.find(layerName, allLayers(), Layer::name);
    }

    /** The wanted name, numbered if a layer, a named peg or the camera already has it. */
    public String unusedLayerName(String wanted) {
        Stream<String> reserved = Stream.concat(
                rig.pegs().keySet().stream(), Stream.of(Rig.CAMERA).filter(wanted::equals));
        return Names.unused(
                wanted,
                Stream.concat(allLayers().stream().map(Layer::name), reserved).toList());
    }

    /** The groups that hold a layer, innermost first. */
    public List<Layer> groupsOf(Layer layer) {
        List<Layer> groups = new ArrayList<>();
        holds(layers, layer.name(), groups);
        return groups;
    }

    /** Whether the named layer is among or inside these. The groups on the way to it are added, innermost first. */
    private static boolean holds(List<Layer> layers, String layerName, List<Layer> groups) {
        for (Layer layer : layers) {
            if (layer.name().equals(layerName)) {
                return true;
            }
            if (layer.content() instanceof Layer.Group(List<Layer> members) && holds(members, layerName, groups)) {
                groups.add(layer);
                return true;
            }
        }
        return false;
    }

    /** A layer, and then the groups that hold it, innermost first. */
    public Stream<Layer> lineage(Layer layer) {
        return Stream.concat(Stream.of(layer), groupsOf(layer).stream());
    }

    /** The layer so many places above another in the same group, or below it for a negative number. */
    public Optional<Layer> sibling(Layer layer, int above) {
        List<Layer> siblings =
                groupsOf(layer).stream().findFirst().map(Layer::members).orElse(layers);
        int index = siblings.indexOf(layer) + above;
        return index >= 0 && index < siblings.size() ? Optional.of(siblings.get(index)) : Optional.empty();
    }

    /** Whether a layer shows in exports: neither it nor a group that holds it is hidden or for tracing. */
    public boolean exports(Layer layer) {
        return lineage(layer).allMatch(Layer::exported);
    }

    /** Whether a layer's own picture is changed by effects: its own, or the focus or shutter of its groups or the camera. */
    public boolean effectsReach(Layer layer) {
        Stream<Peg> holders = Stream.concat(groupsOf(layer).stream().map(Layer::peg), Stream.of(rig.camera()));
        return !layer.peg().effects().isEmpty()
                || layer.is(Look.Trait.ADJUSTING)
                || (!layer.is(Look.Trait.SHARP)
                        && holders.flatMap(peg -> peg.effects().stream())
                                .anyMatch(applied -> !applied.effect().filters()));
    }

    /**
     * Refuses a change to a layer that is locked, or that lies in a locked group. Every edit is checked when it is
     * performed, so this is only for refusing sooner: before slow work, or before a drag is previewed.
     */
    public void requireUnlocked(Layer layer) {
        if (lineage(layer).anyMatch(held -> held.is(Look.Trait.LOCKED))) {
            throw new Refusal("layer '" + layer.name() + "' is locked");
        }
    }

    /** Takes a layer's pixels to the field's on a frame, through its pegs, its groups and the camera; empty if it is behind the lens. */
    public Optional<Affine> toField(Layer layer, double frame) {
        Peg.Pose pose = pose(layer, frame);
        return lineage(layer).anyMatch(each -> each.is(Look.Trait.PINNED))
                ? Optional.of(pose.transform())
                : rig.toField(pose, frame);
    }

    /** Where its own pegs and those of its groups put a layer on a frame. */
    public Peg.Pose pose(Layer layer, double frame) {
        Peg.Pose pose = rig.pose(layer.peg(), frame);
        for (Layer group : groupsOf(layer)) {
            pose = pose.on(rig.pose(group.peg(), frame));
        }
        return pose;
    }

    /** With a layer above the others. */
    public Scene add(Layer layer) {
        return withLayers(Stream.concat(layers.stream(), Stream.of(layer)).toList());
    }

    /** With the named layer or group changed, wherever it lies. */
    public Scene changeLayer(String layerName, UnaryOperator<Layer> change) {
        return replaceLayer(layerName, layer -> List.of(change.apply(layer)));
    }

    /** With every layer and group changed, each group after its members. */
    public Scene changeLayers(UnaryOperator<Layer> change) {
        return withLayers(changed(layers, change));
    }

    static List<Layer> changed(List<Layer> layers, UnaryOperator<Layer> change) {
        return layers.stream().map(layer -> changed(layer, change)).toList();
    }

    private static Layer changed(Layer layer, UnaryOperator<Layer> change) {
        return change.apply(layer.changeMembers(member -> changed(member, change)));
    }

    /** With the named layer or group replaced by any number, bottom first. */
    public Scene replaceLayer(String layerName, Function<Layer, List<Layer>> change) {
        Layer old = layer(layerName);
        return withLayers(replace(layers, old, change.apply(old)));
    }

    private static List<Layer> replace(List<Layer> layers, Layer old, List<Layer> replacement) {
        List<Layer> changed = new ArrayList<>();
        for (Layer layer : layers) {
            if (layer == old) {
                changed.addAll(replacement);
            } else if (holds(layer.members(), old.name(), new ArrayList<>())) {
                changed.add(layer.withContent(new Layer.Group(replace(layer.members(), old, replacement))));
            } else {
                changed.add(layer);
            }
        }
        return changed;
    }

    /** The peg of a layer, a named peg, or the {@link Rig#CAMERA camera}. */
    public Peg peg(String target) {
        String found = pegName(target);
        return layerCalled(found).map(Layer::peg).orElseGet(() -> rig.pegs().getOrDefault(found, rig.camera()));
    }

    /** With the peg of a layer, a named peg, or the camera changed. */
    public Scene changePeg(String target, UnaryOperator<Peg> change) {
        String found = pegName(target);
        Peg changed = change.apply(peg(found));
        if (layerCalled(found).isPresent()) {
            return changeLayer(found, layer -> layer.withPeg(changed));
        }
        return withRig(rig.pegs().containsKey(found) ? rig.withPeg(found, changed) : rig.withCamera(changed));
    }

    /** The layer whose own peg is the one that {@link #peg} gives for a name; empty for a named peg or the camera. */
    public Optional<Layer> layerOfPeg(String target) {
        return Names.find(target, pegNames(), Function.identity()).flatMap(this::layerCalled);
    }

    private Optional<Layer> layerCalled(String exactly) {
        return findLayer(exactly).filter(layer -> layer.name().equals(exactly) && !exactly.equals(Rig.CAMERA));
    }

    private String pegName(String target) {
        return Names.pick("layer or peg", target, pegNames(), Function.identity());
    }

    /** The names that {@link #peg} knows: those of the layers, the named pegs and the camera. */
    public List<String> pegNames() {
        return Stream.of(allLayers().stream().map(Layer::name), rig.pegs().keySet().stream(), Stream.of(Rig.CAMERA))
                .flatMap(Function.identity())
                .toList();
    }

    public Scene withName(String changed) {
        return new Scene(changed, field, rate, frames, layers, rig, sounds, notes, points, panel, guides);
    }

    public Scene withField(Field changed) {
        return new Scene(name, changed, rate, frames, layers, rig, sounds, notes, points, panel, guides);
    }

    public Scene withRate(FrameRate changed) {
        return new Scene(name, field, changed, frames, layers, rig, sounds, notes, points, panel, guides);
    }

    public Scene withFrames(int changed) {
        return new Scene(name, field, rate, changed, layers, rig, sounds, notes, points, panel, guides);
    }

    public Scene withLayers(List<Layer> changed) {
        return new Scene(name, field, rate, frames, changed, rig, sounds, notes, points, panel, guides);
    }

    public Scene withRig(Rig changed) {
        return new Scene(name, field, rate, frames, layers, changed, sounds, notes, points, panel, guides);
    }

    public Scene withSounds(List<SoundTrack> changed) {
        return new Scene(name, field, rate, frames, layers, rig, changed, notes, points, panel, guides);
    }

    public Scene withPoints(List<Point> changed) {
        return new Scene(name, field, rate, frames, layers, rig, sounds, notes, changed, panel, guides);
    }

    public Scene withGuides(List<Guide> changed) {
        return new Scene(name, field, rate, frames, layers, rig, sounds, notes, points, panel, changed);
    }

    public Scene withPanel(Panel changed) {
        return new Scene(name, field, rate, frames, layers, rig, sounds, notes, points, changed, guides);
    }

    /** With a change made to a copy of its notes. */
    public Scene changeNotes(Consumer<Map<Integer, String>> change) {
        Map<Integer, String> changed = ((FrozenNotes) notes).thawed();
        change.accept(changed);
        return withNotes(changed);
    }

    public Scene withNotes(Map<Integer, String> changed) {
        return new Scene(name, field, rate, frames, layers, rig, sounds, changed, points, panel, guides);
    }
}
