package org.pegbar.commands.inbetween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.cel.tile.Stored;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.StoredMatches;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.LegMatch;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.project.SavedProject;

class StoredMatchTest {
    private static final String SHOT = """
            new --size 300x200
            swatch skin --color '#ffcc99'
            layer ball
            ellipse ball 20,120 60,160 --width 3
            fill ball 40,140 --color skin
            new-drawing ball --frame 5
            ellipse ball 220,120 260,160 --width 3 --frame 5
            fill ball 240,140 --color skin --frame 5
            inbetween ball
            """;
    private static final String REDRAW = "line ball 240,120 240,90 --width 3 --frame 5";

    @TempDir
    Path folder;

    /** Pegbar's classes loaded afresh, with empty caches and with nothing among them that separates keys or matches them. */
    private static final class WithoutMatcher extends ClassLoader {
        WithoutMatcher() {
            super(StoredMatchTest.class.getClassLoader());
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.matches(
                    "org.pegbar.assist.(lines.Separation|inbetween.(match|parts|web.(LineWeb|ElasticNet))).*")) {
                throw new ClassNotFoundException(name);
            }
            Class<?> loaded = name.startsWith("org.pegbar.") ? findLoadedClass(name) : super.loadClass(name, resolve);
            if (loaded != null) {
                return loaded;
            }
            try (InputStream code = getResourceAsStream(name.replace('.', '/') + ".class")) {
                byte[] bytes = code.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException failure) {
                throw new ClassNotFoundException(name, failure);
            }
        }
    }

    /** Opens a file and draws its third frame. */
    public static final class Reopening implements Function<Path, int[]> {
        @Override
        public int[] apply(Path file) {
            try (SavedProject saved = SavedProject.open(file)) {
                return frame(saved.project(), 3).pixels();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    @SuppressWarnings("unchecked") // It is a Reopening, from another loader.
    private static int[] drawnWithoutMatcher(Path file) throws ReflectiveOperationException {
        return ((Function<Path, int[]>) new WithoutMatcher()
                        .loadClass(Reopening.class.getName())
                        .getConstructor()
                        .newInstance())
                .apply(file);
    }

    private Path saved(Project project) throws IOException {
        Path file = folder.resolve("shot.pegbar");
        ProjectFile.writeCopy(project, file);
        return file;
    }

    private static Stored<LegMatch> match(Project project) {
        return Legs.on(project, "ball", 3).match().orElseThrow();
    }

    private static boolean isMade(Project project) {
        return match(project).known().equals(Optional.of(match(project)));
    }

    /** The shot as another matcher might have left it: one that turned the ball over on its way. */
    private static Project matchedOtherwise() {
        Project shot = run(SHOT);
        LegMatch other = match(run(shot, "hint ball 20,140:240,120 60,140:240,160 --frame 3"))
                .get();
        return StoredMatches.replaced(
                shot,
                Map.of(Legs.on(shot, "ball", 3), new LegMatch(match(shot).get().basis(), other.paths(), other.keys())));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                REDRAW,
                "hint ball 20,140:240,120 --frame 3",
                "swatch skin --color '#cc3322'",
                "mark ball --frames 2 --as breakdown\n" + REDRAW
            })
    void aSavedShotIsDrawnWithNoMatcher(String edit) throws Exception {
        Project shot = run(SHOT + edit);
        assertThat(drawnWithoutMatcher(saved(shot))).isEqualTo(frame(shot, 3).pixels());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void soIsOneThatHasBeenEditedAtRandom(long seed) throws Exception {
        List<String> edits = new ArrayList<>(List.of(
                REDRAW,
                "translate ball --frames 1 --by 3,-20",
                "transform-area ball 0,0 300,200 --turn 5 --frame 5",
                "reverse-frames ball",
                "hint ball 20,140:220,140 --frame 3",
                "push-area ball 0,0 300,200 --strokes 20@20,140/12,140",
                "erase-area ball 200,125 232,155 --frame 5",
                "inbetween ball --spacing fall",
                "swatch skin --color '#3366cc'",
                "duplicate-layer ball --name twin",
                "rematch"));
        Collections.shuffle(edits, new Random(seed));
        Project shot = run(SHOT + String.join("\n", edits));
        assertThat(drawnWithoutMatcher(saved(shot))).isEqualTo(frame(shot, 3).pixels());
    }

    @Test
    void anApprovedMatchIsBroughtIntoAnotherFilmWithItsShot() throws IOException {
        Project approved = run(matchedOtherwise(), "settings --name shot");
        String bringing = "new --size 300x200 --frames 1\nswatch sky --color '#00ff00'\nbring-in '" + saved(approved)
                + "'\nretrieve shot";
        assertThat(frame(run(bringing), 4).pixels())
                .isEqualTo(frame(approved, 3).pixels());
    }

    @Test
    void aMatchThatDoesNotFitItsKeysIsNotUsed() throws IOException {
        Project redrawn = run(SHOT + REDRAW);
        Project stale = StoredMatches.replaced(
                redrawn, Map.of(Legs.on(redrawn, "ball", 3), match(run(SHOT)).get()));
        assertThat(frame(stale, 3).pixels()).isEqualTo(frame(redrawn, 3).pixels());
        Path file = saved(stale);
        assertThatThrownBy(() -> drawnWithoutMatcher(file)).isInstanceOf(NoClassDefFoundError.class);
    }

    @Test
    void aFormatOneProjectGetsItsMatchesWhenItIsUpgraded() throws Exception {
        Path path =
                Files.copy(Path.of("cli/src/test/resources/formats/1/inbetweens.pegbar"), folder.resolve("old.pegbar"));
        int[] before = new Reopening().apply(path);
        try (ProjectFile file = ProjectFile.open(path)) {
            file.record(run(file.saved(), "layer more"));
        }
        assertThat(drawnWithoutMatcher(path)).isEqualTo(before);
    }

    @Test
    void aFormatOneProjectKeepsItsOldMatchesThroughAnEditThatComesBeforeTheyAreMade() throws IOException {
        try (SavedProject saved = SavedProject.open(Path.of("cli/src/test/resources/formats/1/inbetweens.pegbar"))) {
            Project edited = run(saved.project(), "swatch unused --color '#123456'");

            assertThat(edited.library().drawings().dependents().values())
                    .isNotEmpty()
                    .allSatisfy(drawing -> assertThat(((Inbetween) drawing.artwork())
                                    .leg()
                                    .match()
                                    .orElseThrow()
                                    .get()
                                    .paths()
                                    .flatMap(Match::handover))
                            .isEmpty());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inbetween ball --spacing fall",
                "insert-frames ball --frames 3-4",
                "arc ball 40,140 140,40 240,140 --frame 2",
                "translate ball --by 7,-9",
                "swatch other --color '#cc3322'",
                "reverse-frames ball\ninbetween ball --spacing fall",
                "duplicate-layer ball --name twin\ndelete-layer ball\nduplicate-layer twin --name ball"
            })
    void anApprovedMatchOutlastsWhatLeavesItsKeysAsTheyLook(String edit) {
        Project approved = matchedOtherwise();
        assertThat(match(run(approved, edit)).get()).isSameAs(match(approved).get());
    }

    @Test
    void aMoveThatIsReversedAndLaidOutAgainShowsTheSameDrawings() {
        Project approved = matchedOtherwise();
        assertThat(frame(run(approved, "reverse-frames ball\ninbetween ball"), 2)
                        .pixels())
                .isEqualTo(frame(approved, 4).pixels());
    }

    @Test
    void rematchingGivesWhatTodaysMatcherMakes() {
        Project approved = matchedOtherwise();
        int[] today = frame(run(SHOT), 3).pixels();
        assertThat(Arrays.equals(frame(approved, 3).pixels(), today)).isFalse();
        assertThat(frame(run(approved, "rematch"), 3).pixels()).isEqualTo(today);
        assertThat(frame(run(approved, "rematch ball --frames 2"), 3).pixels()).isEqualTo(today);
        assertThatThrownBy(() -> run(approved, "rematch ball --frames 5-9"))
                .hasMessageContaining("no live in-betweens");
        assertThatThrownBy(() -> run(approved, "lock ball\nrematch ball")).hasMessageContaining("locked");
    }

    @Test
    void neitherAnEditNorTheAutosaveWaitsForAMatchButASaveDoes() throws Exception {
        Path path = saved(run(SHOT));
        int[] seen;
        try (ProjectFile file = ProjectFile.open(path)) {
            Project redrawn = run(file.saved(), REDRAW);
            file.record(redrawn);
            assertThat(isMade(redrawn)).isFalse();
            file.save(redrawn);
            assertThat(isMade(redrawn)).isTrue();
            assertThat(file.hasUnsavedWork()).isFalse();
            seen = frame(redrawn, 3).pixels();
        }
        assertThat(drawnWithoutMatcher(path)).isEqualTo(seen);
    }

    @Test
    void unsavedWorkComesBackAndIsSavedWithItsMatch() throws Exception {
        Path path = saved(run(SHOT));
        try (ProjectFile file = ProjectFile.open(path)) {
            file.record(run(file.saved(), REDRAW));
        }
        try (ProjectFile file = ProjectFile.open(path)) {
            file.save(file.latest());
        }
        assertThat(drawnWithoutMatcher(path))
                .isEqualTo(frame(run(SHOT + REDRAW), 3).pixels());
    }

    @Test
    void aLegIsStoredOnceHoweverManyInbetweensItHas() throws IOException {
        try (SavedProject saved = SavedProject.open(saved(run(SHOT)))) {
            assertThat(IntStream.rangeClosed(2, 4)
                            .mapToObj(frame -> Legs.on(saved.project(), "ball", frame)
                                    .match()
                                    .orElseThrow()
                                    .home()
                                    .orElseThrow())
                            .distinct())
                    .hasSize(1);
        }
    }
}
