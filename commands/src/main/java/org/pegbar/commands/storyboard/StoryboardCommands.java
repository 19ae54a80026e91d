package org.pegbar.commands.storyboard;

import java.util.List;
import java.util.function.UnaryOperator;
import org.pegbar.commands.declare.Command;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Panel;

/** The commands of this package, in the order of the manual. */
public final class StoryboardCommands {
    public static final List<Class<? extends Command>> ALL = List.of(
            PanelCommand.class,
            KeyPanelsCommand.class,
            SetPanelCommand.class,
            MoveSceneCommand.class,
            DuplicateSceneCommand.class,
            DeleteSceneCommand.class,
            WipeCommand.class,
            DissolveCommand.class,
            CutCommand.class,
            FadeToBlackCommand.class,
            ShootCommand.class);

    private StoryboardCommands() {}

    static Project changePanel(Project project, UnaryOperator<Panel> change) {
        return project.changeScene(scene -> scene.withPanel(change.apply(scene.panel())));
    }
}
