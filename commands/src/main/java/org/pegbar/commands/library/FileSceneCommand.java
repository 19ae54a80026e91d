package org.pegbar.commands.library;

import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.film.Project;
import org.pegbar.film.archive.Filed;

@Declared(
        help = "Files the scene in the library, with all that it uses.",
        examples = "file-scene --name 'pilot, first try'")
public record FileSceneCommand(Label label) implements Command {
    @Override
    public Edit resolve(Project project, Context context) {
        return label.file(Filed.Kind.SCENE, project.scene().name(), project.scene(), project.library());
    }
}
