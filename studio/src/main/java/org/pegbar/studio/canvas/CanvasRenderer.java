package org.pegbar.studio.canvas;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Deferred;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.picture.Screen;
import org.pegbar.studio.widget.WorkerThreads;

/** Draws plans on a thread of its own, and holds the last finished picture for the UI thread to show. */
final class CanvasRenderer {
    private final Executor thread = WorkerThreads.thread("Canvas");
    private final Executor ahead = WorkerThreads.latest("Look-ahead");
    private final AtomicLong asked = new AtomicLong();
    private Screen screen = new Screen(new Size(1, 1));
    private BufferedImage finished = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    /** Completes on the UI thread with the box that changed. Only {@code area} can differ from the plan before. */
    CompletableFuture<Box> draw(Size size, Supplier<Plan> plan, Box area) {
        asked.incrementAndGet();
        return CompletableFuture.supplyAsync(
                () -> {
                    boolean resized = !screen.raster().size().equals(size);
                    if (resized) {
                        screen = new Screen(size);
                    }
                    Box changed = screen.show(plan.get(), resized ? size.box() : area);
                    publish(screen.raster(), changed);
                    return changed;
                },
                thread);
    }

    /** Draws a plan for nothing but what it keeps on the way, and gives way at once to any picture that is asked for. */
    void prepare(Size size, Supplier<Plan> plan) {
        long before = asked.get();
        thread.execute(() -> rehearse(size, plan, before));
    }

    /** The same for pictures that may be slow even to plan, and so on a thread that no picture waits for. */
    void lookAhead(Size size, List<Supplier<Plan>> plans) {
        long before = asked.get();
        if (!plans.isEmpty()) {
            ahead.execute(() -> plans.forEach(plan -> rehearse(size, plan, before)));
        }
    }

    private void rehearse(Size size, Supplier<Plan> plan, long before) {
        // A failure is reported if the picture comes to be shown.
        var _ = CompletableFuture.runAsync(
                () -> {
                    Picture picture = new Picture(size, new Deferred(plan));
                    int[] spare = new int[Patch.AREA];
                    for (int block = 0; block < picture.blocks() && asked.get() == before; block++) {
                        picture.patch(block).draw(spare);
                    }
                },
                Runnable::run);
    }

    /** Gets ready to show a plan that may be asked for next, and gives way at once to any other work. */
    void foresee(Supplier<Plan> plan) {
        long before = asked.incrementAndGet();
        thread.execute(() -> {
            if (asked.get() == before) {
                screen.foresee(plan.get(), () -> asked.get() == before);
            }
        });
    }

    /** Paints the picture pixel for pixel on a screen that has {@code scale} pixels to each of the canvas's. */
    synchronized void paint(Graphics2D graphics, double scale) {
        graphics.drawImage(finished, AffineTransform.getScaleInstance(1 / scale, 1 / scale), null);
    }

    synchronized boolean covers(Size size) {
        return finished.getWidth() >= size.width() && finished.getHeight() >= size.height();
    }

    private synchronized void publish(Raster drawn, Box changed) {
        if (finished.getWidth() != drawn.width() || finished.getHeight() != drawn.height()) {
            finished = new BufferedImage(drawn.width(), drawn.height(), BufferedImage.TYPE_INT_RGB);
        }
        int[] pixels = ((DataBufferInt) finished.getRaster().getDataBuffer()).getData();
        for (int y = changed.top(); y < changed.bottom(); y++) {
            int start = y * drawn.width() + changed.left();
            System.arraycopy(drawn.pixels(), start, pixels, start, changed.width());
        }
    }
}
