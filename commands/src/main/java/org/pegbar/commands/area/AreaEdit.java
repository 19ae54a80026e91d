package org.pegbar.commands.area;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.Function;
import org.pegbar.assist.select.Whereabouts;
import org.pegbar.cel.Progress;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Offloading;
import org.pegbar.film.Project;
import org.pegbar.film.select.Slice;
import org.pegbar.io.FileFault;
import org.pegbar.timing.units.Figures;

/** A change to what is selected, on every drawing that its area reaches. */
public interface AreaEdit extends Edit {
    /** So many frames are changed at once, on all cores. */
    int BATCH = 8;

    Area area();

    /** Gets ready, and gives what changes the part on any one frame. That is called on several threads at once. */
    Function<AreaDrawings.Part, List<Slice.Changed>> change(AreaDrawings drawings);

    @Override
    default Project apply(Project project) {
        return applyAll(project, Context.QUIET);
    }

    @Override
    default Edit resolve(Project project, Context context) {
        Project done = applyAll(project, context);
        return now -> now.equals(project) ? done : apply(now);
    }

    /** The project with only the drawings that show on one frame changed, for a look at the result. */
    default Project applyOn(Project project, int frame) {
        AreaDrawings drawings = new AreaDrawings(project, area());
        NavigableMap<Integer, Whereabouts> places = drawings.places(Progress.UNWATCHED);
        places.keySet().retainAll(drawings.framesShowingOn(frame));
        return applyTo(drawings, places, Context.QUIET);
    }

    private Project applyAll(Project project, Context context) {
        AreaDrawings drawings = new AreaDrawings(project, area());
        NavigableMap<Integer, Whereabouts> places = drawings.places(context.progress());
        tell(
                context,
                places,
                Whereabouts.Certainty.UNSURE,
                "Pegbar is unsure of the part's place on %s; check the result there");
        tell(context, places, Whereabouts.Certainty.LOST, "the part was not found on %s, so nothing was changed there");
        return applyTo(drawings, places, context);
    }

    private static void tell(
            Context context, Map<Integer, Whereabouts> places, Whereabouts.Certainty certainty, String remark) {
        List<Integer> frames = places.entrySet().stream()
                .filter(each -> each.getValue().certainty() == certainty)
                .map(Map.Entry::getKey)
                .toList();
        if (!frames.isEmpty()) {
            context.notices().accept(remark.formatted(Figures.listed("frame", frames)));
        }
    }

    private Project applyTo(AreaDrawings drawings, NavigableMap<Integer, Whereabouts> places, Context context) {
        Function<AreaDrawings.Part, List<Slice.Changed>> change = change(drawings);
        List<Map.Entry<Integer, Whereabouts>> found = places.entrySet().stream()
                .filter(each -> each.getValue().isFound())
                .toList();
        Project after = drawings.project();
        Offloading offloading = new Offloading(context.store());
        for (int first = 0; first < found.size(); first += BATCH) {
            context.progress().reached(first, found.size());
            List<List<Slice.Changed>> batch =
                    found.subList(first, Math.min(found.size(), first + BATCH)).parallelStream()
                            .map(each -> change.apply(
                                    drawings.part(each.getKey(), each.getValue().pose())))
                            .toList();
            for (int i = 0; i < batch.size(); i++) {
                for (Slice.Changed changed : batch.get(i)) {
                    after = drawings.into(after, changed, found.get(first + i).getKey());
                }
            }
            offload(offloading, after);
        }
        return after;
    }

    private static void offload(Offloading offloading, Project project) {
        try {
            offloading.reached(project);
        } catch (FileFault fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
