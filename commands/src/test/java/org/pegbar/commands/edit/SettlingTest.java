package org.pegbar.commands.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.tile.Stored;
import org.pegbar.commands.Scripted;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.library.Sound;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.SoundTrack;

class SettlingTest {
    private static final String BALL =
            "new --size 32x32 --frames 9; layer a; ellipse a 4,4 20,20; new-drawing a --frame 5; layer b; ";

    private static Project run(Project project, String script) {
        return Scripted.run(project, script.replace("; ", "\n"));
    }

    private static Project run(String script) {
        return run(Project.EMPTY, script);
    }

    /** Scenes A, B and C, with music that begins in one of them. */
    private static Project withMusicIn(int scene) {
        Project film = run(
                "new --size 8x8 --frames 4 --name A; layer a; new --size 8x8 --frames 4 --name B; new --size 8x8 --frames 4 --name C");
        Sound sound = new Sound("music", Sound.PIECE, List.of(Stored.of(new short[2 * Sound.PIECE])));
        return film.withLibrary(
                        film.library().withSounds(film.library().sounds().add(sound)))
                .withScenes(film.scenes(), scene)
                .changeScene(old -> old.withSounds(List.of(new SoundTrack(1, 1, 1, false).withRunsOn(true))));
    }

    private static List<String> scenesWithMusic(Project project) {
        return project.scenes().stream()
                .filter(scene -> !scene.sounds().isEmpty())
                .map(Scene::name)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "key a --frame 5 --x 9",
                "pan a --by 1,0",
                "fade a in --frames 1-4",
                "mask a --from b",
                "line twin 0,0 9,9",
                "mark twin --frames 1 --label z",
                "set-layer a --opacity 0.5",
                "peg a --on 2",
                "insert-time --frames 2-3",
                "hold a --frame 1 --for 2",
                "delete-drawings a 1",
                "delete-layer a",
                "clear a"
            })
    void aLockHolds(String edit) {
        for (String lock : List.of("lock a", "group a --name g; lock g")) {
            Project locked = run(BALL + "line b 0,0 9,9; duplicate-layer a --linked --name twin; " + lock);
            assertThatThrownBy(() -> run(locked, edit)).hasMessageContaining("is locked");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hide a",
                "set-layer a --name ball",
                "order a --above b",
                "group a b",
                "duplicate-layer a",
                "line b 0,0 9,9",
                "pan camera --by 1,0",
                "field --size 40x40",
                "unlock a; pan a --by 1,0; lock a"
            })
    void aLockedLayerStopsNoOtherWork(String edit) throws IOException {
        Project locked = run(BALL + "lock a");
        Script script = Script.parse(edit.replace("; ", "\n"), Path.of("test.peg"));
        assertThat(script.resolve(locked, Context.QUIET).perform(locked)).isNotEqualTo(locked);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "layer cart",
                "set-layer a --name cart",
                "duplicate-layer a --name cart",
                "group a --name cart",
                "lettering Hi --layer cart",
                "puppet fox --layer cart --height 20"
            })
    void aLayerCannotTakeTheNameOfAPeg(String edit) {
        Project project = run(BALL + "add-peg cart");
        assertThatThrownBy(() -> run(project, edit)).hasMessageContaining("already a peg named 'cart'");
    }

    @Test
    void aLayerThatIsNamedAutomaticallyPassesOverThePegs() {
        Project project = run(BALL + "add-peg 'Layer 1'; add-peg 'a 2'; layer; duplicate-layer a");
        assertThat(project.scene().pegNames()).doesNotHaveDuplicates().contains("Layer 2", "a 3");
    }

    @Test
    void anOlderProjectsLayerThatHidesAPegCanBeWorkedOnAndRenamed() {
        Project older = run(BALL + "add-peg cart").changeLayer("a", layer -> layer.withName("cart"));
        Project mended = run(older, "pan cart --by 1,0; set-layer cart --name body; pan cart --by 0,1");
        assertThat(mended.scene().rig().pegs().get("cart").pans()).hasSize(1);
    }

    @Test
    void cameraAlwaysMeansTheCamera() {
        Project project = run(BALL + "layer camera; pan camera --by 4,0");
        assertThat(project.scene().rig().camera().pans()).hasSize(1);
        assertThat(project.scene().layers()).map(Layer::name).containsExactly("a", "b", "camera 2");
    }

    @Test
    void aDeletedPuppetLeavesNothingBehind() {
        assertThat(run("new --size 64x64; puppet knight; pose knight --frame 5 --turn; delete-layer knight")
                        .library()
                        .drawings()
                        .numbers())
                .isEmpty();
    }

    @Test
    void musicOutlivesTheSceneThatItBeganIn() {
        assertThat(scenesWithMusic(run(withMusicIn(0), "delete-scene A"))).containsExactly("B");
        assertThat(scenesWithMusic(run(withMusicIn(1), "delete-scene B"))).containsExactly("C");
        assertThat(scenesWithMusic(run(withMusicIn(0), "key-panels --replace"))).containsExactly("B");
        assertThat(run(withMusicIn(2), "delete-scene C").scenes().get(1).sounds())
                .map(SoundTrack::frame)
                .containsExactly(5);
    }

    @Test
    void musicThatOpensTheFilmGoesOnOpeningIt() {
        assertThat(scenesWithMusic(run(withMusicIn(0), "move-scene A --to 3"))).containsExactly("B");
        assertThat(scenesWithMusic(run(withMusicIn(1), "move-scene B --to 3"))).containsExactly("B");
    }

    @Test
    void musicCanStillBeDeleted() {
        assertThat(run(withMusicIn(0), "settings --name first; delete-track 1")
                        .library()
                        .sounds()
                        .numbers())
                .isEmpty();
    }
}
