package org.pegbar.assist.fill;

import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;

/** The red, green and blue lines of a drawing, which bound paint and then give way to it. */
public final class TraceLines {
    private final Linework linework;
    private final Mask traces;

    public TraceLines(Linework linework) {
        PixelProbe ink = new PixelProbe(linework.ink(), linework.window());
        this.linework = linework;
        Mask lines = linework.areas().lines().mask();
        Mask coloured = lines.where((x, y) -> Trace.of(ink.get(x, y)) != Trace.NONE);
        // A drawing made mostly in coloured pencil has no trace lines: those are its outlines.
        traces = coloured.count() > 0.7 * lines.count() ? coloured.minus(lines) : coloured;
    }

    /** Their pixels, from the window's corner. */
    public Mask mask() {
        return traces;
    }

    /** The cel with its trace lines unseen wherever paint lies beside them. They still bound later fills. */
    public Cel hiddenIn(Cel cel) {
        if (traces.count() == 0) {
            return cel;
        }
        PixelProbe paint = new PixelProbe(cel.paint(), linework.window());
        Mask near = traces.grown().grown();
        Mask painted = near.where((x, y) -> paint.get(x, y) != 0)
                .grown((int) Math.ceil(linework.areas().lines().weightPx()));
        return cel.withInk(linework.stencil(near.and(painted)).change(cel.ink(), TraceLines::hidden));
    }

    /** Paint of plain colours, with its edges under the trace lines smoothed, since no line will cover their steps. */
    public Plane softened(Plane paint) {
        if (traces.count() == 0) {
            return paint;
        }
        Box window = linework.window();
        return paint.retouch(linework.stencil(traces).places(), (pixels, box) -> {
            Raster sharp = paint.read(box.grown(1));
            for (int i = 0; i < pixels.length; i++) {
                int x = i % Patch.SIDE;
                int y = i / Patch.SIDE;
                if (traces.get(box.left() + x - window.left(), box.top() + y - window.top())) {
                    int across = Pixels.mix(sharp.get(x, y + 1), sharp.get(x + 2, y + 1), 128);
                    int down = Pixels.mix(sharp.get(x + 1, y), sharp.get(x + 1, y + 2), 128);
                    pixels[i] = Pixels.mix(pixels[i], Pixels.mix(across, down, 128), 170);
                }
            }
        });
    }

    /** Where a trace line fades out or meets an outline, only the black in the pixel is kept. */
    private static int hidden(int pixel) {
        if (Swatches.isSwatch(pixel)) {
            return pixel;
        }
        Trace trace = Trace.of(pixel);
        int lightest = Ground.difference(Pixels.over(pixel, Ground.WHITE.pixel()), 0);
        return trace == Trace.NONE ? (255 - lightest) << 24 : trace.hidden(Ground.WHITE.contrast(pixel));
    }
}
