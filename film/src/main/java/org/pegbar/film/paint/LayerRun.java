package org.pegbar.film.paint;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.assist.colouring.PaintedDrawing;
import org.pegbar.assist.colouring.RunOfDrawings;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;

/**
 * The drawings of a layer as a run to colour.
 *
 * @param starts the first frame of each
 * @param changed the area of a drawing, by its index, that a mend is about
 */
record LayerRun(
        Project project,
        String layer,
        FillBounds bounding,
        List<Integer> starts,
        Set<Integer> keys,
        boolean withShading,
        Map<Integer, Integer> changed)
        implements RunOfDrawings {
    @Override
    public int count() {
        return starts.size();
    }

    /** One mend is followed by others near it. */
    @Override
    public boolean isRemembered() {
        return !changed.isEmpty() || RunOfDrawings.super.isRemembered();
    }

    @Override
    public Set<Integer> corrected() {
        return changed.isEmpty()
                ? IntStream.range(0, count())
                        .filter(index ->
                                !keys.contains(index) && Surface.hasHandPaint(project, layer, starts.get(index)))
                        .boxed()
                        .collect(Collectors.toSet())
                : changed.keySet();
    }

    Surface surface(int index) {
        return isRemembered()
                ? Surface.of(project, layer, starts.get(index), bounding)
                : Surface.passing(project, layer, starts.get(index), bounding);
    }

    @Override
    public PaintedDrawing key(int index) {
        Surface key = surface(index);
        Plane paint = key.cel().paint();
        return new PaintedDrawing(
                key.linework(),
                PaintedDrawing.paintsOf(key.linework(), paint),
                Optional.of(paint).filter(_ -> withShading));
    }

    @Override
    public Unfinished drawing(int index) {
        Surface surface = surface(index);
        Map<Integer, Integer> corrections =
                keys.contains(index) ? new TreeMap<>() : new HandPaint(surface).corrections();
        Integer area = changed.get(index);
        if (area != null) {
            corrections.put(
                    area,
                    PaintedDrawing.paintsOf(surface.linework(), surface.cel().paint())[area]);
        }
        return new Unfinished(surface.linework(), corrections);
    }
}
