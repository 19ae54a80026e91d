package org.pegbar.assist.colouring;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.pegbar.assist.colouring.match.PartSummary;
import org.pegbar.assist.colouring.shading.AreaTexture;
import org.pegbar.assist.colouring.shading.Shading;
import org.pegbar.assist.colouring.vote.Belief;
import org.pegbar.assist.fill.Linework;
import org.pegbar.cel.Point;

/** The paint decided for one drawing of a run. It holds none of the drawing's pixels, and is safe on any thread. */
public final class Decision {
    /** An area whose likeliest paint has a lower chance is marked for review. */
    private static final double SURE_ENOUGH = 0.8;

    /** So is one that has more than one chance in three of being something new. */
    private static final double FIRM_ENOUGH = 2 / 3.0;

    private final int index;
    private final List<Belief> beliefs;
    private final Shading shading;
    private final ToIntFunction<Point> crumbs;

    /** Takes the paint at a place in the window, for areas too many and too small to have been matched. */
    Decision(int index, List<Belief> beliefs, Shading shading, ToIntFunction<Point> crumbs) {
        this.index = index;
        this.beliefs = beliefs;
        this.shading = shading;
        this.crumbs = crumbs;
    }

    /** Which drawing of the run it is. */
    public int index() {
        return index;
    }

    /** The areas that take a paint and are, with at least some chance, the same part as one that was corrected to it. */
    public BitSet following(int paint, double leastChance) {
        BitSet areas = new BitSet();
        for (int part = 0; part < beliefs.size(); part++) {
            Belief belief = beliefs.get(part);
            areas.set(
                    shading.parts().get(part).area(),
                    belief.paint() == paint && belief.ties().get(paint) >= leastChance);
        }
        return areas;
    }

    /** A place in each doubtful area that is more than a speck, from the window's corner. */
    public List<Point> doubts() {
        return IntStream.range(0, beliefs.size())
                .filter(part -> beliefs.get(part).chance() < SURE_ENOUGH
                        || beliefs.get(part).footing() < FIRM_ENOUGH)
                .mapToObj(shading.parts()::get)
                .filter(part -> !part.speck() && !part.outside())
                .map(PartSummary::middle)
                .toList();
    }

    /** Takes the drawing's linework again. */
    public Colouring on(Linework linework) {
        int[] paints = new int[linework.areas().last() + 1];
        Map<Integer, AreaTexture> textures = new TreeMap<>();
        BitSet matched = new BitSet();
        for (int part = 0; part < beliefs.size(); part++) {
            paints[shading.parts().get(part).area()] = shading.paints()[part];
            matched.set(shading.parts().get(part).area());
        }
        shading.textures()
                .forEach((part, texture) ->
                        textures.put(shading.parts().get(part).area(), texture));
        Point[][] spots = linework.areas().spots(1);
        for (int area = 1; area < paints.length; area++) {
            if (spots[area].length > 0 && !matched.get(area)) {
                paints[area] = crumbs.applyAsInt(spots[area][0]);
            }
        }
        return new Colouring(linework, paints, shading.shades(), textures);
    }
}
