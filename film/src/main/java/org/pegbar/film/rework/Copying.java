package org.pegbar.film.rework;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.cel.Box;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Project;
import org.pegbar.film.effect.EffectStack;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Pasted;
import org.pegbar.film.library.Reworked;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerMask;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Tracks;
import org.pegbar.timing.Frames;

/** Copies layers and sections over others. The copies take no space until they are drawn on. */
public final class Copying {
    private static final Artwork NOTHING = new Artwork.Drawn(Cel.BLANK);

    private Copying() {}

    /**
     * With a layer or some sections copied over others, and repeated as often as fits. Where only one side names
     * sections, the other means the same ones.
     */
    public static Project copy(Project project, Section from, Section to) {
        if (from.strips().isEmpty() && to.strips().isEmpty()) {
            return from.layer() == to.layer() ? project : over(project, from.layer(), to.layer());
        }
        List<Box> sources = from.strips().isEmpty() ? to.strips() : from.strips();
        List<Box> targets = to.strips().isEmpty()
                ? sources
                : roomFor(sources.size(), to.strips(), project.scene().field());
        List<Pasted.Cutting> cuttings = IntStream.range(0, targets.size())
                .mapToObj(i -> {
                    int across = targets.get(i).left()
                            - sources.get(i % sources.size()).left();
                    return new Pasted.Cutting(targets.get(i).moved(-across, 0), across);
                })
                .toList();
        Project flat = to.layer().content() instanceof Column ? project : Flattening.group(project, to.layer());
        Layer target = flat.scene().layer(to.layer().name());
        Pieces theirs = new Pieces(project);
        Pieces own = new Pieces(flat);
        // Within a layer, a plain background is the same in every section already.
        boolean sameGround =
                from.layer() == to.layer() && Background.colour(from.layer()).isPresent();
        List<Layer> sourceLayers = from.layer() == target ? List.of() : List.of(from.layer());
        return new Reworking(flat, target, Frames.ALL).apply(sourceLayers, theirs.movesWithin(from.layer()), frame -> {
            Optional<Artwork> over = sameGround ? own.drawing(target, frame) : theirs.picture(from.layer(), frame);
            Optional<Artwork> under = own.drawing(target, frame);
            return over.or(() -> under).map(_ -> new Pasted(under.orElse(NOTHING), over.orElse(NOTHING), cuttings));
        });
    }

    /** One section named for several is where they start. */
    private static List<Box> roomFor(int count, List<Box> named, Field field) {
        if (named.size() > 1) {
            return named;
        }
        int first = Section.at(field, named.getFirst().left());
        if (first + count - 1 > field.sections()) {
            throw Section.noSuch(Integer.toString(first + count - 1), field);
        }
        return IntStream.range(first, first + count)
                .mapToObj(number -> Section.box(field, number))
                .toList();
    }

    private static Project over(Project project, Layer source, Layer target) {
        Transplant transplant = new Transplant(project.library(), project.library());
        Layer copy = transplant.layer(source);
        return filled(project.withLibrary(transplant.library()), copy, target);
    }

    /**
     * With a layer's drawings, timing, background and mask in place of another's, and its moves and effects too if it has any.
     * Either may be a group, whose layers are its drawings.
     *
     * @param source a layer whose drawings are in the project's library, and are its alone
     */
    public static Project filled(Project project, Layer source, Layer target) {
        Scene emptied = project.scene().changeLayer(target.name(), old -> old.withContent(Column.EMPTY));
        List<String> taken = emptied.pegNames();
        Layer filled = target.withContent(
                        source.content() instanceof Layer.Group(List<Layer> members)
                                ? new Layer.Group(Names.apartFrom(taken, members))
                                : source.content())
                .withSpares(source.spares())
                .withLook(target.look()
                        .with(Look.Trait.PASS_THROUGH, source.is(Look.Trait.PASS_THROUGH))
                        .withBackground(source.look().background()));
        boolean moves = !source.peg().equals(source.peg().atRest());
        Peg own = target.peg().withoutEffects();
        Peg theirs = source.peg().withoutEffects();
        boolean targetMoves = !target.peg().equals(target.peg().atRest());
        Layer placed = moves || !targetMoves
                ? filled.withPeg(theirs).with(Look.Trait.WRAPPED, source.is(Look.Trait.WRAPPED))
                : filled.withPeg(own.withTracks(withDrawn(own.tracks(), theirs.tracks())));
        EffectStack effects =
                (source.peg().effects().isEmpty() ? target : source).peg().stack();
        Layer lit = placed.withPeg(placed.peg().withStack(placed.peg().stack().plus(effects)));
        Layer done = Predominant.chosen(source).map(colour -> colour.set(lit)).orElse(lit);
        return project.changeLayer(target.name(), _ -> new LayerMask(source).givenTo(done));
    }

    /** Poses, takes and swaps go with the drawings, whichever layer's moves are kept. */
    private static Tracks withDrawn(Tracks own, Tracks source) {
        Map<String, Track> tracks = new HashMap<>(own.byProperty());
        tracks.values().removeIf(Track::drawn);
        source.byProperty().forEach(tracks::putIfAbsent);
        return new Tracks(tracks);
    }

    /** With what a layer shows on a frame as another's background. */
    public static Project asBackground(Project project, Layer source, Layer target, int frame) {
        Optional<Artwork> picture = new Meshing(project)
                .seenFrom(target, source, frame)
                .map(seen -> Reworked.part(seen, project.library()));
        return project.changeLayer(target.name(), layer -> Background.set(layer.withContent(layer.column()), picture));
    }
}
