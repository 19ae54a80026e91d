package org.pegbar.commands.puppet.perform;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pegbar.body.pose.Take;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.Numbers;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.Expression;
import org.pegbar.film.puppet.Passes;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.Overdub;
import org.pegbar.puppet.act.Performance;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.face.DrawnFace;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** The options that say how much of a take is shown, when, and from which side. */
public record Excerpt(
        @Param(value = "seconds into the take at which to begin", min = 0)
        Optional<Double> from,

        @Param(value = "seconds into the take at which to end", min = 0)
        Optional<Double> to,

        @Param(value = "the scene's frame on which it starts", min = 1, max = Frames.LIMIT)
        Optional<Integer> start,

        @Param("move as the player's reflection does") Optional<Boolean> mirror,
        @Param("use only the upper body") Optional<Boolean> seated,

        @Param(
                value = "degrees to turn the player to the right; for motion capture, the best view at first",
                min = -360,
                max = 360)
        Optional<Double> view,

        @Param(value = "how much of the player's travel to follow; 0 stays on the spot", min = 0, max = 1)
        Optional<Double> roam,

        @Param(value = "1 for ones, 2 for twos", label = "K", min = 1, max = 12)
        Optional<Integer> on,

        @Param(value = "only this part of the take, as a pass over the others: body, face or hands", label = "PART")
        List<TakePart> part) {
    static final Excerpt UNCHANGED = new Excerpt(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            List.of());

    /** These parts of the whole take. */
    static Excerpt of(Set<TakePart> parts) {
        Excerpt whole = UNCHANGED;
        return new Excerpt(
                whole.from,
                whole.to,
                whole.start,
                whole.mirror,
                whole.seated,
                whole.view,
                whole.roam,
                whole.on,
                parts.stream().sorted().toList());
    }

    Set<TakePart> parts() {
        return part.isEmpty() ? TakePart.ALL : Set.copyOf(part);
    }

    /** The project with a puppet given one of its takes. {@code body} gives it to the body, if that is among the parts. */
    Project cast(Project project, String layer, int recording, UnaryOperator<Project> body) {
        Take take = project.library().cast().takes().get(recording).take();
        Set<TakePart> parts = EnumSet.copyOf(parts());
        // A close-up has no body to put in the place of the puppet's keys or take.
        if (!take.has(TakePart.BODY) && parts.stream().anyMatch(take::has)) {
            parts.remove(TakePart.BODY);
        }
        boolean faced = parts.contains(TakePart.FACE) && take.has(TakePart.FACE);
        Project cast = new Passes(faced ? readyForAFace(project, layer) : project, layer)
                .giving(recording, parts, body, whole -> apply(whole, project), start);
        return stepped(cast, layer);
    }

    /** A drawing has its face found, and the player's own nods, brows and blinks take the place of those that a voice was given. */
    private static Project readyForAFace(Project project, String layer) {
        Project faced = PuppetLayer.named(project, layer)
                .reshape(puppet -> DrawnFace.found(puppet, project.library().swatches()));
        return Dialogue.speaker(faced, layer)
                .map(speaker -> Dialogue.recast(faced, speaker.with(Expression.NONE), UnaryOperator.identity()))
                .orElse(faced);
    }

    /** The parts that these options trim or move on their own: those named or, where no take moves the body, all that have one. */
    List<TakePart> passesOf(Role role) {
        List<TakePart> named = part.isEmpty() && role.performance().isEmpty() && trims()
                ? role.overdubs().stream().map(Overdub::part).toList()
                : part;
        return named.contains(TakePart.BODY) ? List.of() : named;
    }

    private boolean trims() {
        return Stream.of(from, to, start, mirror, seated, view, roam).anyMatch(Optional::isPresent);
    }

    /** The project with the face or the hands trimmed or moved on their own. */
    Project directPasses(Project project, String layer) {
        Project directed = project;
        for (TakePart each : passesOf(PuppetLayer.named(project, layer).role())) {
            PuppetLayer puppet = PuppetLayer.named(directed, layer);
            Performance old = puppet.role()
                    .performanceOf(each)
                    .orElseThrow(() -> new Refusal("no take acts the puppet's " + each));
            directed = new Passes(directed, layer)
                    .giving(
                            old.recording(),
                            Set.of(each),
                            UnaryOperator.identity(),
                            _ -> apply(old, project),
                            start.or(() -> Optional.of(puppet.firstFrameOf(each))));
        }
        return stepped(directed, layer);
    }

    private Project stepped(Project project, String layer) {
        return on.map(step -> PuppetLayer.named(project, layer).change(role -> role.withStep(step)))
                .orElse(project);
    }

    /** The project with a puppet's role changed, and then by these options. */
    Project direct(Project project, String layer, UnaryOperator<Role> change) {
        PuppetLayer puppet = PuppetLayer.named(project, layer);
        Role role = apply(change.apply(puppet.role()), project);
        // An upgraded take has only the stances of the beat that it was on.
        boolean finer =
                role.performance().isPresent() && role.step() < puppet.role().step();
        Project directed = finer ? puppet.acting(role) : puppet.with(role);
        return start.map(frame -> PuppetLayer.named(directed, layer).startingOn(frame))
                .orElse(directed);
    }

    private Role apply(Role role, Project project) {
        Role stepped = role.withStep(on.orElse(role.step()));
        if (!trims()) {
            return stepped;
        }
        Performance performance = role.performance()
                .orElseThrow(() ->
                        new Refusal("the puppet has no take to trim or turn").withHint("give it one with: perform"));
        return stepped.with(apply(performance, project));
    }

    private Performance apply(Performance old, Project project) {
        double length =
                project.library().cast().takes().get(old.recording()).take().lengthSeconds();
        if (from.orElse(0.0) > length) {
            throw new Refusal("the take lasts only " + Numbers.format(Math.rint(length * 100) / 100) + " seconds");
        }
        Framing framing = old.framing();
        return new Performance(
                old.recording(),
                from.orElse(old.fromSeconds()),
                Math.min(length, to.orElse(old.toSeconds())),
                new Framing(
                        view.orElse(framing.viewDegrees()),
                        mirror.orElse(framing.mirror()),
                        roam.orElse(framing.roaming()),
                        seated.orElse(framing.seated())));
    }
}
