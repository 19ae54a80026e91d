package org.pegbar.assist.colouring.vote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.assist.colouring.cast.Repertoire;
import org.pegbar.assist.colouring.match.Lesson;
import org.pegbar.assist.colouring.match.MatchTraining;
import org.pegbar.assist.colouring.score.Networks;
import org.pegbar.assist.colouring.score.Scorer;

/**
 * Trains all of colouring's networks: {@code ColouringTraining PUPPET_SHOTS FOLDER [--paint-only]}. With that option,
 * the matcher's networks are kept as they are.
 */
final class ColouringTraining {
    private static final int LANDMARK_SHOTS = 750;
    private static final int PAIRING_SHOTS = 750;
    private static final int RUNS = 300;
    private static final int FIRST_SEED_OF_RUNS = 200_000;

    private ColouringTraining() {}

    static void main(String[] arguments) throws IOException, InterruptedException {
        Repertoire repertoire = new Repertoire(Path.of(arguments[0]));
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        MatchTraining matcher = List.of(arguments).contains("--paint-only")
                ? new MatchTraining(Networks.LOOKS, Networks.ALONE, Networks.IN_COMPANY)
                : MatchTraining.trainPairings(
                        repertoire,
                        MatchTraining.trainLooks(repertoire, LANDMARK_SHOTS, folder),
                        PAIRING_SHOTS,
                        folder);
        List<KnownRun> runs = runs(repertoire, matcher, FIRST_SEED_OF_RUNS, RUNS);
        // The network's own verdicts become its clues, so it is trained again on runs that it has itself coloured.
        Scorer rough = lesson(runs.subList(0, RUNS / 3), ballot -> new float[ballot.size()])
                .teach("paint", folder);
        lesson(runs, rough).teach("paint", folder);
    }

    static List<KnownRun> runs(Repertoire repertoire, MatchTraining matcher, int firstSeed, int count) {
        return IntStream.range(firstSeed, firstSeed + count)
                .mapToObj(seed -> KnownRun.of(repertoire, seed, 5 + seed % 11, matcher))
                .toList();
    }

    /** Colours each run from one end, from both, from its first few drawings and from the other shot, and then once more with some mistakes corrected. */
    static Lesson lesson(List<KnownRun> runs, Scorer scorer) {
        Lesson lesson = new Lesson();
        Random random = new Random(1);
        for (KnownRun each : runs) {
            KnownRun run = random.nextInt(8) == 0 ? each.relit(random) : each;
            int last = run.length() - 1;
            Set<Integer> firstFew =
                    IntStream.rangeClosed(0, random.nextInt(1, last)).boxed().collect(Collectors.toSet());
            List<Set<Integer>> choices = new ArrayList<>(List.of(Set.of(0), Set.of(0, last), firstFew));
            if (run.hasModel()) {
                choices.add(random.nextBoolean() ? Set.of(run.length()) : Set.of(last, run.length()));
            }
            Scorer watched = ballot -> {
                KnownRun.Truth truth = run.drawings().get(ballot.drawing());
                int sample = ballot.size() + ballot.drawing();
                // The sweeps and rounds ask much the same question six times over.
                lesson.add(
                        ballot,
                        (part, paint) -> !truth.counts()[part] || (sample + part) % 4 != 0
                                ? -1
                                : truth.paints()[part] == paint ? 1 : 0);
                return scorer.scores(ballot);
            };
            Collections.shuffle(choices, random);
            choices.stream().skip(1).forEach(keys -> RunVote.decide(run.painted(keys), watched));
            NavigableMap<Integer, Voter> voters = run.painted(choices.getFirst());
            correctSome(run, voters, RunVote.decide(voters, watched), random);
            RunVote.decide(voters, watched);
        }
        return lesson;
    }

    private static void correctSome(
            KnownRun run, NavigableMap<Integer, Voter> voters, Map<Integer, List<Belief>> beliefs, Random random) {
        for (int visit = random.nextInt(3); visit >= 0; visit--) {
            int index = random.nextInt(run.length());
            for (int part : run.mistakes(beliefs, index)) {
                if (random.nextInt(4) > 0) {
                    voters.get(index)
                            .given()
                            .put(
                                    part,
                                    Belief.corrected(run.drawings().get(index).paints()[part]));
                }
            }
        }
    }
}
