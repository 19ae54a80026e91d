package org.pegbar.commands.peg;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.film.Project;
import org.pegbar.film.track.OverdubTracks;

@Declared(
        help = "Removes keys of any kind. A take's keys go only if it is named.",
        examples = {"unkey plane --frames 48", "unkey camera --only rotation"})
public record UnkeyCommand(ChosenKeys keys) implements Edit {
    @Override
    public Project apply(Project project) {
        return keys.change(
                project,
                (property, track) ->
                        keys.only().isEmpty() && OverdubTracks.isPass(property) ? track : track.without(keys.frames()));
    }
}
