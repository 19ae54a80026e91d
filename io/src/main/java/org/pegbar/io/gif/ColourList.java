package org.pegbar.io.gif;

/** Colours laid out so that the compiler searches them with vector instructions. */
final class ColourList {
    private final int[] reds;
    private final int[] greens;
    private final int[] blues;
    private final int[] places;

    ColourList(int[] colours) {
        reds = new int[colours.length];
        greens = new int[colours.length];
        blues = new int[colours.length];
        places = new int[colours.length];
        for (int place = 0; place < colours.length; place++) {
            reds[place] = red(colours[place]);
            greens[place] = green(colours[place]);
            blues[place] = blue(colours[place]);
            places[place] = place;
        }
    }

    static int red(int colour) {
        return colour >> 16 & 255;
    }

    static int green(int colour) {
        return colour >> 8 & 255;
    }

    static int blue(int colour) {
        return colour & 255;
    }

    /** The square of the distance between two colours. */
    static int distance(int first, int second) {
        return along(first, second, second);
    }

    /** The dot product of the steps from one colour to two others. */
    static int along(int from, int first, int second) {
        return (red(first) - red(from)) * (red(second) - red(from))
                + (green(first) - green(from)) * (green(second) - green(from))
                + (blue(first) - blue(from)) * (blue(second) - blue(from));
    }

    int nearest(int colour) {
        return nearest(red(colour), green(colour), blue(colour));
    }

    /** The place of the nearest colour to a point, which may lie outside the cube of colours. */
    int nearest(int red, int green, int blue) {
        int best = Integer.MAX_VALUE;
        for (int place = 0; place < places.length; place++) {
            int r = reds[place] - red;
            int g = greens[place] - green;
            int b = blues[place] - blue;
            best = Math.min(best, (r * r + g * g + b * b) << 8 | places[place]);
        }
        return best & 255;
    }
}
