package org.pegbar.io.exchange;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.pegbar.cel.Size;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.timing.Frames;

/** Gathers a column from another program's exposures, which may come in any order and start before frame 1. */
public final class ColumnBuilder {
    private final NavigableMap<Integer, Integer> changes = new TreeMap<>();
    private final Set<Integer> drawings = new TreeSet<>();

    /** Shows a drawing, or {@link Column#BLANK}, from a frame until the next change. */
    public void from(long frame, int drawing) throws IOException {
        changes.put(checked(frame), drawing);
        drawings.add(drawing);
    }

    /** Shows a drawing for some frames, and then nothing unless another starts there. */
    public void during(long frame, long frames, int drawing) throws IOException {
        from(frame, drawing);
        changes.putIfAbsent(checked(frame + Math.max(1, frames)), Column.BLANK);
    }

    private static int checked(long frame) throws IOException {
        if (Math.abs(frame) > Frames.LIMIT) {
            throw new IOException("over the limit of " + Frames.LIMIT + " frames");
        }
        return (int) frame;
    }

    public Column column() {
        List<Column.Exposure> exposures = new ArrayList<>();
        int shown = Column.BLANK;
        for (Map.Entry<Integer, Integer> change : changes.tailMap(
                        Objects.requireNonNullElse(changes.floorKey(1), 1), true)
                .entrySet()) {
            if (change.getValue() != shown) {
                shown = change.getValue();
                exposures.add(new Column.Exposure(Math.max(1, change.getKey()), shown));
            }
        }
        if (exposures.isEmpty()) {
            return Column.EMPTY;
        }
        int last = exposures.getLast().frame();
        return shown == Column.BLANK
                ? new Column(exposures.subList(0, exposures.size() - 1), last - 1, Column.After.BLANK)
                : new Column(exposures, last, Column.After.HOLD);
    }

    /** The layer of this column. Drawings that end before frame 1 are its spares. */
    public Layer layer(String name, Look look, Intake intake, Size field) throws IOException {
        Column column = column();
        Set<Integer> spares = new TreeSet<>(drawings);
        column.drawings().forEach(spares::remove);
        spares.remove(Column.BLANK);
        return intake.layer(name, column, look, field).withSpares(List.copyOf(spares));
    }
}
