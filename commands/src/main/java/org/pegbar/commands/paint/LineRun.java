package org.pegbar.commands.paint;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pegbar.assist.colouring.FlatRun;
import org.pegbar.assist.colouring.PaintedCopy;
import org.pegbar.cel.Caches;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Context;
import org.pegbar.io.FileFault;
import org.pegbar.io.Pipeline;
import org.pegbar.io.read.Pictures;
import org.pegbar.io.read.Reel;
import org.pegbar.io.read.Still;

/**
 * The line drawings of a folder or an animated picture, and which of them the painter has done. A drawing that is held
 * or comes again is listed once, and so cannot flicker.
 *
 * @param names what each drawing is to be written as
 * @param keys the painted pictures, by the indexes of their drawings
 */
record LineRun(List<FlatRun.LinePicture> drawings, List<List<String>> names, Map<Integer, Raster> keys) {
    private static final String OR_A_SHEET = " (a model sheet or another shot goes with --sheet)";

    private record Page(String name, FlatRun.LinePicture lines, double[] likenesses) {}

    static LineRun read(Path lines, List<Path> painted, Context context) throws IOException {
        List<PaintedCopy> copies = new ArrayList<>();
        for (Path file : painted) {
            copies.add(new PaintedCopy(Pictures.read(file)));
        }
        List<Page> pages = pages(lines, copies, context);
        Map<Integer, Raster> places = new HashMap<>();
        for (int copy = 0; copy < copies.size(); copy++) {
            Raster picture = copies.get(copy).picture();
            places.put(placeOf(pages, copy, painted.get(copy), picture.size(), places.keySet()), picture);
        }
        LineRun run = new LineRun(new ArrayList<>(), new ArrayList<>(), new TreeMap<>());
        Map<FlatRun.LinePicture, Integer> latest = new HashMap<>();
        for (int place = 0; place < pages.size(); place++) {
            Page page = pages.get(place);
            Raster picture = places.get(place);
            if (picture != null || !latest.containsKey(page.lines())) {
                if (picture != null) {
                    run.keys.put(run.drawings.size(), picture);
                }
                latest.put(page.lines(), run.drawings.size());
                run.drawings.add(page.lines());
                run.names.add(new ArrayList<>());
            }
            run.names.get(latest.getOrDefault(page.lines(), 0)).add(page.name());
        }
        return run;
    }

    private static List<Page> pages(Path lines, List<PaintedCopy> copies, Context context) throws IOException {
        List<Page> pages = new ArrayList<>();
        try (Caches.Streaming _ = Caches.streamingIf(true);
                Reel reel = Reel.open(lines);
                Pipeline<Page> ahead = new Pipeline<>()) {
            for (Optional<Still> next = reel.next(); next.isPresent(); next = reel.next()) {
                String name = next.get().name();
                Raster raster = next.get().raster();
                ahead.add(() -> {
                    FlatRun.LinePicture picture = FlatRun.LinePicture.of(raster);
                    context.store().keep(Cel.BLANK.withInk(picture.ink()));
                    return new Page(
                            name,
                            picture,
                            copies.stream()
                                    .mapToDouble(copy -> copy.likeness(raster))
                                    .toArray());
                });
                if (ahead.size() >= Pipeline.DEPTH) {
                    pages.add(ahead.take());
                }
                context.progress().reached(0, reel.estimatedCount());
            }
            while (ahead.size() > 0) {
                pages.add(ahead.take());
            }
        }
        return pages;
    }

    /** Where a drawing comes again in the run, each painted copy of it takes the next place. */
    private static int placeOf(List<Page> pages, int copy, Path file, Size size, Set<Integer> taken) throws FileFault {
        if (pages.stream().noneMatch(page -> page.lines().size().equals(size))) {
            throw new FileFault(
                    file,
                    "the painted drawing is " + size + ", but its lines are "
                            + pages.getFirst().lines().size() + OR_A_SHEET);
        }
        Page best = Collections.max(pages, Comparator.comparingDouble(page -> page.likenesses()[copy]));
        if (best.likenesses()[copy] == 0) {
            throw new FileFault(
                    file, "its lines are those of none of the drawings; paint a copy of one of them" + OR_A_SHEET);
        }
        return IntStream.range(0, pages.size())
                .filter(place ->
                        pages.get(place).likenesses()[copy] == best.likenesses()[copy] && !taken.contains(place))
                .findFirst()
                .orElseThrow(() -> new FileFault(
                        file, "another painted picture is drawing " + best.name() + " too; give only one of them"));
    }
}
