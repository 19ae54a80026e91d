package org.pegbar.commands.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.cel.picture.MixedSound;
import org.pegbar.cel.tile.Stored;
import org.pegbar.commands.Scripted;
import org.pegbar.film.Project;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.library.Sound;
import org.pegbar.film.render.Film;
import org.pegbar.film.render.LoudnessKeys;
import org.pegbar.film.render.SceneSound;
import org.pegbar.film.scene.SoundTrack;

class KeyedLoudnessTest {
    private static final int SAMPLES_A_FRAME = 2000;
    private static final String DUCKED = "key-loudness hum --frame 9; key-loudness hum --frame 17 --gain 0.2; ";

    /** Two seconds of a steady level, from frame 5 of 48. */
    private static Project run(String script) {
        short[] steady = new short[2 * Sound.PIECE];
        Arrays.fill(steady, (short) 10_000);
        Sound hum = new Sound("hum", 2L * Sound.PIECE, List.of(Stored.of(steady), Stored.of(steady)));
        Project blank = Scripted.run("new --size 16x16 --frames 48");
        return Scripted.run(
                blank.withLibrary(
                                blank.library().withSounds(Shelf.<Sound>empty().add(hum)))
                        .changeScene(scene -> scene.withSounds(List.of(new SoundTrack(1, 5, 1, false)))),
                script.replace("; ", "\n"));
    }

    private static short[] heard(Optional<MixedSound> mix, int frame, int frames) {
        short[] stereo = new short[2 * frames * SAMPLES_A_FRAME];
        mix.orElseThrow().read((frame - 1L) * SAMPLES_A_FRAME, stereo);
        return stereo;
    }

    @ParameterizedTest
    @CsvSource({
        "track hum --muted no, 13",
        "track hum --at 15, 23",
        "trim-sound hum --from 3f, 10",
        "trim-sound hum --from 3f --in-place, 13",
        "insert-time --frames 2-4, 16",
        "insert-time --frames 7-9, 16",
        "remove-time --frames 6-7, 11",
        "remove-time --frames 3-6, 9"
    })
    void keysStayWithTheirSoundInPlaybackAndInTheFilm(String edit, int halfWay) {
        Project project = run(DUCKED + edit);
        short[] played = heard(Film.sceneSound(project), halfWay - 4, 9);

        assertThat(IntStream.of(0, 4, 8)
                        .map(frame -> played[2 * frame * SAMPLES_A_FRAME])
                        .boxed())
                .containsExactly(10_000, 6000, 2000);
        assertThat(heard(new Film(project).footage().sound(), halfWay - 4, 9)).isEqualTo(played);
        assertThat(new LoudnessKeys(project, SceneSound.all(project).getFirst()).frames())
                .containsExactly(halfWay - 4, halfWay + 4);
    }

    @Test
    void aSuddenChangeDoesNotClick() {
        short[] played = heard(Film.sceneSound(run(DUCKED + "key-loudness hum --frame 9 --ease hold")), 16, 2);

        assertThat(List.of((int) played[0], (int) played[played.length - 1])).containsExactly(10_000, 2000);
        assertThat(IntStream.range(2, played.length)
                        .map(i -> Math.abs(played[i] - played[i - 2]))
                        .max()
                        .orElseThrow())
                .isLessThan(25);
    }

    @Test
    void musicThatRunsOnIsKeyedFromALaterScene() {
        Project project = run("track hum --run-on yes; panel --for 24; key-loudness hum --frame 3 --gain 0.5");
        int start = new Film(project).start(1);
        Project sooner = Scripted.run(project, "key-loudness hum --frame 1 --gain 0.1");

        assertThat(heard(new Film(sooner).footage().sound(), start + 1, 1)[0]).isEqualTo((short) 1000);
        assertThat(heard(Film.sceneSound(Film.sceneAlone(sooner)), 1, 2))
                .isEqualTo(heard(Film.sceneSound(sooner), 1, 2));
    }

    @ParameterizedTest
    @CsvSource({
        "insert-time --frames 3-7, 13, 21",
        "remove-time --frames 3-4, 6, 14",
        "insert-time --frames 20-23, 8, 16"
    })
    void aDipInMusicAndItsEndFollowTimeThatIsEditedInALaterScene(String edit, int dip, int last) {
        Project project = run("track hum --run-on yes; settings --frames 12; trim-sound hum --to 24f; panel --for 24; "
                + "key-loudness hum --frame 7 --ease hold; key-loudness hum --frame 8 --gain 0.2; " + edit);
        short[] played = heard(new Film(project).footage().sound(), 13, 22);

        assertThat(IntStream.rangeClosed(1, 22)
                        .map(frame -> played[(2 * frame - 1) * SAMPLES_A_FRAME])
                        .toArray())
                .isEqualTo(IntStream.rangeClosed(1, 22)
                        .map(frame -> frame < dip ? 10_000 : frame <= last ? 2000 : 0)
                        .toArray());
    }

    @ParameterizedTest
    @CsvSource({"insert-time --frames 3-7, 13", "remove-time --frames 3-4, 6", "insert-time --frames 9-12, 8"})
    void musicThatWaitsForALaterSceneStartsOnItsPicture(String edit, int start) {
        Project project = run("track hum --run-on yes --at 20; settings --frames 12; panel --for 24; " + edit);

        assertThat(SceneSound.all(project).getFirst().here().frame()).isEqualTo(start);
    }

    @Test
    void withoutItsKeysASoundIsAsItWas() {
        assertThat(run(DUCKED + "unkey-loudness hum --frames 9; unkey-loudness hum")
                        .scene()
                        .sounds())
                .containsExactly(new SoundTrack(1, 5, 1, false));
    }

    @ParameterizedTest
    @CsvSource({
        "key-loudness hum --frame 2, not playing",
        "track hum --gain 2, has keys",
        "move-loudness-key hum --frame 10 --to 12, no key on frame 10",
        "move-loudness-key hum --frame 9 --to 2, not playing on frame 2",
        "unkey-loudness hum --frames 10-16, no keys there"
    })
    void whatWouldDoNothingIsRefused(String line, String reason) {
        assertThatThrownBy(() -> run(DUCKED + line)).hasMessageContaining(reason);
    }
}
