package org.pegbar.commands.storyboard;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Transition;
import org.pegbar.timing.Frames;
import org.pegbar.timing.units.Span;

@Declared(help = "Opens this scene with a plain cut, in place of any wipe or dissolve.", examples = "cut")
public record CutCommand() implements Edit {
    static Project open(Project project, Transition.Kind kind, Span lasting, double degrees, double softPx) {
        int frames = project.scene().framesOf(lasting);
        project.scene().requireFrames(new Frames(1, frames));
        return StoryboardCommands.changePanel(
                project, panel -> panel.withOpening(new Transition(kind, frames, degrees, softPx)));
    }

    @Override
    public Project apply(Project project) {
        return StoryboardCommands.changePanel(project, panel -> panel.withOpening(Transition.CUT));
    }
}
