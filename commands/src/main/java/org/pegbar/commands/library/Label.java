package org.pegbar.commands.library;

import java.util.Optional;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.archive.Filed;
import org.pegbar.film.library.Library;
import org.pegbar.film.rework.NamedPegs;
import org.pegbar.film.rework.Transplant;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Refusal;

/** What something is filed under. */
public record Label(
        @Param("what to file it as, in place of anything of that name; a new name is made unless given")
        Optional<String> name,

        @Param(value = "words to find it by", label = "TEXT")
        Optional<String> notes) {
    /** A name made from the thing's own, and no notes. */
    public static final Label NONE = new Label(Optional.empty(), Optional.empty());

    public Label {
        if (name.filter(String::isBlank).isPresent()) {
            throw new Refusal("what is filed needs a name");
        }
    }

    /** The edit that files a layer as it is in a project now. */
    public Edit file(Layer layer, String usualName, Project project) {
        return file(Filed.Kind.LAYER, usualName, NamedPegs.alone(layer, project.scene()), project.library());
    }

    /** The edit that files a scene, which is made ready now, with what it needs of a library. */
    Edit file(Filed.Kind kind, String usualName, Scene scene, Library library) {
        Transplant transplant = Transplant.outOf(library);
        Scene carried = transplant.scene(scene);
        Library own = transplant.library();
        return project -> project.withArchive(project.archive()
                .with(new Filed(
                        kind,
                        name.orElseGet(() -> project.archive().unusedName(usualName)),
                        notes.orElse(""),
                        carried,
                        own)));
    }
}
