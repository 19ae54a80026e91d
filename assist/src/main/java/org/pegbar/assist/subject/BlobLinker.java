package org.pegbar.assist.subject;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Links the blobs of each picture to those of the pictures before, and keeps only the most promising tracks. */
final class BlobLinker {
    private static final double WORST_MATCH = 4.2;
    private static final int LONGEST_ABSENCE = 48;
    private static final int MOST_OPEN = 32;
    private static final int MOST_KEPT = 12;

    private record Pairing(BlobChain track, Blob blob, double mismatch) {}

    private final List<BlobChain> open = new ArrayList<>();
    private final List<BlobChain> closed = new ArrayList<>();
    private final double stillPx;
    private int picture;
    private int frame = 1;

    BlobLinker(double stillPx) {
        this.stillPx = stillPx;
    }

    void add(List<Blob> blobs, int held) {
        picture++;
        List<Pairing> pairings = new ArrayList<>();
        for (BlobChain track : open) {
            blobs.forEach(blob -> pairings.add(new Pairing(track, blob, track.mismatch(blob, picture))));
        }
        pairings.removeIf(pairing -> pairing.mismatch() > WORST_MATCH);
        pairings.sort(Comparator.comparingDouble(Pairing::mismatch));
        List<Blob> unclaimed = new ArrayList<>(blobs);
        for (Pairing pairing : pairings) {
            if (pairing.track().missed(picture) >= 0 && unclaimed.remove(pairing.blob())) {
                pairing.track().add(picture, frame, held, pairing.blob());
            }
        }
        unclaimed.forEach(blob -> open.add(new BlobChain(picture, frame, held, blob, stillPx)));
        frame += held;
        prune();
    }

    private void prune() {
        open.sort(Comparator.comparing((BlobChain track) -> track.missed(picture) >= 0)
                .thenComparing(mostPromising()));
        for (int i = open.size() - 1; i >= 0; i--) {
            BlobChain track = open.get(i);
            if (i >= MOST_OPEN
                    || track.missed(picture)
                            > Math.min(LONGEST_ABSENCE, 2 * track.glimpses().size())) {
                closed.add(open.remove(i));
            }
        }
        closed.sort(mostPromising());
        closed.subList(Math.min(MOST_KEPT, closed.size()), closed.size()).clear();
    }

    private static Comparator<BlobChain> mostPromising() {
        return Comparator.comparingDouble(track -> -track.promise());
    }

    /** The tracks that go somewhere, most promising first. */
    List<BlobChain> travelling() {
        return Stream.concat(open.stream(), closed.stream())
                .filter(BlobChain::travels)
                .sorted(mostPromising())
                .toList();
    }
}
