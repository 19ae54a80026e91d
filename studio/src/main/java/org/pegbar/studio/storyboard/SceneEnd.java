package org.pegbar.studio.storyboard;

import org.pegbar.commands.scene.SettingsCommand;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.UserAction;

/**
 * A panel has a set length, and what is animated past its end is left out of the film. This says so when it first
 * happens, and offers the cure.
 */
final class SceneEnd {
    private static final String FIT = "Fit the length to the animation";

    private final Document document;
    private final Notices notices;
    private Project before;

    private SceneEnd(Document document, Notices notices) {
        this.document = document;
        this.notices = notices;
        before = document.project();
    }

    static void install(Document document, Registry registry, Notices notices) {
        document.editor().watch(new SceneEnd(document, notices)::edited);
        registry.add(UserAction.of(
                        "last-as-long-as-the-work",
                        "Scene",
                        FIT,
                        () -> document.perform(FIT, SettingsCommand.ofFrames(Scene.AS_LONG_AS_NEEDED)))
                .enabledWhen(() -> document.scene().frames() != Scene.AS_LONG_AS_NEEDED));
    }

    private void edited() {
        Project last = before;
        before = document.project();
        boolean sameEnd = last != before
                && last.current() == before.current()
                && last.scene().frames() == before.scene().frames();
        if (sameEnd && overruns(before) && !overruns(last)) {
            notices.say("This runs to frame " + lastFrameOfWork(before) + ", and the scene ends on "
                    + before.sceneLength() + ". To keep it all, choose Scene › " + FIT + ".");
        }
    }

    private static boolean overruns(Project project) {
        return project.scene().frames() != Scene.AS_LONG_AS_NEEDED && lastFrameOfWork(project) > project.sceneLength();
    }

    private static int lastFrameOfWork(Project project) {
        return project.scene().withFrames(Scene.AS_LONG_AS_NEEDED).length(project.library());
    }
}
