package org.pegbar.io.png;

import java.util.Arrays;

/** A canonical prefix code as deflate has it, with each code's bits reversed, ready to be written lowest first. */
record Huffman(int[] codes, int[] lengths) {
    /** A complete code for the symbols whose counts are above 0, of which there must be two. */
    static Huffman of(int[] counts, int longest) {
        long[] ranked = new long[counts.length];
        int used = 0;
        for (int symbol = 0; symbol < counts.length; symbol++) {
            if (counts[symbol] > 0) {
                // Java's sort would take longer to compile than it could save on so few.
                long rank = (long) counts[symbol] << Integer.SIZE | symbol;
                int place = -1 - Arrays.binarySearch(ranked, 0, used, rank);
                System.arraycopy(ranked, place, ranked, place + 1, used++ - place);
                ranked[place] = rank;
            }
        }
        int[] ofLength = countLengths(ranked, used, longest);
        int[] lengths = new int[counts.length];
        int[] nextCode = new int[longest + 1];
        for (int length = 1; length <= longest; length++) {
            nextCode[length] = (nextCode[length - 1] + ofLength[length - 1]) << 1;
            for (int left = ofLength[length]; left > 0; left--) {
                lengths[(int) ranked[--used]] = length;
            }
        }
        int[] codes = new int[counts.length];
        for (int symbol = 0; symbol < counts.length; symbol++) {
            int length = lengths[symbol];
            codes[symbol] = length == 0 ? 0 : Integer.reverse(nextCode[length]++) >>> (Integer.SIZE - length);
        }
        return new Huffman(codes, lengths);
    }

    /** How many codes there are of each length: the tree is built from two queues, leaves and joined nodes. */
    private static int[] countLengths(long[] ranked, int leaves, int longest) {
        long[] weights = new long[2 * leaves - 1];
        int[] parents = new int[weights.length];
        for (int leaf = 0; leaf < leaves; leaf++) {
            weights[leaf] = ranked[leaf] >> Integer.SIZE;
        }
        int leaf = 0;
        int joined = leaves;
        for (int node = leaves; node < weights.length; node++) {
            for (int side = 0; side < 2; side++) {
                boolean takeLeaf = leaf < leaves && (joined == node || weights[leaf] <= weights[joined]);
                int child = takeLeaf ? leaf++ : joined++;
                weights[node] += weights[child];
                parents[child] = node;
            }
        }
        int[] depths = new int[weights.length];
        int[] ofLength = new int[longest + 1];
        for (int node = weights.length - 2; node >= 0; node--) {
            depths[node] = depths[parents[node]] + 1;
            ofLength[Math.min(longest, depths[node])] += node < leaves ? 1 : 0;
        }
        makeRoom(ofLength, longest);
        return ofLength;
    }

    /** Cutting long codes short overfills the code space; each round lengthens one shorter code to pay for one. */
    private static void makeRoom(int[] ofLength, int longest) {
        int excess = -(1 << longest);
        for (int length = 1; length <= longest; length++) {
            excess += ofLength[length] << (longest - length);
        }
        for (; excess > 0; excess--) {
            int length = longest - 1;
            while (ofLength[length] == 0) {
                length--;
            }
            ofLength[length]--;
            ofLength[length + 1] += 2;
            ofLength[longest]--;
        }
    }
}
