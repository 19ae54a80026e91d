package org.pegbar.commands.rework;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.rework.Reversing;
import org.pegbar.film.rework.Section;
import org.pegbar.timing.Frames;

@Declared(
        help =
                "Inverts the colours of a layer or section. On film what is clear stays clear; on a board every bulb changes over.",
        examples = {"reverse title", "reverse crowd:2", "reverse greeting --frames 13-24"})
public record ReverseCommand(
        @Param(value = "what to invert", positional = true, role = Param.Role.LAYER, label = "LAYER[:SECTION]")
        String layer,

        @Param(value = "the frames to invert", fallback = "1-")
        Frames frames)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return Reversing.reverse(project, Section.find(project.scene(), layer), frames);
    }
}
