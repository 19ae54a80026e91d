package org.pegbar.commands.peg;

import java.util.List;
import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.track.OverdubTracks;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Tracks;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help = "Repeats keys of any kind earlier or later, in place of any that they land on.",
        examples = {"copy-keys plane --frames 1-12 --by 24", "copy-keys knight --frames 1 --by 16 --only pose"})
public record CopyKeysCommand(
        ChosenKeys keys,

        @Param(value = "frames later, or earlier if below 0", min = -Frames.LIMIT, max = Frames.LIMIT)
        int by,

        @Param(value = "another layer or peg, or the camera, to put them on", role = Param.Role.PEG, label = "PEG")
        Optional<String> into)
        implements Edit {
    public CopyKeysCommand(ChosenKeys keys, int by) {
        this(keys, by, Optional.empty());
    }

    @Override
    public Project apply(Project project) {
        String target = into.orElse(keys.peg());
        boolean puppet = project.scene()
                .layerOfPeg(target)
                .flatMap(layer -> PuppetLayer.find(project, layer))
                .isPresent();
        boolean own = project.scene().peg(target) == project.scene().peg(keys.peg());
        Tracks tracks = project.scene().peg(target).tracks();
        for (String property : keys.properties(project)) {
            Track source = project.scene().peg(keys.peg()).tracks().get(property);
            List<Track.Key> copies = source.shifted(keys.frames(), by);
            if (!own && !copies.isEmpty() && source.drawn() && (!puppet || OverdubTracks.isPass(property))) {
                throw new Refusal("'" + target + "' cannot take keys for " + property);
            }
            tracks = tracks.change(property, track -> track.withAll(copies));
        }
        return ChosenKeys.withTracks(project, target, tracks);
    }
}
