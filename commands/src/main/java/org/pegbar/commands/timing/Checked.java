package org.pegbar.commands.timing;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pegbar.assist.subject.SubjectFinder;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Picture;
import org.pegbar.film.Project;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.spacing.Fix;
import org.pegbar.film.spacing.Mover;
import org.pegbar.io.diagram.Page;
import org.pegbar.io.diagram.VerdictDiagram;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.check.NoVerdict;
import org.pegbar.timing.check.Observation;
import org.pegbar.timing.check.Sighting;
import org.pegbar.timing.check.Trail;
import org.pegbar.timing.check.Verdict;
import org.pegbar.timing.units.Figures;
import org.pegbar.timing.units.Scale;

/**
 * Everything that moves, with the verdict on each. The first is the subject.
 *
 * @param doubt why those verdicts may not be the right ones
 */
public record Checked(List<Judged> all, Optional<String> doubt) {
    public Checked(List<Judged> all) {
        this(all, Optional.empty());
    }

    /** One thing and its verdict. */
    public record Judged(Mover mover, Verdict verdict) {}

    /** What the check comes to. */
    public enum Result {
        RIGHT,
        WRONG,
        /** No fault was found, but something was missed or has no rule. */
        UNJUDGED
    }

    /** Checks what moves in a layer of the current scene, or else in all of it. */
    public static Checked in(Project project, Optional<String> layer, CheckOptions options, Progress progress) {
        return new SceneReadings(project, Mover.find(project, layer, options.at(), progress), options).best();
    }

    /** Checks a layer, and beside it whatever else moves in the scene. */
    public static Checked around(Project project, String layer, CheckOptions options, Progress progress) {
        return new SceneReadings(project, Mover.findAround(project, layer, options.at(), progress), options).best();
    }

    /** Checks things that were found already; {@code lands} says which end on a floor that their own pictures lack. */
    public static Checked of(
            List<Mover> movers, Predicate<Mover> lands, CheckOptions options, FrameRate rate, Optional<Scale> scale) {
        List<Observation> seen = movers.stream()
                .map(mover -> mover.subject().observation(rate, lands.test(mover)))
                .toList();
        List<Trail> trails = seen.stream().map(Observation::trail).toList();
        return new Checked(options.judge(seen, scale).stream()
                .map(verdict -> new Judged(movers.get(trails.indexOf(verdict.trail())), verdict))
                .toList());
    }

    Checked doubting(String why) {
        return new Checked(all, Optional.of(why));
    }

    public Mover mover() {
        return all.getFirst().mover();
    }

    public Verdict verdict() {
        return all.getFirst().verdict();
    }

    public boolean isOnOneLayer() {
        return all.stream().allMatch(each -> each.mover().layer().equals(mover().layer()));
    }

    public Result result() {
        return !faults().isEmpty()
                ? Result.WRONG
                : doubt.isEmpty()
                                && all.stream().allMatch(each -> each.verdict().ok())
                        ? Result.RIGHT
                        : Result.UNJUDGED;
    }

    /** The result in one line. */
    public String headline() {
        if (doubt.isPresent()) {
            return "not judged, since " + doubt.get();
        }
        if (all.size() == 1) {
            return verdict().headline();
        }
        return all.size() + " things move: "
                + switch (result()) {
                    case RIGHT -> "the timing of each is right";
                    case WRONG -> Figures.counted(faults().size(), "fault");
                    case UNJUDGED -> "not all of them are judged";
                };
    }

    /** The faults of all. Where several things move, each says whose it is. */
    public List<Verdict.Fault> faults() {
        return named(Verdict::faults);
    }

    /** The single drawings that the faults put out of place. */
    public List<Verdict.Fault> details() {
        return named(Verdict::details);
    }

    private List<Verdict.Fault> named(Function<Verdict, List<Verdict.Fault>> faults) {
        return all.stream()
                .flatMap(each -> faults.apply(each.verdict()).stream()
                        .map(fault -> new Verdict.Fault(fault.frame(), fault.offPx(), fault.message() + whose(each))))
                .toList();
    }

    private String whose(Judged judged) {
        if (all.size() == 1) {
            return "";
        }
        Sighting first = judged.verdict().trail().sightings().getFirst();
        return judged.mover().whole()
                ? " (" + judged.mover().layer() + ")"
                : " (the one from " + Math.round(first.x()) + "," + Math.round(first.y()) + ")";
    }

    /** What was followed, and in how many drawings: a line for each thing. */
    public List<String> followed() {
        return all.stream()
                .map(each -> each.verdict().followed()
                        + (all.size() == 1 ? "" : "; " + each.verdict().headline()))
                .toList();
    }

    /** Remarks that are not faults. */
    public List<String> notes() {
        Stream<String> camera = Stream.of(mover().ground()
                        .map(layer -> "the move of '" + layer + "' is taken for the camera's, and taken out")
                        .orElse("the camera moves, and its move is taken out"))
                .filter(_ -> mover().subject().camera().moves());
        return Stream.concat(
                        camera,
                        all.stream()
                                .flatMap(each -> Stream.concat(
                                                each
                                                        .verdict()
                                                        .doubt()
                                                        .filter(_ -> !each.verdict()
                                                                .faults()
                                                                .isEmpty())
                                                        .stream(),
                                                each.verdict().notes().stream())
                                        .map(note -> note + whose(each))))
                .toList();
    }

    /** All of it in words: the headline, a line to a fault, what was followed, and the notes. */
    public List<String> lines() {
        return Stream.of(
                        Stream.of(headline()),
                        faults().stream().map(fault -> "  " + fault),
                        followed().stream().map(line -> "  " + line),
                        notes().stream().map(note -> "  note: " + note))
                .flatMap(lines -> lines)
                .toList();
    }

    /** The verdicts as a page, over the first frame of the scene that was checked. */
    public Page page(String title, Project project) {
        Size field = project.scene().field().size();
        Size small = SubjectFinder.workingSize(field);
        double zoom = (double) small.width() / field.width();
        Renderer renderer =
                new Renderer(project.scene(), project.library(), Viewing.of(Affine.scale(zoom, zoom), Sampling.SMOOTH));
        return page(title, new Picture(small, renderer.frame(1)).draw(), field);
    }

    /** The verdicts as a page, over some scenery. */
    public Page page(String title, Raster scenery, Size field) {
        return VerdictDiagram.page(
                title,
                lines().stream().map(String::strip).toList(),
                all.stream().map(Judged::verdict).toList(),
                scenery,
                field);
    }

    /** The project put right. */
    public Project fixed(Project project, Fix fix) {
        project.scene().requireUnlocked(project.scene().layer(mover().layer()));
        Project fixed = project;

        for (Judged each : all) {
            if (!each.verdict().faults().isEmpty()) {
                if (fix == Fix.EXPOSURES
                        && all.stream()
                                        .filter(other -> other.mover()
                                                .layer()
                                                .equals(each.mover().layer()))
                                        .count()
                                > 1) {
                    throw new Refusal(
                            "new exposures would retime everything on these drawings; put each moving thing on a layer of its own");
                }
                project.scene()
                        .requireUnlocked(project.scene().layer(each.mover().layer()));
                fixed = fix.apply(fixed, each.mover(), each.verdict());
            }
        }
        return fixed;
    }

    /** What a way of fixing leaves undone, for the user to know. An arc that is too slow may be cured by making it higher. */
    public Optional<String> leftBy(Project project, Fix fix, CheckOptions options) {
        if (faults().isEmpty() || isCured(fixed(project, fix), options)) {
            return Optional.empty();
        }
        boolean mistimed = fix == Fix.PLACES
                && all.stream().anyMatch(each -> each.verdict().isMistimed());
        return Optional.of(
                mistimed
                        ? "moving drawings cannot change how long a move takes; to do that, fix by exposures"
                        : "this does not cure every fault; check it again to see what must be redrawn");
    }

    /** The project put right by whichever fix does better, if there is a fault and a fix changes anything. */
    public Optional<Project> corrected(Project project, CheckOptions options) {
        Optional<Project> moved = attempt(project, Fix.PLACES);
        boolean enough = moved.filter(changed ->
                        all.stream().noneMatch(each -> each.verdict().isMistimed()) || isCured(changed, options))
                .isPresent();
        boolean retimes = all.stream()
                .flatMap(each -> each.verdict().placings().stream())
                .anyMatch(placing -> Math.abs(placing.due() - placing.drawn().frame()) >= 1);
        return enough || !retimes ? moved : attempt(project, Fix.EXPOSURES).or(() -> moved);
    }

    private Optional<Project> attempt(Project project, Fix fix) {
        try {
            return Optional.of(fixed(project, fix)).filter(changed -> !changed.equals(project));
        } catch (Refusal _) {
            // The other fix may be possible, and otherwise the work is left to be redrawn.
            return Optional.empty();
        }
    }

    private boolean isCured(Project project, CheckOptions options) {
        Optional<String> layer = Optional.of(mover().layer()).filter(_ -> isOnOneLayer());
        try {
            return in(project, layer, options, Progress.UNWATCHED).faults().isEmpty();
        } catch (NoVerdict _) {
            return false;
        }
    }
}
