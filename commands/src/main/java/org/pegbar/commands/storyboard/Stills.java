package org.pegbar.commands.storyboard;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.rework.Transplant;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Rig;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.track.RigTracks;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Tracks;
import org.pegbar.film.track.Value;
import org.pegbar.puppet.Stance;
import org.pegbar.timing.Ease;

/** Makes scenes that hold still out of the frames of another. Their layers stay apart, ready to be animated. */
final class Stills {
    private Stills() {}

    /** With a still of one of the current scene's frames after the other scenes; the current scene stays current. */
    static Project add(Project project, int frame, int lasting) {
        Scene scene = project.scene();
        Rig rig = scene.rig().withCamera(stopped(scene.rig().camera(), frame));
        for (Map.Entry<String, Peg> named : scene.rig().pegs().entrySet()) {
            rig = rig.withPeg(named.getKey(), stopped(named.getValue(), frame));
        }
        Transplant transplant = new Transplant(project.library(), project.library());
        List<Layer> layers = scene.layers().stream()
                .map(layer -> transplant.layer(stopped(layer, frame)))
                .toList();
        Project added = project.withLibrary(transplant.library())
                .add(blank(project, lasting).withLayers(layers).withRig(rig));
        for (Layer layer : scene.allLayers()) {
            added = inMidSwing(
                    added, layer.name(), PuppetLayer.find(project, layer).flatMap(cast -> cast.stanceOn(frame)));
        }
        return added.withScenes(added.scenes(), project.current());
    }

    /** A puppet that is stopped loses what its springs and its acting added, so an adjustment gives that back. */
    private static Project inMidSwing(Project still, String layer, Optional<Stance> moving) {
        if (moving.isEmpty()) {
            return still;
        }
        PuppetLayer cast = PuppetLayer.named(still, layer);
        Stance stopped = cast.stanceOn(1).orElseThrow();
        if (stopped.equals(moving.get())) {
            return still;
        }
        Tracks tracks = cast.tracks().tracks();
        Stance adjustment =
                new RigTracks(tracks).adjustment(1, 1).plus(moving.get().minus(stopped));
        Track keyed = Track.NONE.with(new Track.Key(1, new Value.Standing(adjustment), Ease.SMOOTH));
        return still.changeLayer(layer, puppet -> puppet.withTracks(tracks.with(RigTracks.ADJUST, keyed)));
    }

    /** An empty scene like the current one, with a name of its own. */
    static Scene blank(Project project, int lasting) {
        return Scene.of(
                        project.nextSceneName(),
                        project.scene().field(),
                        project.scene().rate())
                .withFrames(lasting);
    }

    private static Layer stopped(Layer layer, int frame) {
        return layer.withPeg(stopped(
                        layer.peg(), frame, layer.content() instanceof Column own ? own.original(frame) : frame))
                .withContent(
                        switch (layer.content()) {
                            case Layer.Group(List<Layer> members) ->
                                new Layer.Group(members.stream()
                                        .map(member -> stopped(member, frame))
                                        .toList());
                            case Column column ->
                                column.drawingOn(frame) == Column.BLANK
                                        ? Column.EMPTY
                                        : Column.holding(column.drawingOn(frame));
                        });
    }

    private static Peg stopped(Peg peg, int frame) {
        return stopped(peg, frame, frame);
    }

    /** @param drawn the frame whose drawing shows, which in a loop is an earlier one */
    private static Peg stopped(Peg peg, int frame, int drawn) {
        Peg rest = peg.atRest().withParent(peg.parent());
        Peg still = rest.withTracks(rest.tracks()
                .changeAll((_, track) -> Track.NONE.with(
                        new Track.Key(1, track.at(track.drawn() ? drawn : frame).orElseThrow(), Ease.SMOOTH))));
        for (Channel channel : Channel.values()) {
            double value = switch (channel) {
                case X -> peg.offset(frame).x();
                case Y -> peg.offset(frame).y();
                default -> peg.value(channel, frame);
            };
            still = still.startingAt(channel, value);
        }
        return still;
    }
}
