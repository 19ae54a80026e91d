package org.pegbar.film.spacing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.assist.subject.CameraPath;
import org.pegbar.assist.subject.Glimpse;
import org.pegbar.assist.subject.Subject;
import org.pegbar.assist.subject.SubjectFinder;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Size;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.Baking;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;

/**
 * What moves in a layer of a scene, in the field's pixels with the camera at rest.
 *
 * @param whole whether it is all that the layer's drawings show, and not a part among scenery
 * @param telling whether it is a thing of its own, and not flicker or a shadow
 * @param ground the panned layer whose move has been taken out of its places, as if it were the camera's
 */
public record Mover(String layer, Subject subject, boolean whole, boolean telling, Optional<String> ground) {
    /** One whose places are the field's. */
    public Mover(String layer, Subject subject, boolean whole, boolean telling) {
        this(layer, subject, whole, telling, Optional.empty());
    }

    /** All that was found among the scenery of a layer. */
    public static List<Mover> of(String layer, SubjectFinder.Found found) {
        return IntStream.range(0, found.subjects().size())
                .mapToObj(i -> new Mover(layer, found.subjects().get(i), false, i <= found.rivals()))
                .toList();
    }

    /** What moves in a layer or in the whole scene, as {@link #chosen} gives it. */
    public static List<Mover> find(Project project, Optional<String> layer, Optional<Point> at, Progress progress) {
        Scene scene = project.scene();
        List<Layer> candidates = layer.map(name -> scene.layer(name).leaves())
                .orElseGet(() -> scene.layers().stream().flatMap(Layer::leaves).filter(scene::exports))
                .toList();
        List<Mover> found = candidates.stream()
                .flatMap(each -> in(project, each, progress).stream())
                .toList();
        List<Mover> movers = apartFromScenery(found, project, candidates, layer.isPresent(), progress);
        List<Mover> ranked = candidates.size() == 1
                ? movers
                : movers.stream()
                        .sorted(Comparator.comparingDouble(mover -> -mover.liveliness()))
                        .toList();
        return chosen(ranked, at, scene.field().size());
    }

    /** A panned background is the subject only if nothing moves before it, and no ball or named layer stands before it either. */
    private static List<Mover> apartFromScenery(
            List<Mover> found, Project project, List<Layer> candidates, boolean named, Progress progress) {
        Scenery scenery = new Scenery(project);
        List<String> panned = scenery.panned();
        List<Mover> others = found.stream()
                .filter(mover -> !(mover.whole && panned.contains(mover.layer)))
                .toList();
        if (!others.isEmpty() || panned.isEmpty()) {
            return others;
        }
        return candidates.reversed().stream()
                .filter(layer -> !panned.contains(layer.name()) && scenery.isBeforePanned(layer))
                .flatMap(layer -> search(project, layer, progress).inPlace().stream())
                .filter(mover -> (named || mover.subject.round())
                        && !mover.isWide(project.scene().field().size()))
                .findFirst()
                .map(List::of)
                .orElse(found);
    }

    /** What moves in a layer, and after it every other thing of its own in the scene. */
    public static List<Mover> findAround(Project project, String layer, Optional<Point> at, Progress progress) {
        Scene scene = project.scene();
        if (new Scenery(project).panned().contains(layer)) {
            return find(project, Optional.empty(), at, progress);
        }
        List<Mover> ranked = new ArrayList<>(find(project, Optional.of(layer), at, progress));
        List<Layer> own = scene.layer(layer).leaves().toList();
        scene.layers().stream()
                .flatMap(Layer::leaves)
                .filter(each -> at.isEmpty() && scene.exports(each) && !own.contains(each))
                .forEach(each -> ranked.addAll(in(project, each, progress)));
        return chosen(ranked, at, scene.field().size());
    }

    private static List<Mover> in(Project project, Layer layer, Progress progress) {
        return search(project, layer, progress).movers();
    }

    private static LayerSearch search(Project project, Layer layer, Progress progress) {
        Project baked = Baking.of(project, layer);
        return new LayerSearch(baked, baked.scene().layer(layer.name()), progress);
    }

    /** The one thing that passes over a point; without a point, the likeliest and then every other thing of its own. */
    public static List<Mover> chosen(List<Mover> ranked, Optional<Point> at, Size field) {
        Subject subject = Subject.choose(ranked.stream().map(Mover::subject).toList(), at);
        List<Mover> chosen = new ArrayList<>(ranked.stream()
                .filter(each -> each.subject().equals(subject))
                .limit(1)
                .toList());
        for (Mover other : at.isPresent() ? List.<Mover>of() : ranked) {
            if (other.telling
                    && !other.isWide(field)
                    && chosen.stream().map(Mover::subject).noneMatch(other.subject::follows)) {
                chosen.add(other);
            }
        }
        return chosen;
    }

    private boolean isWide(Size field) {
        return subject.glimpses().getFirst().blob().width() >= Scenery.WIDEST_SUBJECT * field.width();
    }

    /** As it moves over a panned layer, which a camera's path stands for. */
    public Mover against(String panned, CameraPath camera) {
        return new Mover(layer, subject.followedBy(camera), whole, telling, Optional.of(panned));
    }

    /** With its places on the field again, if they were taken {@link #against} a layer. */
    Mover onField() {
        return ground.isEmpty() ? this : new Mover(layer, subject.inPictures(), whole, telling);
    }

    /** Whether it comes straight down on to a floor, which any layer of the scene may show. */
    public boolean landsIn(Project project) {
        Glimpse last = subject.glimpses().getLast();
        if (!comesDown(subject) && !comesDown(onField().subject)) {
            return false;
        }
        Box thing = subject.camera().toPicture(last.frame()).apply(last.blob().box());
        return FloorProbe.under(thing, last, steadied(project.scene()), project.library())
                .endsAtFloor();
    }

    private static boolean comesDown(Subject subject) {
        List<Glimpse> glimpses = subject.glimpses();
        Point way = glimpses.getLast()
                .blob()
                .middle()
                .minus(glimpses.getFirst().blob().middle());
        return way.y() > Math.abs(way.x());
    }

    /** The way travelled, counting for less the larger the thing is, so that a ball wins over a panning background. */
    private double liveliness() {
        List<Glimpse> glimpses = subject.glimpses();
        return IntStream.range(1, glimpses.size())
                .mapToDouble(i -> subject.place(glimpses.get(i)).distanceTo(subject.place(glimpses.get(i - 1)))
                        / Math.sqrt(glimpses.get(i).blob().size()))
                .sum();
    }

    /** The scene with its camera at rest, since a camera's move is no part of the subject's. */
    static Scene steadied(Scene scene) {
        return scene.withRig(scene.rig().withCamera(Peg.at(scene.field().centre())));
    }
}
