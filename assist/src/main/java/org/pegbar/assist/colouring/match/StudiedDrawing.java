package org.pegbar.assist.colouring.match;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pegbar.assist.fill.Linework;
import org.pegbar.cel.Memo;

/**
 * A line drawing that is measured only if something about it is not already known. What is found depends on no paint,
 * so a correction can be carried through a run without matching it again. Safe on any thread.
 */
public final class StudiedDrawing {
    private static final Memo<Object, List<PartSummary>> PARTS = new Memo<>(parts -> 500L * parts.size());
    private static final Memo<Object, Link.Both> LINKS = new Memo<>(Link.Both::bytes);

    private final Linework linework;
    private final double spanPx;
    private final boolean remembered;
    private final Object name;
    private final List<PartSummary> parts;
    private @Nullable MeasuredDrawing measured;

    /**
     * Finds its parts.
     *
     * @param spanPx the size of the subject, in which distances are judged
     * @param remembered whether what is found is kept for next time
     */
    public StudiedDrawing(Linework linework, double spanPx, boolean remembered) {
        this.linework = linework;
        this.spanPx = spanPx;
        this.remembered = remembered;
        name = List.of(linework.name(), spanPx);
        parts = remembered
                ? PARTS.get(name, () -> measured().parts())
                : measured().parts();
    }

    /** The size of what a drawing shows. */
    public static double spanPx(Linework linework) {
        return MeasuredDrawing.spanPx(linework.areas().lines());
    }

    /** Largest first. */
    public List<PartSummary> parts() {
        return parts;
    }

    public Linework linework() {
        return linework;
    }

    public Link.Both link(StudiedDrawing other) {
        Supplier<Link.Both> work = () -> PartMatcher.link(measured(), other.measured());
        return remembered && other.remembered ? LINKS.get(List.of(name, other.name), work) : work.get();
    }

    private synchronized MeasuredDrawing measured() {
        if (measured == null) {
            measured = new MeasuredDrawing(linework, spanPx);
        }
        return measured;
    }
}
