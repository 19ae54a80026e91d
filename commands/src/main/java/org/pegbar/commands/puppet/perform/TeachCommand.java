package org.pegbar.commands.puppet.perform;

import java.util.List;
import org.pegbar.body.acting.Action;
import org.pegbar.body.acting.Clip;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.puppet.Restaging;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.puppet.Facing;
import org.pegbar.puppet.act.PoseKey;
import org.pegbar.puppet.act.Understudy;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Makes a puppet's pose keys the key poses of a strike or another action. Whenever a player makes that move, the puppet plays through them.",
        examples = {"teach knight", "teach fox --action throw --hand left --frames 1-9"})
public record TeachCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the action", fallback = "strike") Action action,

        @Param(value = "the hand that acts in these poses", fallback = "right")
        Side hand,

        @Param(value = "the frames whose keys to use", fallback = "1-")
        Frames frames)
        implements Restaging {
    @Override
    public Project apply(Project project) {
        PuppetLayer puppet = PuppetLayer.named(project, layer);
        return puppet.change(role -> {
            List<PoseKey> keys = puppet.tracks().poseKeys().stream()
                    .filter(key -> frames.contains(key.frame()))
                    .toList();
            if (keys.isEmpty()) {
                throw new Refusal("the puppet has no pose keys on frames " + frames + "; pose it first");
            }
            FrameRate rate = project.scene().rate();
            // Key poses are those of a performer who faces the viewer.
            Understudy understudy = new Understudy(role.puppet().withFacing(Facing.FRONT));
            List<Pose> poses = keys.stream()
                    .map(key -> understudy
                            .standing(key.stance())
                            .at(rate.seconds(key.frame() - keys.getFirst().frame())))
                    .toList();
            return role.with(role.acting().with(new Clip(action, hand, poses)));
        });
    }
}
