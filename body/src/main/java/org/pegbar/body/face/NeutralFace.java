package org.pegbar.body.face;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.Side;
import org.pegbar.timing.Median;

/**
 * Learns how a player looks at rest, and reads their face against that. At rest is how they look most of the time, within
 * what any face at rest can look like, so someone who smiles throughout is still seen to smile.
 */
public final class NeutralFace {
    /** When it has this many, it drops every other one and takes half as many from then on. */
    private static final int MOST_SAMPLES = 256;

    /** How many pictures after a reset make the neutral face. */
    private static final int RESET_SAMPLES = 10;

    private static final double NEARLY_SHUT = 0.02;
    private static final double WIDEST_MOUTH = 0.66;
    private static final double HIGHEST_CORNERS = -0.19;
    private static final double FURTHEST_TURN = 15;
    private static final double FURTHEST_NOD = 25;
    private static final double FURTHEST_TILT = 6;

    private final List<FaceMeasures> samples = new ArrayList<>();
    private final LipRange lips = new LipRange();
    private Optional<FaceMeasures> neutral = Optional.empty();
    private int every = 1;
    private long seen;
    private boolean reset;

    /** Takes the next third of a second as the neutral face, whatever it is, and learns no more after that. */
    public void reset() {
        samples.clear();
        every = 1;
        reset = true;
    }

    /** Takes in one more picture of the player. */
    public void learn(FaceMeasures face) {
        lips.learn(face);
        if (seen++ % every != 0 || (reset && samples.size() == RESET_SAMPLES)) {
            return;
        }
        samples.add(face);
        if (samples.size() == MOST_SAMPLES) {
            List<FaceMeasures> thinned = IntStream.range(0, MOST_SAMPLES / 2)
                    .mapToObj(half -> samples.get(2 * half))
                    .toList();
            samples.clear();
            samples.addAll(thinned);
            every *= 2;
        }
        neutral = Optional.empty();
    }

    /** What a face is doing. It must have {@linkplain #learn learnt} from one picture at least. */
    public Face read(FaceMeasures face) {
        FaceMeasures rest =
                neutral.orElseGet(() -> reset ? usual(samples, median(samples, FaceMeasures::lipGap)) : plausible());
        neutral = Optional.of(rest);
        return new FaceReading(face, rest, lips.span(rest.lipGap()), lips.speakingWidth(rest.lipGap())).face();
    }

    private FaceMeasures plausible() {
        double gap = lips.shut();
        List<FaceMeasures> shut = samples.stream()
                .filter(face -> face.lipGap() < gap + NEARLY_SHUT)
                .toList();
        FaceMeasures usual = usual(shut.isEmpty() ? samples : shut, gap);
        return new FaceMeasures(
                usual.sizePx(),
                Math.clamp(usual.turn(), -FURTHEST_TURN, FURTHEST_TURN),
                Math.clamp(usual.nod(), -FURTHEST_NOD, FURTHEST_NOD),
                Math.clamp(usual.tilt(), -FURTHEST_TILT, FURTHEST_TILT),
                gap,
                Math.min(usual.mouthWidth(), WIDEST_MOUTH),
                Math.min(usual.cornerHeight(), HIGHEST_CORNERS),
                usual.left(),
                usual.right());
    }

    private FaceMeasures usual(List<FaceMeasures> shut, double lipGap) {
        return new FaceMeasures(
                median(samples, FaceMeasures::sizePx),
                median(samples, FaceMeasures::turn),
                median(samples, FaceMeasures::nod),
                median(samples, FaceMeasures::tilt),
                lipGap,
                median(shut, FaceMeasures::mouthWidth),
                median(shut, FaceMeasures::cornerHeight),
                usualEye(Side.LEFT),
                usualEye(Side.RIGHT));
    }

    private FaceMeasures.EyeMeasures usualEye(Side side) {
        return new FaceMeasures.EyeMeasures(
                median(samples, face -> face.eye(side).browHeight()),
                median(samples, face -> face.eye(side).opening()),
                median(samples, face -> face.eye(side).darkAcross()),
                median(samples, face -> face.eye(side).darkUp()));
    }

    private static double median(List<FaceMeasures> faces, ToDoubleFunction<FaceMeasures> measure) {
        return Median.of(faces.stream().mapToDouble(measure));
    }
}
