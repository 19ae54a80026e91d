package org.pegbar.assist.subject;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;

/** The blobs that seem to be one thing, so far. */
final class BlobChain {
    private static final double MOST_GROWTH = Math.log(1.9);

    private final List<Glimpse> glimpses = new ArrayList<>();
    private final double stillPx;
    private Point velocity = Point.ZERO;
    private int lastPicture;
    private int repeats;
    private double promise;

    /** A blob that moves less than {@code stillPx} is the same drawing again. */
    BlobChain(int picture, int frame, int held, Blob blob, double stillPx) {
        this.stillPx = stillPx;
        glimpses.add(new Glimpse(picture, frame, held, blob));
        lastPicture = picture;
    }

    List<Glimpse> glimpses() {
        return glimpses;
    }

    /** On how many pictures before this one it has not been seen. */
    int missed(int picture) {
        return picture - lastPicture - 1;
    }

    /** How unlike this thing a blob is, in place, size and colour; infinite if it cannot be the same. */
    double mismatch(Blob blob, int picture) {
        Blob last = glimpses.getLast().blob();
        double growth = Math.min(
                Math.abs(Math.log(blob.size() / last.size())),
                Math.abs(Math.log(blob.whole().size() / last.whole().size())));
        if (blob.clipped() != last.clipped()) {
            growth /= 2;
        }
        if (growth > MOST_GROWTH) {
            return Double.POSITIVE_INFINITY;
        }
        Point expected = last.middle().plus(velocity.times(Math.min(3, picture - lastPicture)));
        double miss = Math.min(
                blob.middle().distanceTo(expected), blob.middle().distanceTo(last.middle()) + velocity.length() / 4);
        return Math.log1p(miss / last.size())
                + 3 * growth
                + Pixels.difference(blob.colour(), last.colour()) / 50.0
                + 0.25 * Math.min(3, missed(picture))
                + (glimpses.size() < 3 ? 0.3 : 0);
    }

    void add(int picture, int frame, int held, Blob blob) {
        Glimpse last = glimpses.getLast();
        Point step = blob.middle().minus(last.blob().middle());
        boolean follows = missed(picture) == 0;
        if (follows
                && step.length() < stillPx
                && Math.abs(blob.whole().width() - last.blob().whole().width()) < 4 * stillPx) {
            glimpses.set(glimpses.size() - 1, last.heldFor(held));
            repeats++;
        } else {
            Point next = step.times(1.0 / (picture - lastPicture));
            boolean coherent = next.distanceTo(velocity) < 0.8 * Math.max(next.length(), velocity.length());
            if (coherent && follows) {
                promise += Math.min(next.length() / blob.size(), 1.5)
                        * Math.sqrt(blob.size())
                        * blob.contrast()
                        * (blob.clipped() ? 0.1 : 1)
                        * (blob.isRound() ? 1 : 0.5);
            }
            if (follows && blob.isRound() && last.blob().isRound() && step.length() < blob.size() / 2) {
                promise +=
                        Math.abs(Math.log(blob.size() / last.blob().size())) * Math.sqrt(blob.size()) * blob.contrast();
            }
            glimpses.add(new Glimpse(picture - repeats, frame, held, blob));
            velocity = next;
        }
        lastPicture = picture;
    }

    /** How much it looks like the subject: bold, whole, and going a long way smoothly, as flicker does not. */
    double promise() {
        return promise;
    }

    /** Whether it mostly hangs in from the edge of the picture, as an arm does. */
    boolean reachesIn() {
        return glimpses.size() > 3
                && 2
                                * glimpses.stream()
                                        .filter(glimpse -> glimpse.blob().clipped())
                                        .count()
                        > glimpses.size();
    }

    /** Whether it goes anywhere, if only into the distance, or strides on the spot, as against trembling. */
    boolean travels() {
        Blob first = glimpses.getFirst().blob();
        return glimpses.stream().map(Glimpse::blob).anyMatch(blob -> {
            double wider = Math.abs(first.whole().width() - blob.whole().width());
            double stride = Math.abs(first.whole().underside().spread()
                    - blob.whole().underside().spread());
            boolean changes = wider > Math.max(first.size() / 3, 40 * stillPx)
                    || stride > Math.max(first.whole().height() / 5, 80 * stillPx);
            return blob.middle().distanceTo(first.middle()) > Math.max(first.size() / 4, 20 * stillPx)
                    || (!first.clipped() && changes);
        });
    }
}
