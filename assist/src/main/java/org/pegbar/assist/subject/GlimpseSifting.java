package org.pegbar.assist.subject;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.cel.Box;

/** Makes a subject of a chain of blobs, keeping the glimpses on which it is seen whole and by itself. */
final class GlimpseSifting {
    private static final int NEIGHBOURS = 3;

    /** How far its size may be from that on the drawings around it before it must be touching or hidden by something. */
    private static final double SIZE_SLIP = 0.16;

    /** A drawn squash seldom keeps its area. */
    private static final double DRAWN_SIZE_SLIP = 0.35;
    /** With less of its size in the picture, there is no telling where its middle is. */
    private static final double LEAST_IN_SIGHT = 0.6;

    private GlimpseSifting() {}

    static Subject of(List<Glimpse> found, boolean filmed, CameraPath camera) {
        boolean figure = isFigure(found);
        List<Glimpse> all = IntStream.range(0, found.size())
                .mapToObj(i -> {
                    Blob blob = found.get(i).blob();
                    // Where an outline is not closed, its body is only a scrap of it.
                    boolean scrap = blob.size() < usualSize(found, i) / 2;
                    return found.get(i).showing(figure || scrap ? blob.whole() : blob);
                })
                .toList();
        List<Glimpse> inside =
                all.stream().filter(glimpse -> !glimpse.blob().clipped()).toList();
        boolean round = Subject.isRound(inside.isEmpty() ? all : inside);
        List<Glimpse> placed = filmed ? inside : completed(all);
        List<Glimpse> alone = IntStream.range(0, placed.size())
                .filter(i -> !round
                        || Math.abs(placed.get(i).blob().size() / usualSize(placed, i) - 1)
                                <= (filmed ? SIZE_SLIP : DRAWN_SIZE_SLIP))
                .mapToObj(placed::get)
                .toList();
        return new Subject(alone, round, filmed, List.of(), camera);
    }

    /**
     * Whether the lines that stick out of a thing are a part of it. A crosshair sticks out both ways and a cord stays
     * tied to one place, but a trunk and limbs hang from a head, or stand over whatever the legs enclose.
     */
    private static boolean isFigure(List<Glimpse> glimpses) {
        List<Blob> blobs = glimpses.stream().map(Glimpse::blob).toList();
        long hanging = blobs.stream().filter(blob -> blob.overhang() > 1 / 3.0).count();
        long standing = blobs.stream().filter(blob -> blob.overhang() < -1).count();
        int near = (int) Subject.median(glimpses, Blob::size);
        boolean tied = !blobs.stream()
                .map(blob -> blob.whole().box())
                .map(box -> new Box(box.left(), box.top(), box.right(), box.top() + 1).grown(near))
                .reduce(Box::intersection)
                .orElseThrow()
                .isEmpty();
        // A figure on the spot seems tied too, but as its legs pass it hangs from its head.
        boolean pendulum = tied && hanging < 0.1 * blobs.size();
        return hanging > 0.4 * blobs.size() || (!pendulum && hanging + standing > 0.85 * blobs.size());
    }

    /** The glimpses with what the edge cuts off put back, going by the last whole one. */
    private static List<Glimpse> completed(List<Glimpse> all) {
        Blob like = all.stream()
                .map(Glimpse::blob)
                .filter(blob -> !blob.clipped())
                .findFirst()
                .orElse(all.getFirst().blob());
        List<Glimpse> completed = new ArrayList<>();
        for (Glimpse glimpse : all) {
            if (!glimpse.blob().clipped()) {
                like = glimpse.blob();
                completed.add(glimpse);
            } else if (glimpse.blob().size() > LEAST_IN_SIGHT * like.size()) {
                completed.add(glimpse.showing(glimpse.blob().completed(like)));
            }
        }
        return completed;
    }

    private static double usualSize(List<Glimpse> all, int index) {
        int reach = Math.min(NEIGHBOURS, Math.min(index, all.size() - 1 - index));
        return Subject.median(all.subList(index - reach, index + reach + 1), Blob::size);
    }
}
