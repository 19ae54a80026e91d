package org.pegbar.speech.english;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.speech.hearing.Phone;

class EnglishTest {
    private static final WordTree WORDS = new WordTree(English.file("words.tree"));
    private static final int GAUSSIANS = 128;

    /** Each phone lasts three steps, and {@code B/TH} is one that could be either. */
    private static float[][] weighed(String phones) {
        Trellis trellis = new Trellis(WORDS);
        for (String said : phones.split(" ", -1)) {
            List<String> either = List.of(said.split("/", -1));
            Trellis.Fit fit = new Trellis.Fit() {
                @Override
                public float of(int node) {
                    return either.contains(Phone.ALL.get(WORDS.phone(node)).name()) ? 1 : 0.01f;
                }

                @Override
                public float guess(int node) {
                    return of(node);
                }
            };
            IntStream.range(0, 3).forEach(_ -> trellis.add(fit));
        }
        return trellis.finish(Phone.ALL.size());
    }

    @Test
    void aDoubtfulPhoneIsSettledByTheRestOfItsWordWhetherThatComesBeforeOrAfter() {
        assertThat(weighed("SILENCE B/TH AE T SILENCE")[4][Phone.TH.ordinal()]).isGreaterThan(0.9f);
        assertThat(weighed("SILENCE B/TH L AE K SILENCE")[4][Phone.B.ordinal()]).isGreaterThan(0.9f);
        assertThat(weighed("SILENCE S EH B/V UH N SILENCE")[10][Phone.V.ordinal()])
                .isGreaterThan(0.9f);
        assertThat(weighed("SILENCE P R AH B L UH M/N SILENCE")[22][Phone.M.ordinal()])
                .isGreaterThan(0.9f);
    }

    @Test
    void theChancesAddUpToOneEvenWhereNoWordFits() {
        for (float[] step : weighed("F P SH M K W UU V B H TH H SH P")) {
            assertThat(IntStream.range(0, step.length)
                            .mapToDouble(phone -> step[phone])
                            .sum())
                    .isCloseTo(1, within(1e-3));
        }
    }

    @Test
    void theFewGaussiansThatAreKeptGiveNearlyWhatAllOfThemDo() {
        ByteBuffer file = English.file("sounds.mixtures");
        SoundMixtures mixtures = new SoundMixtures(file.duplicate());
        Random random = new Random(1);
        double lost = 0;
        for (int trial = 0; trial < 100; trial++) {
            int state = random.nextInt(SoundMixtures.STATES);
            float[][] streams = new float[Cepstra.STREAMS][];
            double plain = 0;
            for (int stream = 0; stream < streams.length; stream++) {
                Plain mixture = new Plain(file, mixtures.bookOf(state), state, stream);
                streams[stream] = mixture.typical(random);
                plain += Math.log(mixture.density(streams[stream]));
            }
            SoundMixtures.Nearest nearest = new SoundMixtures.Nearest();
            mixtures.find(mixtures.bookOf(state), streams, nearest);

            assertThat((double) mixtures.nats(state, nearest)).isLessThan(plain + 0.2);
            lost += plain - mixtures.nats(state, nearest);
        }
        assertThat(lost / 100).isLessThan(1);
    }

    /** One stream of one state, read straight from the file. */
    private record Plain(ByteBuffer file, int book, int state, int stream) {
        double number(int row, int gaussian) {
            int rows = (book * Cepstra.STREAMS + stream) * 2 * Cepstra.COUNT + row;
            return Float.float16ToFloat(file.getShort(2 * (rows * GAUSSIANS + gaussian)));
        }

        double weight(int gaussian) {
            int fromEnd = ((SoundMixtures.STATES - state) * Cepstra.STREAMS - stream) * GAUSSIANS - gaussian;
            return Math.exp(-(file.get(file.limit() - fromEnd) & 0xff) / 10.0);
        }

        float[] typical(Random random) {
            int likeliest = IntStream.range(0, GAUSSIANS)
                    .reduce(0, (best, other) -> weight(other) > weight(best) ? other : best);
            float[] cepstra = new float[Cepstra.COUNT];
            for (int i = 0; i < cepstra.length; i++) {
                cepstra[i] =
                        (float) random.nextGaussian(number(i, likeliest), 0.5 / number(Cepstra.COUNT + i, likeliest));
            }
            return cepstra;
        }

        double density(float[] cepstra) {
            double sum = 0;
            for (int gaussian = 0; gaussian < GAUSSIANS; gaussian++) {
                double density = weight(gaussian);
                for (int i = 0; i < cepstra.length; i++) {
                    double scale = number(Cepstra.COUNT + i, gaussian);
                    density *= scale * Math.exp(-Math.pow((cepstra[i] - number(i, gaussian)) * scale, 2));
                }
                sum += density;
            }
            return sum;
        }
    }
}
