package org.pegbar.commands.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.commands.Scripted.frame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Caches;
import org.pegbar.cel.Progress;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Stored;
import org.pegbar.commands.RandomScenes;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.commands.script.ShellWords;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.StoredMatches;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Guess;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.LegMatch;
import org.pegbar.film.library.Palette;
import org.pegbar.film.library.Sound;
import org.pegbar.film.paint.Palettes;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.io.FileFault;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.project.Store;

/** What is filed or brought in comes back with the same pictures, and answers to edits as the original does. */
class RetrievalTest {
    private static final int FRAMES = 7;

    private static final String SHOT = """
            new --size 96x64 --frames 7 --name shot
            swatch unused --color '#123456'
            swatch skin --color '#ffcc99'
            layer key
            ellipse key 4,4 28,28 --width 2
            fill key 16,16 --color skin
            new-drawing key --frame 7
            ellipse key 14,8 38,32 --width 2 --frame 7
            colorize key
            inbetween key
            vector line
            rectangle line 40,30 64,56 --width 2
            fill line 52,42 --color skin
            puppet knight --at 76,60 --height 50
            pose knight --frame 1 --rest
            pose knight --frame 7 --pull right-hand=60,14
            swap-part knight mouth --to shout --frames 3-5
            puppet knight --layer actor --at 24,62 --height 30
            perform actor --take TAKE
            group key line knight actor --name cast
            """.replace(
                    "TAKE",
                    ShellWords.join(List.of(
                            Path.of("examples/takes/chop.bvh").toAbsolutePath().toString())));

    private static final List<String> FEATURES = """
            add-peg cart --carry key|pan cart --by 2,0
            add-peg arm --carry line knight|key arm --frame 1 --rotation 0|key arm --frame 7 --rotation 20
            add-peg stage --carry cast|pan stage --by 0,1
            key cast --frame 1 --x 0|key cast --frame 6 --x 9 --opacity 0.7
            layer hole|rectangle hole 10,0 80,50|fill hole 40,20 --color skin|mask line --from hole|delete-layer hole
            background knight --from line
            translate key --by 3,1
            reverse line
            layer both|mesh key line both|group both cast --name outer|ungroup outer
            lettering Hi --layer words --size 14
            hint key 16,4:26,8 --frame 3
            duplicate-layer key --name twin --linked|pan twin --by 0,4
            """.lines().toList();

    /** Has other things under every number and name that the shot uses. */
    private static final String FILM = """
            new --size 96x64 --frames 7
            swatch skin --color '#00ff00'
            swatch sky --color '#0000ff'
            swatch grass --color '#008800'
            layer old
            line old 0,0 9,9
            puppet knight --layer extra
            add-peg cart --carry old
            add-peg cast
            pan cart --by 0,9
            hide old extra
            """;

    private static final List<String> EDITS = List.of(
            "swatch SKIN --color '#ff00ff'",
            "line key 20,10 32,30 --width 3 --frame 7",
            "pose knight --frame 4 --pull left-hand=94,10",
            "direct actor --style cartoon --strength 2");

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    @Test
    void aShotThatIsBroughtInLooksTheSameAndStaysLive() throws IOException {
        for (int seed = 1; seed <= 2; seed++) {
            Project shot = shot(seed);
            Project film = run(broughtIn(shot, ""), "retrieve shot");
            assertSameAndLive(shot, film, "skin 2");
            assertThat(film.library()
                            .drawings()
                            .numbers()
                            .mapToObj(film.library().drawings()::get))
                    .anyMatch(drawing -> !drawing.guess().equals(Guess.NONE));
        }
    }

    @Test
    void anySceneComesBackTheSameWithCachingOffAndAnswersToItsSwatches() throws IOException {
        Project host = run(Project.EMPTY, FILM);
        Path file = folder.resolve("random.pegbar");
        for (int seed = 1; seed <= 12; seed++) {
            RandomScenes made = new RandomScenes(seed);
            Project shot = run(made.project(), "settings --name shot");
            List<Integer> pictures = pictures(shot);
            ProjectFile.writeCopy(shot, file);
            Project film = run(host, "bring-in random.pegbar\nretrieve shot\nfile-scene --name again\nretrieve again");
            Files.delete(file);

            try (Caches _ = Caches.open(0)) {
                assertThat(pictures(film)).as("%s", made).isEqualTo(pictures);
            }
            String recolour = "swatch coat --color '#00ffff'\nswatch SKIN --color '#ff00ff'";
            assertThat(pictures(run(film, recolour.replace("SKIN", "'skin 2'"))))
                    .as("recoloured, %s", made)
                    .isEqualTo(pictures(run(shot, recolour.replace("SKIN", "skin"))));
        }
    }

    @Test
    void aFiledSceneOutlivesAllThatItWasMadeOf() throws IOException {
        Project shot = shot(5);
        assertSameAndLive(
                shot, run(shot, "file-scene --name kept\nnew --size 96x64\ndelete-scene 1\nretrieve kept"), "skin");
    }

    @Test
    void eachLayerMovesAsItDidOnItsOwnPegsAndThoseOfItsGroups() throws IOException {
        for (int seed = 6; seed <= 7; seed++) {
            Project shot = shot(seed);
            for (String name : List.of("key", "line", "knight", "cast")) {
                Layer layer = shot.scene().layer(name);
                Project alone = shot.changeScene(scene -> only(scene, layer));
                Project film = broughtIn(run(shot, "file " + name + " --name kept"), " --only kept");
                for (String line : List.of("retrieve kept", "layer slot\nretrieve kept --into slot")) {
                    // A group's fade is rounded once more than the layer's own.
                    assertThat(difference(run(film, line), alone))
                            .as("%s: %s, seed %d", name, line, seed)
                            .isLessThanOrEqualTo(1);
                }
            }
        }
    }

    @Test
    void aSwatchOrPegWhoseNameIsTakenIsRenamedOnceAndTheUserIsTold() throws IOException {
        Project shot = run(Project.EMPTY, SHOT + "add-peg cart --carry key\npan cart --by 2,0");
        Project film = broughtIn(shot, " --only key");
        notices.clear();
        Project once = run(film, "retrieve key");

        assertThat(notices)
                .containsExactlyInAnyOrder(
                        "the name 'cart' is taken here, so that peg is now 'cart 2'",
                        "swatch 'skin' has another colour here, so its colour #ffcc99 is kept as 'skin 2'");
        notices.clear();
        Project twice = run(once, "cycle again 'retrieve key'\nrepeat again --for 3");
        assertThat(notices).hasSize(2);
        assertThat(Palettes.all(twice.library()))
                .extracting(Palette.Swatch::name)
                .containsExactly("skin", "sky", "grass", "skin 2");
        assertThat(Palettes.swatch(twice.library(), "skin")).isEqualTo(Palettes.swatch(film.library(), "skin"));
        assertThat(twice.scene().rig().pegs()).containsOnlyKeys("cart", "cart 2", "cast");
    }

    @Test
    void aLayerRetrievedWhereItWasFiledSharesThePegsSwatchesAndTakesThatAreThere() throws IOException {
        Project shot = run(Project.EMPTY, SHOT + "add-peg cart --carry key actor\npan cart --by 2,0");
        notices.clear();
        Project again = run(shot, "file cast\nretrieve cast");

        assertThat(notices).isEmpty();
        assertThat(again.scene().rig()).isEqualTo(shot.scene().rig());
        assertThat(again.library().palettes()).isEqualTo(shot.library().palettes());
        assertThat(again.library().cast().takes().numbers()).hasSize(1);
    }

    @Test
    void aPuppetRetrievedIntoAMovingLayerKeepsItsPosesAndTakesThatMove() throws IOException {
        Project shot = run(Project.EMPTY, SHOT + "file knight\nhide key line actor");
        Project moved = run(shot, "pan knight --by 3,0");
        Project replaced =
                run(shot, "hide knight\nlayer slot\nline slot 0,0 9,9\npan slot --by 3,0\nretrieve knight --into slot");

        assertThat(pictures(replaced)).isEqualTo(pictures(moved));
        assertThat(PuppetLayer.find(replaced, replaced.scene().layer("slot"))).isPresent();
    }

    @Test
    void spareDrawingsStoredMatchesActedTakesAndSoundsComeAlong() throws IOException {
        Project shot = run(
                Project.EMPTY,
                SHOT + "new-drawing line --frame 5\nline line 0,0 9,9 --frame 5\nclear-frames line --frames 5-7");
        // The matcher would not decide this, so only a match that was carried can equal it.
        shot = StoredMatches.replaced(
                shot, Map.of(leg(shot), new LegMatch(match(shot).basis(), Optional.empty(), List.of())));
        Sound beep = new Sound("beep", 2, List.of(Stored.of(new short[] {1, 2, 3, 4})));
        shot = shot.withLibrary(
                        shot.library().withSounds(shot.library().sounds().add(beep)))
                .changeScene(scene -> scene.withSounds(List.of(new SoundTrack(1, 1, 1, false))));
        Project film = broughtIn(shot, "");

        for (Project copy : List.of(
                run(film, "retrieve shot"), run(film, "retrieve shot\nfile-scene --name again\nretrieve again"))) {
            assertThat(spares(copy)).hasSize(1).isEqualTo(spares(shot));
            assertThat(match(copy)).isEqualTo(match(shot));
            assertThat(PuppetLayer.named(copy, "actor")
                            .role()
                            .acted()
                            .orElseThrow()
                            .at(0.5))
                    .isEqualTo(PuppetLayer.named(shot, "actor")
                            .role()
                            .acted()
                            .orElseThrow()
                            .at(0.5));
            assertThat(copy.library()
                            .sounds()
                            .get(copy.scene().sounds().getFirst().sound())
                            .piece(0))
                    .isEqualTo(beep.piece(0));
        }
        assertThat(run(film, "retrieve shot\nlayer slot\nfile line\nretrieve line --into slot")
                        .scene()
                        .layer("slot")
                        .spares())
                .hasSize(1);
    }

    private static List<Cel> spares(Project project) {
        return project.scene().layer("line").spares().stream()
                .map(project.library()::cel)
                .toList();
    }

    private static LegMatch match(Project project) {
        return leg(project).match().orElseThrow().get();
    }

    private static Inbetween.Leg leg(Project project) {
        Artwork artwork = project.artwork(project.scene().layer("key")).on(3).orElseThrow();
        return ((Inbetween) artwork).leg();
    }

    private Project shot(int seed) throws FileFault {
        List<String> features = new ArrayList<>(FEATURES);
        Collections.shuffle(features, new Random(seed));
        return run(
                Project.EMPTY, SHOT + String.join("\n", features.subList(0, 7)).replace('|', '\n'));
    }

    /** The film once it has brought in a project, whose file has then gone. */
    private Project broughtIn(Project other, String options) throws IOException {
        Path file = folder.resolve("other.pegbar");
        ProjectFile.writeCopy(other, file);
        Project film = run(Project.EMPTY, FILM + "bring-in other.pegbar" + options);
        Files.delete(file);
        return film;
    }

    private void assertSameAndLive(Project original, Project copy, String skin) throws FileFault {
        List<Integer> before = pictures(original);
        assertThat(pictures(copy)).isEqualTo(before);
        for (String edit : EDITS) {
            assertThat(pictures(run(copy, edit.replace("SKIN", "'" + skin + "'"))))
                    .as(edit)
                    .isNotEqualTo(before)
                    .isEqualTo(pictures(run(original, edit.replace("SKIN", "skin"))));
        }
    }

    /** The scene with one layer, in the groups that hold it. */
    private static Scene only(Scene scene, Layer layer) {
        Layer held = layer;
        for (Layer group : scene.groupsOf(layer)) {
            held = group.withContent(new Layer.Group(List.of(held)));
        }
        return scene.withLayers(List.of(held));
    }

    private Project run(Project project, String lines) throws FileFault {
        return Script.parse(lines, folder.resolve("test.peg"))
                .run(project, new Context(Store.HEAP, Progress.UNWATCHED, notices::add));
    }

    /** The most that any channel of any pixel differs by. */
    private static int difference(Project one, Project other) {
        int most = 0;
        for (int frame = 1; frame <= FRAMES; frame++) {
            int[] these = frame(one, frame).pixels();
            int[] those = frame(other, frame).pixels();
            for (int at = 0; at < these.length; at++) {
                most = Math.max(most, Ground.difference(these[at], those[at]));
            }
        }
        return most;
    }

    private static List<Integer> pictures(Project project) {
        Project alone = project.withScenes(List.of(project.scene()), 0);
        return IntStream.rangeClosed(1, alone.sceneLength())
                .mapToObj(frame -> Arrays.hashCode(frame(alone, frame).pixels()))
                .toList();
    }
}
