package org.pegbar.assist.subject;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;

/** Gathers the marks of a picture into the things that they belong to. */
final class Clusters {
    /** Marks this many pixels apart, twice over, are one thing: scenery cuts an outline where it crosses. */
    private static final int REACH = 3;

    private Clusters() {}

    /** Marks that are near each other, as one region each. */
    static Regions of(Mask marks) {
        return new Regions(marks.grown(REACH));
    }

    /** For each region, the largest one that it lies inside, such as the head around an eye, or else itself. */
    static int[] owners(Regions regions, List<Integer> largestFirst, long largestOwner) {
        int[] owners = new int[regions.count() + 1];
        for (int region : largestFirst) {
            owners[region] = largestFirst.stream()
                    .filter(other -> other == region
                            || (area(regions.box(other)) <= largestOwner
                                    && regions.box(other).contains(regions.box(region))))
                    .findFirst()
                    .orElseThrow();
        }
        return owners;
    }

    static List<Integer> largest(Regions regions, int most) {
        return IntStream.rangeClosed(1, regions.count())
                .boxed()
                .sorted(Comparator.comparingLong(region -> -area(regions.box(region))))
                .limit(most)
                .toList();
    }

    static long area(Box box) {
        return (long) box.width() * box.height();
    }
}
