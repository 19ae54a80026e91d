package org.pegbar.commands.rigging;

import java.util.List;
import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.puppet.perform.PoseCommand;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.track.RigTracks;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Tracks;
import org.pegbar.film.track.Value;
import org.pegbar.puppet.Posing;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.Role;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;

@Declared(
        help =
                "Sets a key that adds to a puppet's take or poses, by pulling joints. The take stays live. One key alone holds for the whole scene.",
        examples = {"adjust knight --frame 30 --pull right-hand=820,180 --fade 8", "adjust knight --frame 50 --rest"})
public record AdjustCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the frame of the key", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame,

        @Param(value = "a joint, and the point of the layer to pull it to", label = "JOINT=X,Y")
        List<PoseCommand.Pull> pull,

        @Param("start from adding nothing on this frame") boolean rest,

        @Param(
                value = "add nothing this many frames before and after, unless there is a key nearer than that",
                min = 1,
                max = Frames.LIMIT)
        Optional<Integer> fade)
        implements Edit {
    @Override
    public Project apply(Project project) {
        PuppetLayer cast = PuppetLayer.named(project, layer);
        Role role = cast.role();
        Tracks tracks = cast.tracks().tracks();
        Stance added = rest ? Stance.REST : new RigTracks(tracks).adjustment(frame, role.step());
        Stance shown = project.artwork(cast.layer()
                        .withTracks(tracks.change(RigTracks.ADJUST, track -> track.with(key(frame, added)))))
                .stance(role, frame);
        Stance pulled = shown;
        Posing posing = new Posing(role.puppet());
        for (PoseCommand.Pull each : pull) {
            pulled = posing.pull(pulled, each.joint(), each.to());
        }
        Track keyed = tracks.get(RigTracks.ADJUST).with(key(frame, added.plus(pulled.minus(shown))));
        for (int end : fade.map(by -> List.of(
                        Math.max(1, frame - by),
                        Math.min(Math.max(frame, cast.tracks().lastFrame()), frame + by)))
                .orElse(List.of())) {
            if (end != frame
                    && keyed.within(new Frames(Math.min(frame, end), Math.max(frame, end)))
                                    .size()
                            == 1) {
                keyed = keyed.with(key(end, Stance.REST));
            }
        }
        return cast.withTracks(tracks.with(RigTracks.ADJUST, keyed));
    }

    private static Track.Key key(int frame, Stance added) {
        return new Track.Key(frame, new Value.Standing(added), Ease.SMOOTH);
    }
}
