package org.pegbar.studio.widget;

import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.picture.Screen;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;

/** Small pictures, made off the UI thread, newest wish first, and kept within a budget. */
public final class Thumbnails {
    private static final int MOST_WAITING = 400;
    private static final int MARGIN = 2;
    private static final Duration REST = Duration.ofMillis(300);

    /** Painting a whole sheet again for each small picture would keep the UI thread busy until all were made. */
    private static final Duration SHOW_EVERY = Duration.ofMillis(60);

    private final Memo<Key, BufferedImage> kept = new Memo<>(image -> 4L * image.getWidth() * image.getHeight() + 1024);
    /** Who waits for each picture. */
    private final Map<Key, Set<Component>> asked = new HashMap<>();

    private final LinkedBlockingDeque<Wish> waiting = new LinkedBlockingDeque<>();

    /** Those that wait until the canvas is at rest, and let all the others go first. */
    private final LinkedBlockingDeque<Wish> costly = new LinkedBlockingDeque<>();

    private final Executor maker = WorkerThreads.thread("Thumbnails");

    private volatile long restsFromNanos = System.nanoTime();

    /** These two belong to the maker's thread. */
    private final Set<Component> unshown = new HashSet<>();

    private long shownNanos = System.nanoTime();

    private record Key(Object subject, Size size) {}

    private record Wish(Key key, Function<Size, Plan> plan) {}

    /**
     * Draws a picture into an area if it is ready, and otherwise has it made and then repaints the asker.
     *
     * @param subject equal whenever the picture would be
     * @param plan called on another thread, with the size in the screen's own pixels
     */
    public void paint(Graphics2D graphics, Rectangle area, Component asker, Object subject, Function<Size, Plan> plan) {
        picture(graphics, area, asker, subject, plan, waiting).ifPresent(image -> draw(graphics, image, area));
    }

    /** The same for a costly picture, such as a frame of video, which is not made until the canvas is at rest. */
    public void paintAtRest(
            Graphics2D graphics, Rectangle area, Component asker, Object subject, Function<Size, Plan> plan) {
        picture(graphics, area, asker, subject, plan, costly).ifPresent(image -> draw(graphics, image, area));
    }

    /** Like {@link #paint}, but while it is being made the last picture of this name stays on show. */
    void paintInPlaceOf(
            String name,
            Graphics2D graphics,
            Rectangle area,
            Component asker,
            Object subject,
            Function<Size, Plan> plan) {
        Key place = new Key(
                List.of(name, System.identityHashCode(asker)),
                new Size(Math.max(1, area.width), Math.max(1, area.height)));
        Optional<BufferedImage> ready = picture(graphics, area, asker, subject, plan, waiting);
        ready.ifPresent(image -> kept.put(place, image));
        ready.or(() -> kept.ifKept(place)).ifPresent(image -> draw(graphics, image, area));
    }

    private Optional<BufferedImage> picture(
            Graphics2D graphics,
            Rectangle area,
            Component asker,
            Object subject,
            Function<Size, Plan> plan,
            Deque<Wish> queue) {
        if (area.isEmpty()) {
            return Optional.empty();
        }
        Key key = new Key(
                subject,
                new Size(area.width, area.height).times(graphics.getTransform().getScaleX()));
        Optional<BufferedImage> ready = kept.ifKept(key);
        if (ready.isEmpty()) {
            wish(new Wish(key, plan), asker, queue);
        }
        return ready;
    }

    private static void draw(Graphics2D graphics, BufferedImage image, Rectangle area) {
        graphics.drawImage(image, area.x, area.y, area.width, area.height, null);
    }

    /** Draws what is on a cel, as large as fits, on a clear ground. */
    public void paint(Graphics2D graphics, Rectangle area, Component asker, Cel cel, Swatches colours) {
        paint(graphics, area, asker, List.of(cel, colours), size -> {
            Box drawn = cel.placedBounds();
            return drawn.isEmpty()
                    ? Patch.CLEAR
                    : Sheet.show(cel, colours, fit(drawn.grown(MARGIN), size), Sampling.SMOOTH);
        });
    }

    /** Says that the canvas is following playback or a drag. */
    public void giveWay() {
        restsFromNanos = System.nanoTime() + REST.toNanos();
    }

    /** The transform that shows a box whole and centred in a size. */
    public static Affine fit(Box box, Size size) {
        double scale = Math.min((double) size.width() / box.width(), (double) size.height() / box.height());
        return Affine.shift(box.centre().times(-1))
                .then(Affine.scale(scale, scale))
                .then(Affine.shift(size.width() / 2.0, size.height() / 2.0));
    }

    private synchronized void wish(Wish wish, Component asker, Deque<Wish> queue) {
        boolean first = !asked.containsKey(wish.key());
        asked.computeIfAbsent(wish.key(), _ -> new HashSet<>()).add(asker);
        if (first) {
            queue.addFirst(wish);
            Wish stale = queue.size() > MOST_WAITING ? queue.pollLast() : null;
            if (stale != null) {
                asked.remove(stale.key());
            }
            maker.execute(this::makeNext);
        }
    }

    private synchronized Set<Component> granted(Wish wish) {
        return Objects.requireNonNullElse(asked.remove(wish.key()), Set.of());
    }

    /** Java keeps an image with the screen only if nobody holds its pixels, and draws it many times quicker from there. */
    private static BufferedImage cacheable(Raster raster) {
        // One with no alpha is simply copied there, where any other is blended through a surface made for the purpose.
        boolean opaque = Arrays.stream(raster.pixels()).allMatch(pixel -> Pixels.alpha(pixel) == 255);
        BufferedImage image = new BufferedImage(
                raster.width(), raster.height(), opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB_PRE);
        image.getRaster().setDataElements(0, 0, raster.width(), raster.height(), raster.pixels());
        return image;
    }

    private void makeNext() {
        try {
            next().ifPresent(this::make);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** While only costly pictures are left it waits for the canvas to rest, or for an ordinary wish. */
    private Optional<Wish> next() throws InterruptedException {
        Wish wish = waiting.pollFirst();
        while (wish == null && !costly.isEmpty()) {
            long busyNanos = restsFromNanos - System.nanoTime();
            if (busyNanos > 0) {
                show();
                wish = waiting.pollFirst(busyNanos, TimeUnit.NANOSECONDS);
            } else {
                wish = costly.pollFirst();
            }
        }
        return Optional.ofNullable(wish);
    }

    private void make(Wish wish) {
        Screen screen = new Screen(wish.key().size());
        try {
            screen.showAlone(wish.plan().apply(wish.key().size()));
        } catch (IllegalArgumentException | IllegalStateException | UncheckedIOException _) {
            // The thumbnail stays blank. The canvas says what is wrong with the drawing when it shows it.
        }
        kept.put(wish.key(), cacheable(screen.raster()));
        unshown.addAll(granted(wish));
        if ((waiting.isEmpty() && costly.isEmpty()) || System.nanoTime() - shownNanos > SHOW_EVERY.toNanos()) {
            show();
        }
    }

    private void show() {
        unshown.forEach(Component::repaint);
        unshown.clear();
        shownNanos = System.nanoTime();
    }
}
