package org.pegbar.cel.effect;

import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Rows;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Kept;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Place;

/** A board seen from the stands: each of its pixels is a round lamp of that colour on a dark panel. */
public final class Lamps implements Plan {
    /** A lamp narrower than this has no room to look round. */
    private static final double SMALLEST_PX = 3;

    /** As a share of the distance from one lamp to the next. */
    private static final double RADIUS = 0.42;

    /** How much of a lamp's light, out of 255, spills on the panel around it. */
    private static final int GLOW = 84;

    private static final int PANEL = 0xff0a0a0a;

    /** An unlit lamp's glass still catches a little light. */
    private static final int GLASS = 0xff242424;

    private final Plan board;
    private final Box bulbs;
    private final Affine toBoard;
    private final double pitchPx;
    private final long key;

    private Lamps(Plan board, Box bulbs, Affine toScreen) {
        this.board = new Kept(board);
        this.bulbs = bulbs;
        toBoard = toScreen.inverse();
        pitchPx = toScreen.magnification();
        key = Patch.key(Patch.key(Patch.key(4, toScreen), bulbs.width()), bulbs.height());
    }

    /** The lamps of a board of any colours, one pixel a bulb, under a transform. Beyond the board it is clear. */
    public static Plan of(Plan board, Size bulbs, Affine toScreen) {
        return toScreen.magnification() < SMALLEST_PX
                ? new Sheet(board, bulbs.box(), Patch.CLEAR).show(toScreen, Sampling.NEAREST)
                : new Lamps(board, bulbs.box(), toScreen);
    }

    @Override
    public Patch patch(int left, int top) {
        Box block = Box.of(left, top, Patch.SIDE, Patch.SIDE);
        Box reach = toBoard.apply(block);
        Box seen = reach.grown(1).intersection(bulbs);
        if (!reach.touches(bulbs)) {
            return Patch.CLEAR;
        }
        long blockKey = Patch.key(key, ((long) left << 32) + top);
        for (Place place : Place.touching(seen)) {
            blockKey = Patch.key(blockKey, source(place).key());
        }
        return new Lit(this, block, seen, blockKey, bulbs.contains(reach));
    }

    private Patch source(Place place) {
        return board.patch(place.box().left(), place.box().top());
    }

    private int[] colours(Box seen, int[] spare) {
        int[] colours = new int[seen.width() * seen.height()];
        for (Place place : Place.touching(seen)) {
            Rows.copy(
                    Patch.pixels(source(place), spare),
                    place.box(),
                    colours,
                    seen,
                    place.box().intersection(seen));
        }

        return colours;
    }

    private void draw(Box block, Box seen, int[] pixels) {
        int[] colours = colours(seen, pixels);
        for (int i = 0; i < Patch.AREA; i++) {
            Point at = toBoard.apply(
                    new Point(block.left() + i % Patch.SIDE + 0.5, block.top() + Math.floorDiv(i, Patch.SIDE) + 0.5));
            int column = (int) Math.floor(at.x());
            int row = (int) Math.floor(at.y());
            if (seen.contains(column, row)) {
                double insidePx = (RADIUS - at.distanceTo(new Point(column + 0.5, row + 0.5))) * pitchPx;
                int colour = screen(colour(colours, seen, column, row), GLASS);
                int halo = screen(Pixels.fade(spill(colours, seen, at), GLOW), PANEL);
                pixels[i] = Pixels.mix(halo, colour, (int) (256 * Math.clamp(insidePx + 0.5, 0, 1)));
            } else {
                pixels[i] = 0;
            }
        }
    }

    /** The light that falls on the panel at a point from the four lamps around it. */
    private static int spill(int[] colours, Box seen, Point at) {
        int across = (int) Math.floor((at.x() - 0.5) * 256);
        int down = (int) Math.floor((at.y() - 0.5) * 256);
        int column = across >> 8;
        int row = down >> 8;
        int upper =
                Pixels.mix(colour(colours, seen, column, row), colour(colours, seen, column + 1, row), across & 255);
        int lower = Pixels.mix(
                colour(colours, seen, column, row + 1), colour(colours, seen, column + 1, row + 1), across & 255);
        return Pixels.mix(upper, lower, down & 255);
    }

    private static int colour(int[] colours, Box seen, int column, int row) {
        return seen.contains(column, row) ? colours[(row - seen.top()) * seen.width() + column - seen.left()] : 0;
    }

    /** Light added to an opaque grey. */
    private static int screen(int light, int grey) {
        return grey + Pixels.fade(light & 0xffffff, 255 - (grey & 255));
    }

    private record Lit(Lamps lamps, Box block, Box seen, long key, boolean opaque) implements Patch {
        @Override
        public void draw(int[] pixels) {
            lamps.draw(block, seen, pixels);
        }
    }
}
