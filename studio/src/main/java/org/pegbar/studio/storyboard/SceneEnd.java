package org.pegbar.studio.storyboard;

import org.pegbar.film.Project;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.UserAction;

/**
 * A panel has a set length, and what is animated past its end is left out of the film. This says so when it first
 * happens, and offers the cure.
 */
final class SceneEnd {
    private static final String FIT = "Last as long as the work";

    private final Desk desk;
    private Project before;

    private SceneEnd(Desk desk) {
        this.desk = desk;
        before = desk.project();
    }

    static void install(Desk desk) {
        desk.editor().watch(new SceneEnd(desk)::edited);
        desk.add(UserAction.of(
                        "Scene", FIT, () -> desk.perform(FIT, project -> project.changeScene(SceneEnd::unbounded)))
                .enabledWhen(() -> desk.scene().frames() != Scene.AS_LONG_AS_NEEDED));
    }

    private void edited() {
        Project last = before;
        before = desk.project();
        boolean sameEnd = last != before
                && last.current() == before.current()
                && last.scene().frames() == before.scene().frames();
        if (sameEnd && overruns(before) && !overruns(last)) {
            desk.say("This runs to frame " + lastFrameOfWork(before) + ", and the scene ends on " + before.sceneLength()
                    + ". To keep it all, choose Scene ▸ " + FIT + ".");
        }
    }

    private static boolean overruns(Project project) {
        return project.scene().frames() != Scene.AS_LONG_AS_NEEDED && lastFrameOfWork(project) > project.sceneLength();
    }

    private static int lastFrameOfWork(Project project) {
        return unbounded(project.scene()).length(project.library());
    }

    private static Scene unbounded(Scene scene) {
        return scene.withFrames(Scene.AS_LONG_AS_NEEDED);
    }
}
