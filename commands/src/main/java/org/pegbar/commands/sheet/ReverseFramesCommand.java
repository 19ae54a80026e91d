package org.pegbar.commands.sheet;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Strip;

@Declared(help = "Plays some frames backwards.", examples = "reverse-frames door --frames 13-24")
public record ReverseFramesCommand(Cells cells) implements Edit {
    @Override
    public Project apply(Project project) {
        return cells.rework(project, Strip::reversed);
    }
}
