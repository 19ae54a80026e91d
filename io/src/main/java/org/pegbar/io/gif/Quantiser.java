package org.pegbar.io.gif;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Chooses a few colours to stand for many: the group with the most error is split until there are enough, and then
 * refined by k-means. Black, white and the flat colours that fill a group are kept exactly.
 */
final class Quantiser {
    private static final int[] ALWAYS = {0xff000000, 0xffffffff};
    private static final int REFINEMENTS = 3;

    /** Each distinct colour in the low half, with its count in the high half. */
    private final long[] counted;

    /** The sums of some colours, from which come their mean and spread. */
    private static final class Group {
        final double[] sums = new double[3];
        final double[] squares = new double[3];
        long weight;
        long commonest;

        void add(long entry) {
            long count = entry >> Integer.SIZE;
            for (int channel = 0; channel < 3; channel++) {
                int level = level(entry, channel);
                sums[channel] += (double) (count * level);
                squares[channel] += (double) (count * level * level);
            }
            weight += count;
            commonest = Math.max(commonest, entry);
        }

        double mean(int channel) {
            return sums[channel] / (double) weight;
        }

        double error(int channel) {
            return squares[channel] - sums[channel] * mean(channel);
        }

        int colour() {
            if ((commonest >> Integer.SIZE) * 3 >= weight) {
                return (int) commonest | 0xff000000;
            }
            return 0xff000000
                    | (int) Math.rint(mean(2)) << 16
                    | (int) Math.rint(mean(1)) << 8
                    | (int) Math.rint(mean(0));
        }
    }

    /** A stretch of the counted colours. */
    private record Part(int from, int to, Group group, double error) {}

    private Quantiser(int[] unsorted) {
        int[] samples = sorted(unsorted);
        long[] entries = new long[samples.length];
        int distinct = 0;
        for (int at = 0; at < samples.length; at++) {
            if (at == 0 || samples[at] != samples[at - 1]) {
                entries[distinct++] = samples[at] & 0xffffff;
            }
            entries[distinct - 1] += 1L << Integer.SIZE;
        }
        counted = Arrays.copyOf(entries, distinct);
    }

    /** A radix sort, a channel at a time. Java's own would take longer to compile than this takes to run. */
    private static int[] sorted(int[] colours) {
        int[] from = colours;
        int[] to = new int[colours.length];
        for (int channel = 0; channel < 3; channel++) {
            sortBy(Byte.SIZE * channel, from, to);
            int[] spare = from;
            from = to;
            to = spare;
        }
        return from;
    }

    private static void sortBy(int shift, int[] from, int[] to) {
        int[] starts = new int[257];
        for (int colour : from) {
            starts[(colour >> shift & 255) + 1]++;
        }
        for (int level = 1; level < starts.length; level++) {
            starts[level] += starts[level - 1];
        }
        for (int colour : from) {
            to[starts[colour >> shift & 255]++] = colour;
        }
    }

    /** At most so many opaque colours for these opaque samples, which are reordered. */
    static int[] choose(int[] samples, int most) {
        Quantiser quantiser = new Quantiser(samples);
        int[] colours = quantiser.split(most - ALWAYS.length);
        for (int round = 0; round < REFINEMENTS; round++) {
            quantiser.refine(colours);
        }
        return colours;
    }

    private static int level(long entry, int channel) {
        return (int) entry >> (Byte.SIZE * channel) & 255;
    }

    private int[] split(int count) {
        PriorityQueue<Part> parts = new PriorityQueue<>((first, second) -> Double.compare(second.error, first.error));
        if (counted.length > 0) {
            parts.add(part(0, counted.length));
        }
        while (!parts.isEmpty() && parts.size() < count && parts.element().error() > 0) {
            Part worst = parts.remove();
            int middle = partition(worst);
            parts.add(part(worst.from(), middle));
            parts.add(part(middle, worst.to()));
        }
        return IntStream.concat(
                        IntStream.of(ALWAYS),
                        parts.stream().mapToInt(part -> part.group().colour()))
                .toArray();
    }

    private Part part(int from, int to) {
        Group group = new Group();
        for (int at = from; at < to; at++) {
            group.add(counted[at]);
        }
        return new Part(from, to, group, to - from == 1 ? 0 : group.error(0) + group.error(1) + group.error(2));
    }

    /** Puts first the colours below the mean of the channel that varies most, and returns where the others start. */
    private int partition(Part part) {
        int widest = 0;
        for (int channel = 1; channel < 3; channel++) {
            widest = part.group().error(channel) > part.group().error(widest) ? channel : widest;
        }
        double mean = part.group().mean(widest);
        int middle = part.from();
        for (int at = part.from(); at < part.to(); at++) {
            long entry = counted[at];
            if (level(entry, widest) < mean) {
                counted[at] = counted[middle];
                counted[middle++] = entry;
            }
        }
        return middle;
    }

    private void refine(int[] colours) {
        ColourList list = new ColourList(colours);
        Group[] groups = new Group[colours.length];
        Arrays.setAll(groups, _ -> new Group());
        for (long entry : counted) {
            groups[list.nearest((int) entry)].add(entry);
        }
        for (int place = ALWAYS.length; place < colours.length; place++) {
            colours[place] = groups[place].weight == 0 ? colours[place] : groups[place].colour();
        }
    }
}
