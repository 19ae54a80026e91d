package org.pegbar.commands.rigging;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Names;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.KeptMove;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.PoseKey;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Keys a kept pose or clip, from where the puppet stands. It may be another puppet's, if their joints have the same names.",
        examples = {"use-pose bird flap --frame 13 --times 4", "use-pose fox wave --from knight --frame 20 --mirror"})
public record UsePoseCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the kept pose or clip", positional = true)
        String name,

        @Param(value = "the frame of the key", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame,

        @Param(value = "the puppet that keeps it, if not this one", role = Param.Role.LAYER)
        Optional<String> from,

        @Param("swap left and right") boolean mirror,

        @Param(
                value = "how many times to play a clip, each going on from the last",
                fallback = "1",
                min = 1,
                max = 1000)
        int times)
        implements Edit {
    @Override
    public Project apply(Project project) {
        PuppetLayer cast = PuppetLayer.named(project, layer);
        if (cast.tracks().hasTake()) {
            throw new Refusal(
                    "'" + layer + "' is performing a take; bake that to pose keys first, or add the pose with a dial");
        }
        KeptMove move = kept(PuppetLayer.named(project, from.orElse(layer)), name);
        List<KeptMove.Step> steps = move.steps().stream()
                .map(step ->
                        mirror ? new KeptMove.Step(step.frame(), step.stance().mirrored(), step.ease()) : step)
                .toList();
        KeptMove used = new KeptMove(steps);
        if (!used.suits(new Armature(cast.role().puppet()))) {
            throw new Refusal("'" + layer + "' has none of the joints that '" + name + "' moves, such as "
                    + used.joints().getFirst());
        }
        int length = steps.getLast().frame();
        Frames covered = new Frames(frame, frame + times * length);
        Stance first = steps.getFirst().stance();
        Stance start = cast.tracks().bare(cast.role(), frame);
        List<PoseKey> keys = new ArrayList<>();
        for (int round = 0; round < times; round++) {
            for (KeptMove.Step step : steps) {
                Stance own = step.stance();
                // A person's lift is from the ground, and part of the pose. Another rig's is where it has got to.
                double raised = cast.role().puppet().byHand().person() ? 0 : start.lift() - first.lift();
                keys.add(new PoseKey(
                        frame + round * length + step.frame(),
                        own.at(start.travel() + own.travel() - first.travel(), own.lift() + raised),
                        step.ease()));
            }
            start = keys.getLast().stance();
        }
        return cast.withTracks(
                new PuppetTracks(cast.tracks().tracks().change(PuppetTracks.POSE, pose -> pose.without(covered)))
                        .posing(keys));
    }

    static KeptMove kept(PuppetLayer keeper, String name) {
        return Names.pick(
                        "pose",
                        name,
                        List.copyOf(keeper.role().puppet().byHand().moves().entrySet()),
                        Map.Entry::getKey)
                .getValue();
    }
}
