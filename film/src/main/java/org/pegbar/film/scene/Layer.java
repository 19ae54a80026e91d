package org.pegbar.film.scene;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Point;
import org.pegbar.film.track.Tracks;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/**
 * A column of exposures or a group of layers, on a peg of its own. Names are unique in a scene.
 *
 * @param spares the numbers of the drawings that it owns but exposes nowhere, which stay until they are deleted
 */
public record Layer(String name, Content content, Look look, Peg peg, List<Integer> spares) {
    /** What a layer holds. */
    public sealed interface Content permits Column, Group {}

    /** Layers that show and move as one, bottom first. */
    public record Group(List<Layer> layers) implements Content {
        public Group {
            layers = List.copyOf(layers);
        }
    }

    public Layer {
        if (name.isBlank()) {
            throw new Refusal("a layer needs a name");
        }
        spares = spares.isEmpty() ? List.of() : unexposed(spares, content);
    }

    /** A layer that exposes all its drawings. */
    public Layer(String name, Content content, Look look, Peg peg) {
        this(name, content, look, peg, List.of());
    }

    private static List<Integer> unexposed(List<Integer> drawings, Content content) {
        BitSet spare = new BitSet();
        if (content instanceof Column column) {
            drawings.forEach(spare::set);
            column.drawings().forEach(spare::clear);
        }
        return spare.stream().boxed().toList();
    }

    /** A plain layer that turns about a pivot. */
    public static Layer of(String name, Content content, Point pivot) {
        return new Layer(name, content, Look.PLAIN, Peg.at(pivot));
    }

    /** Its exposures; a group has none, and says so. */
    public Column column() {
        if (content instanceof Column column) {
            return column;
        }
        throw new Refusal("'" + name + "' is a group, which has no drawings of its own; name a layer in it");
    }

    /** The numbers of all the drawings that it owns: those exposed, in order of first appearance, and then its spares. */
    public IntStream drawings() {
        return content instanceof Column column
                ? IntStream.concat(column.drawings(), spares.stream().mapToInt(Integer::intValue))
                : IntStream.empty();
    }

    /** Whether its own tracks change what it shows within an exposure, as a puppet's keys or take do. */
    public boolean performs() {
        return peg.tracks()
                .all()
                .anyMatch(track -> track.drawn() && track.keys().size() > 1);
    }

    /** Frames around this one on which its own exposures and tracks show the same. {@link LayerArtwork#runOn} adds its pegs. */
    public Frames runOn(int frame) {
        boolean moving = performs() && (frame < column().length() || column().after() == Column.After.LOOP);
        Frames run = column().runOn(frame);
        return moving
                ? Frames.of(frame)
                : performs() ? new Frames(Math.max(run.first(), column().length()), run.last()) : run;
    }

    /** The layers directly in this group, bottom first; none if it is not a group. */
    public List<Layer> members() {
        return content instanceof Group(List<Layer> layers) ? layers : List.of();
    }

    /** Every layer inside this one, bottom first, and then this one. */
    public Stream<Layer> flattened() {
        return Stream.concat(members().stream().flatMap(Layer::flattened), Stream.of(this));
    }

    /** Those of the {@link #flattened} layers that have columns, and so are not groups. */
    public Stream<Layer> leaves() {
        return flattened().filter(layer -> layer.content() instanceof Column);
    }

    /** Whether it is neither hidden nor only for tracing. {@link Scene#exports} asks its groups too. */
    public boolean exported() {
        return !is(Look.Trait.HIDDEN) && !is(Look.Trait.TRACING);
    }

    public Layer withoutEffects() {
        return peg.effects().isEmpty() ? this : withPeg(peg.withoutEffects());
    }

    public boolean is(Look.Trait trait) {
        return look.is(trait);
    }

    public Layer with(Look.Trait trait, boolean on) {
        return withLook(look.with(trait, on));
    }

    public Layer withName(String changed) {
        return new Layer(changed, content, look, peg, spares);
    }

    /** With other content in place of its own. To keep the drawings that this leaves out, use {@link #exposing}. */
    public Layer withContent(Content changed) {
        return new Layer(name, changed, look, peg, spares);
    }

    /** With other exposures. The drawings that they leave out become spares. */
    public Layer exposing(Column changed) {
        return new Layer(name, changed, look, peg, drawings().boxed().toList());
    }

    public Layer withSpares(List<Integer> changed) {
        return new Layer(name, content, look, peg, changed);
    }

    /** With a change to each member, if it is a group. */
    public Layer changeMembers(UnaryOperator<Layer> change) {
        return content instanceof Group(List<Layer> layers)
                ? withContent(new Group(layers.stream().map(change).toList()))
                : this;
    }

    /** With other drawings in place of some, exposed or spare, and so in every layer inside it. */
    public Layer swapping(Map<Integer, Integer> swaps) {
        Content swapped = switch (content) {
            case Group(List<Layer> layers) ->
                new Group(layers.stream().map(member -> member.swapping(swaps)).toList());
            case Column column ->
                column.length() == 0
                        ? column
                        : Strip.of(column, new Frames(1, column.length()))
                                .swapping(swaps)
                                .column(column.after());
        };
        return new Layer(
                name,
                swapped,
                look,
                peg,
                spares.stream().map(spare -> swaps.getOrDefault(spare, spare)).toList());
    }

    public Layer withTracks(Tracks changed) {
        return withPeg(peg.withTracks(changed));
    }

    public Layer withLook(Look changed) {
        return new Layer(name, content, changed, peg, spares);
    }

    public Layer withPeg(Peg changed) {
        return new Layer(name, content, look, changed, spares);
    }
}
