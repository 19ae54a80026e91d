package org.pegbar.cel.tile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;

/** Where a tile lies on a plane. Places sort row by row. */
public record Place(int column, int row) implements Comparable<Place> {
    /** More places than a 1080p picture has. A map that is filled afresh for every frame starts with room for them. */
    public static final int MANY = 700;

    /** The place that holds a pixel. */
    public static Place of(int x, int y) {
        return new Place(Math.floorDiv(x, Patch.SIDE), Math.floorDiv(y, Patch.SIDE));
    }

    /** Every place that an area touches, in order. */
    public static List<Place> touching(Box area) {
        List<Place> places = new ArrayList<>();
        if (!area.isEmpty()) {
            Place first = of(area.left(), area.top());
            Place last = of(area.right() - 1, area.bottom() - 1);
            for (int row = first.row; row <= last.row; row++) {
                for (int column = first.column; column <= last.column; column++) {
                    places.add(new Place(column, row));
                }
            }
        }
        return places;
    }

    public Box box() {
        return Box.of(column * Patch.SIDE, row * Patch.SIDE, Patch.SIDE, Patch.SIDE);
    }

    long order() {
        return ((long) row << 32) + column;
    }

    @Override
    public int compareTo(Place other) {
        return Long.compare(order(), other.order());
    }

    @Override
    public int hashCode() {
        return row * 0x9e5 + column;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Place place && column == place.column && row == place.row;
    }
}
