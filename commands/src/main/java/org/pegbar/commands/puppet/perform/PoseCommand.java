package org.pegbar.commands.puppet.perform;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.puppet.Restaging;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Names;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.film.track.Track;
import org.pegbar.puppet.Posing;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.Viewpoint;
import org.pegbar.puppet.act.KeyPoses;
import org.pegbar.puppet.act.PoseKey;
import org.pegbar.puppet.act.Role;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Sets a pose key by pulling joints, in turn. Hands and feet bend their limbs, and the hips move over the feet. A performance is first baked to keys.",
        examples = {
            "pose knight --frame 12 --pull right-hand=820,180 --pull neck=930,480",
            "pose knight --frame 30 --rest"
        })
public record PoseCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the frame of the key", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame,

        @Param(value = "a joint, and the point of the layer to pull it to", label = "JOINT=X,Y")
        List<Pull> pull,

        @Param("start from the puppet as it is drawn, not as it stands on this frame")
        boolean rest,

        @Param("turn it round") boolean turn,

        @Param("reflect the pose, so that left and right change places")
        boolean mirror,

        @Param("the side to show it from, if it has views") Optional<Viewpoint> view,

        @Param("the way on to the next key; smooth at first")
        Optional<Ease> ease)
        implements Restaging {
    /** A joint and where it is pulled. */
    public record Pull(String joint, Point to) {
        public static Pull parse(String text) {
            String[] sides = text.split("=", 2);
            if (sides.length < 2) {
                throw new Refusal("'" + text + "' is not a pull; write it like right-hand=820,180");
            }
            return new Pull(sides[0].strip().toLowerCase(Locale.ROOT), Point.parse(sides[1]));
        }

        @Override
        public String toString() {
            return joint + "=" + to;
        }
    }

    @Override
    public Edit resolve(Project project, Context context) {
        Edit posing = Restaging.super.resolve(project, context);
        if (PuppetLayer.named(project, layer).tracks().hasTake()) {
            context.notices()
                    .accept(
                            "To be posed, '" + layer
                                    + "' had its take baked to pose keys. The take is still in the project; perform it again to direct its acting.");
        }
        return posing;
    }

    @Override
    public Project apply(Project project) {
        PuppetLayer cast = PuppetLayer.named(project, layer);
        Role role = cast.role();
        PuppetTracks keyed = new PuppetTracks(cast.keyed(KeyPoses.USUAL_TOLERANCE));
        Stance shown = cast.stanceOn(frame).orElseGet(() -> keyed.stance(role, frame));
        // Joints are pulled from where they show, but what dials, springs, nods and adjustments add is no part of the
        // key.
        Stance added = rest || cast.stanceOn(frame).isEmpty() ? Stance.REST : cast.addedOn(frame);
        double unsquashed =
                keyed.bare(role, cast.layer().column().original(frame)).stretch() / shown.stretch();
        Stance stance = rest
                ? Stance.REST
                : shown.withVariants(Map.of())
                        .withFace(Optional.empty())
                        .scaled(1, role.actedKeys().isEmpty() ? 1 : unsquashed);
        if (view.isPresent()) {
            Viewpoint side =
                    Names.pick("view", view.get().toString(), role.puppet().viewpoints(), Viewpoint::toString);
            stance = stance.minus(added).posedAlikeFrom(side).plus(added);
        }
        stance = turn ? stance.turnedRound() : stance;
        if (mirror) {
            Stance own = stance.minus(added);
            stance = own.mirrored().at(own.travel(), own.lift()).plus(added);
        }
        Posing posing = new Posing(role.puppet());
        for (Pull each : pull) {
            stance = posing.pull(stance, each.joint(), each.to());
        }
        Ease onwards = ease.or(
                        () -> keyed.tracks().get(PuppetTracks.POSE).keyOn(frame).map(Track.Key::ease))
                .orElse(Ease.SMOOTH);
        return cast.withTracks(keyed.posing(List.of(new PoseKey(frame, stance.minus(added), onwards))));
    }
}
