package org.pegbar.assist.colouring.vote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.pegbar.assist.colouring.cast.Repertoire;
import org.pegbar.assist.colouring.match.MatchTraining;
import org.pegbar.assist.colouring.score.Perceptron;
import org.pegbar.assist.colouring.score.Scorer;

/**
 * Tries a folder of weights on runs that nothing was trained on: {@code ColouringTrial PUPPET_SHOTS WEIGHTS}. The puppet
 * shots must come from other seeds than those of training.
 */
final class ColouringTrial {
    private static final int FIRST_SEED = 500_000;
    private static final int RUNS = 80;

    private ColouringTrial() {}

    static void main(String[] words) throws IOException {
        Path weights = Path.of(words[1]);
        MatchTraining matcher =
                new MatchTraining(read(weights, "looks"), read(weights, "alone"), read(weights, "in-company"));
        report(
                ColouringTraining.runs(new Repertoire(Path.of(words[0])), matcher, FIRST_SEED, RUNS),
                read(weights, "paint"));
    }

    static Perceptron read(Path folder, String name) throws IOException {
        return Perceptron.read(Files.readAllBytes(folder.resolve(name + ".weights")));
    }

    static void report(List<KnownRun> runs, Scorer paint) {
        Map<String, DoubleSummaryStatistics> rights = new TreeMap<>();
        for (int number = 0; number < runs.size(); number++) {
            KnownRun run = runs.get(number);
            String cast = Repertoire.isPuppet(FIRST_SEED + number) ? "puppets" : "invented";
            Function<String, DoubleSummaryStatistics> tally =
                    way -> rights.computeIfAbsent(cast + ", " + way, _ -> new DoubleSummaryStatistics());
            Map<Integer, List<Belief>> fromFirst = RunVote.decide(run.painted(Set.of(0)), paint);
            Map<Integer, List<Belief>> fromEnds = RunVote.decide(run.painted(Set.of(0, run.length() - 1)), paint);
            Set<Integer> approved = new TreeSet<>(Set.of(0));
            for (int index = 1; index < run.length() - 1; index++) {
                mark(run, index, fromFirst, tally.apply("from the first"));
                mark(run, index, fromEnds, tally.apply("from both ends"));
                mark(run, index, RunVote.decide(run.painted(approved), paint), tally.apply("approving each in turn"));
                approved.add(index);
            }
        }
        rights.forEach((name, right) -> System.out.printf(
                Locale.ROOT, "%-34s %.2f%% of %d areas right%n", name, 100 * right.getAverage(), right.getCount()));
    }

    private static void mark(
            KnownRun run, int index, Map<Integer, List<Belief>> beliefs, DoubleSummaryStatistics right) {
        KnownRun.Truth truth = run.drawings().get(index);
        for (int part = 0; part < truth.paints().length; part++) {
            if (truth.counts()[part]) {
                right.accept(beliefs.get(index).get(part).paint() == truth.paints()[part] ? 1 : 0);
            }
        }
    }
}
