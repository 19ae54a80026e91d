package org.pegbar.assist.inbetween;

import java.util.List;
import org.pegbar.assist.inbetween.web.LevelMap;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;

/** Both keys at one moment, as one of them would have it: all that is left of that one, and what the other uncovers. */
final class StackedKeys {
    /** The share of ink that may be gained or lost before the lines change their weight to make up for it. */
    private static final double LEEWAY = 0.06;

    /** Lines whose widths differ by a smaller factor were drawn with one pen. */
    private static final double OTHER_PEN = 1.25;

    /** The least that making up for ink may multiply the width of a line by. */
    private static final double LIGHTEST = 0.7;

    /** The most. */
    private static final double HEAVIEST = 1.4;

    private final TravellingKey first;
    private final TravellingKey last;
    private final LevelMap cover;
    private final double firstPen;
    private final double lastPen;
    private final double weight;

    /**
     * @param share of the way from the first key to the last
     * @param blendsPens whether each key's lines come to be as wide as the other's on the way
     */
    StackedKeys(TravellingKey first, TravellingKey last, double share, boolean blendsPens) {
        this.first = first;
        this.last = last;
        TravellingKey near = near();
        TravellingKey far = far();
        cover = new LevelMap(near.journey().parts().isPresent() ? bounds() : Box.EMPTY);
        if (near.journey().parts().isPresent()) {
            cover.lay(near.journey().mesh().triangles(), near.bend(), near::levelOfTriangle);
            cover.lay(
                    far.journey().mesh().triangles(),
                    far.bend(),
                    triangle -> far.isOutlined(triangle) ? far.levelOfTriangle(triangle) : 0);
            near.tuckUnder(cover);
            far.tuckUnder(cover);
        }
        InkRibbons one = first.key().ribbons();
        InkRibbons other = last.key().ribbons();
        double wider = other.usualWidthPx() / one.usualWidthPx();
        boolean blended = blendsPens && Math.max(wider, 1 / wider) > OTHER_PEN;
        firstPen = blended ? 1 + share * (wider - 1) : 1;
        lastPen = blended ? firstPen / wider : 1;
        double wanted = (1 - share) * one.amount() + share * other.amount();
        double laid = firstPen * one.amount(first, cover) + lastPen * other.amount(last, cover);
        double lack = wanted / Math.max(1, laid);
        weight = Math.clamp(lack / Math.clamp(lack, 1 - LEEWAY, 1 + LEEWAY), LIGHTEST, HEAVIEST);
    }

    TravellingKey near() {
        return first.nearer() ? first : last;
    }

    TravellingKey far() {
        return first.nearer() ? last : first;
    }

    /** The nearer key, and then the farther. */
    List<TravellingKey> sides() {
        return List.of(near(), far());
    }

    boolean isFirst(TravellingKey side) {
        return side.nearer() == first.nearer();
    }

    LevelMap cover() {
        return cover;
    }

    Box bounds() {
        return first.bounds().union(last.bounds());
    }

    /** How many times wider than in their key one side's lines are. */
    double weight(TravellingKey side) {
        return weight * (isFirst(side) ? firstPen : lastPen);
    }

    void paint(Raster page, Box window) {
        TravellingKey far = far();
        far.key()
                .paint()
                .draw(far, triangle -> far.levelOfTriangle(triangle) > 0 && far.isSolid(triangle), cover, page, window);
        near().key().paint().draw(near(), _ -> true, cover, page, window);
    }
}
