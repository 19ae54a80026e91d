package org.pegbar.commands.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.assist.subject.CameraPath;
import org.pegbar.commands.timing.Checked.Result;
import org.pegbar.film.Project;
import org.pegbar.film.spacing.Mover;
import org.pegbar.film.spacing.Scenery;
import org.pegbar.timing.check.Motion;
import org.pegbar.timing.check.NoVerdict;

/**
 * Judges what moves in a scene against the right background. One that is panned may be the ground going by, or only
 * clouds. The floor under the subject settles which; without one, each is tried, and they must agree.
 */
final class SceneReadings {
    private final Project project;
    private final List<Mover> movers;
    private final CheckOptions options;
    private final Scenery scenery;

    SceneReadings(Project project, List<Mover> movers, CheckOptions options) {
        this.project = project;
        this.movers = movers;
        this.options = options;
        scenery = new Scenery(project);
    }

    Checked best() {
        Mover subject = movers.getFirst();
        List<String> panned = scenery.panned();
        if (panned.isEmpty()
                || panned.contains(subject.layer())
                || subject.subject().camera().moves()) {
            return judged(movers);
        }
        Optional<String> floor = scenery.floorOf(subject);
        Optional<Checked> onFloor = floor.filter(panned::contains).map(this::against);
        if (onFloor.isPresent()) {
            return onFloor.get();
        }
        List<Checked> readings = readings(panned);
        Checked first = readings.getFirst();
        return readings.stream()
                .filter(other -> floor.isPresent() ? clears(other, first) : other.result() != first.result())
                .findFirst()
                .map(other -> undecided(first, other))
                .orElse(first);
    }

    /** Against the field, and then against each layer. A reading that fits no rule is left out, if another does. */
    private List<Checked> readings(List<String> panned) {
        List<Checked> readings = new ArrayList<>();
        List<NoVerdict> failures = new ArrayList<>();
        for (Optional<String> layer : Stream.concat(
                        Stream.of(Optional.<String>empty()), panned.stream().map(Optional::of))
                .toList()) {
            try {
                readings.add(layer.map(this::against).orElseGet(() -> judged(movers)));
            } catch (NoVerdict failure) {
                failures.add(failure);
            }
        }
        if (readings.isEmpty()) {
            throw failures.getFirst();
        }
        List<Checked> ruled = readings.stream()
                .filter(reading -> reading.verdict().motion() != Motion.FREE)
                .toList();
        return ruled.isEmpty() ? readings : ruled;
    }

    /** A floor that is a plain line need not be panned to go by. So it leaves a doubt if a pan explains all the faults. */
    private static boolean clears(Checked other, Checked first) {
        return first.result() == Result.WRONG
                && other.result() == Result.RIGHT
                && other.verdict().motion() == first.verdict().motion();
    }

    private static Checked undecided(Checked one, Checked other) {
        return (one.faults().isEmpty() ? one : other)
                .doubting("it is not clear what the ground is: " + outcome(one) + "; " + outcome(other));
    }

    private static String outcome(Checked reading) {
        String ground = reading.mover().ground().map(layer -> "'" + layer + "'").orElse("the field");
        return "against " + ground + ", "
                + switch (reading.result()) {
                    case RIGHT -> "the timing is right";
                    case WRONG -> "there is a fault (" + reading.faults().getFirst() + ")";
                    case UNJUDGED -> "no rule fits";
                };
    }

    private Checked against(String layer) {
        CameraPath camera = scenery.cameraOf(layer, movers.getFirst().subject());
        return judged(movers.stream()
                .filter(mover -> !mover.layer().equals(layer))
                .map(mover -> mover.against(layer, camera))
                .toList());
    }

    private Checked judged(List<Mover> read) {
        return Checked.of(
                read,
                mover -> mover.landsIn(project),
                options,
                project.scene().rate(),
                project.scene().field().scale());
    }
}
