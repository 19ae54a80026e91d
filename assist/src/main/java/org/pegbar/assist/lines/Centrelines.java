package org.pegbar.assist.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** The middles of a mask's lines, as chains of points that run from one end or junction to the next. */
public final class Centrelines {
    private static final double MOST_OFF_CENTRE_PX = 0.7;
    private static final int WIDEST_SIDE_PX = 12;

    /** A dead end that leaves a junction and is no longer than this is only roughness. */
    private static final int BURR_PX = 3;

    private final int stride;
    private final boolean[] set;
    /** For each pixel, the ways out of it that have been walked. */
    private final byte[] walked;

    private final List<List<Point>> chains = new ArrayList<>();

    private Centrelines(Mask mask) {
        stride = mask.width() + 2;
        set = Thinning.of(mask);
        walked = new byte[set.length];
    }

    /**
     * Chains that meet have equal end points, a ring ends where it began, and a dot is a single point.
     */
    public static List<List<Point>> of(Mask mask) {
        Centrelines lines = new Centrelines(mask);
        IntStream.Builder pixels = IntStream.builder();
        for (int at = 0; at < lines.set.length; at++) {
            if (lines.set[at]) {
                pixels.add(at);
            }
        }
        int[] all = pixels.build().toArray();
        for (int at : all) {
            if (lines.branches(at) != 2) {
                lines.leave(at);
            }
        }
        for (int at : all) {
            lines.leave(at);
        }
        return lines.chains;
    }

    /** A chain without the stairs of its pixels. Its ends stay where they are. */
    public static List<Point> smoothed(List<Point> chain) {
        List<Point> smooth = new ArrayList<>(chain.size());
        for (int i = 0; i < chain.size(); i++) {
            int reach = Math.min(2, Math.min(i, chain.size() - 1 - i));
            Point sum = Point.ZERO;
            for (int near = i - reach; near <= i + reach; near++) {
                sum = sum.plus(chain.get(near));
            }
            smooth.add(sum.times(1.0 / (2 * reach + 1)));
        }
        return smooth;
    }

    /** A smoothed chain moved by parts of a pixel to the middle of its ink. Its ends stay where they are. */
    public static List<Point> centred(List<Point> chain, Raster ink) {
        List<Point> centred = new ArrayList<>(chain);
        for (int i = 2; i < chain.size() - 2; i++) {
            Point along = chain.get(i + 2).minus(chain.get(i - 2));
            Point across = new Point(-along.y(), along.x()).times(1 / Math.max(1e-9, along.length()));
            double off = (inkBeside(chain.get(i), across, ink) - inkBeside(chain.get(i), across.times(-1), ink)) / 2;
            centred.set(i, chain.get(i).plus(across.times(Math.clamp(off, -MOST_OFF_CENTRE_PX, MOST_OFF_CENTRE_PX))));
        }
        return smoothed(centred);
    }

    /** How far the ink goes on from a place in it, counting its soft edge for what it holds. */
    private static double inkBeside(Point middle, Point step, Raster ink) {
        double full = Math.max(1, Pixels.alpha(Bilinear.at(ink, middle.x(), middle.y())));
        double widthPx = 0;
        for (int taken = 0; taken < WIDEST_SIDE_PX; taken++) {
            double share = Pixels.alpha(Bilinear.at(
                            ink, middle.x() + (taken + 0.5) * step.x(), middle.y() + (taken + 0.5) * step.y()))
                    / full;
            widthPx += share;
            if (share < 0.15) {
                break;
            }
        }
        return widthPx;
    }

    private void leave(int start) {
        if (branches(start) == 0 && walked[start] == 0) {
            walked[start] = 1;
            chains.add(List.of(centre(start)));
        }
        while ((ways(start) & ~walked[start]) != 0) {
            List<Point> chain = new ArrayList<>(List.of(centre(start)));
            int at = start;
            do {
                int way = Integer.numberOfTrailingZeros(ways(at) & ~walked[at]);
                walked[at] |= (byte) (1 << way);
                at += Thinning.DOWN[way] * stride + Thinning.ACROSS[way];
                walked[at] |= (byte) (1 << (way + 4) % 8);
                chain.add(centre(at));
            } while (at != start && branches(at) == 2);
            boolean deadEnd = (branches(start) == 1) != (branches(at) == 1);
            if (!deadEnd || chain.size() > BURR_PX) {
                chains.add(chain);
            }
        }
    }

    private int branches(int at) {
        return Integer.bitCount(ways(at));
    }

    /** The neighbours, without those at a corner that can be reached by way of a side. */
    private int ways(int at) {
        int around = Thinning.around(set, at, stride);
        int sides = around & 0b01010101;
        return around & ~(sides << 1 | sides >> 1 | sides << 7);
    }

    private Point centre(int at) {
        int row = at / stride;
        return new Point(at % stride - 0.5, row - 0.5);
    }
}
