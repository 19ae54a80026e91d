package org.pegbar.film.rework;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.cel.Box;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Leftovers;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Pasted;
import org.pegbar.film.library.Reworked;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Peg;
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
            return from.layer() == to.layer() ? project : over(project, from.layer(), project.library(), to.layer());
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
        Meshing meshing = new Meshing(project);
        // Within a layer, a plain background is the same in every section already.
        boolean sameGround =
                from.layer() == to.layer() && Background.colour(from.layer()).isPresent();
        return new Reworking(project, to.layer(), Frames.ALL)
                .apply(from.layer() == to.layer() ? List.of() : List.of(from.layer()), false, frame -> {
                    Optional<Artwork> over =
                            sameGround ? meshing.drawing(from.layer(), frame) : meshing.picture(from.layer(), frame);
                    Optional<Artwork> under = meshing.drawing(to.layer(), frame);
                    return over.or(() -> under)
                            .map(_ -> new Pasted(under.orElse(NOTHING), over.orElse(NOTHING), cuttings));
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

    /**
     * With a layer's drawings, timing, background and mask in place of another's, and its moves too if it has any.
     *
     * @param library the one that holds the source's drawings
     */
    public static Project over(Project project, Layer source, Library library, Layer target) {
        project.scene().requireUnlocked(target);
        Transplant transplant = new Transplant(library, project.library());
        // Both refuse a group.
        Layer copy = transplant.layer(source.withContent(source.column()));
        Layer emptied = target.withContent(target.column());
        Layer filled = emptied.withContent(copy.content())
                .withLook(target.look()
                        .withBackground(copy.look().background())
                        .withMask(copy.look().mask()));
        boolean moves = !source.peg().equals(Peg.at(source.peg().pivot()));
        boolean targetMoves = !target.peg().equals(Peg.at(target.peg().pivot()));
        Layer placed = moves || !targetMoves
                ? filled.withPeg(source.peg()).with(Look.Trait.WRAPPED, source.is(Look.Trait.WRAPPED))
                : filled;
        Layer done =
                Predominant.chosen(source).map(colour -> colour.set(placed)).orElse(placed);
        return Leftovers.drop(project, project.withLibrary(transplant.library()).changeLayer(target.name(), _ -> done));
    }

    /** With what a layer shows on a frame as another's background. */
    public static Project asBackground(Project project, Layer source, Layer target, int frame) {
        project.scene().requireUnlocked(target);
        Optional<Artwork> picture = new Meshing(project)
                .seenFrom(target, source, frame)
                .map(seen -> Reworked.part(seen, project.library()));
        return project.changeLayer(target.name(), layer -> Background.set(layer.withContent(layer.column()), picture));
    }
}
