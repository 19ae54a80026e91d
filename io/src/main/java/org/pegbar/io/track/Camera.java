package org.pegbar.io.track;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.io.ffmpeg.CameraDevice;
import org.pegbar.io.ffmpeg.Video;

/**
 * A webcam, or a video played at its own speed as if it were one. Only the newest picture is kept, so a slow reader
 * skips pictures and never falls behind.
 */
public final class Camera implements Closeable {
    private static final int LONGEST_SIDE = 640;
    private static final int PATIENCE_SECONDS = 5;

    /** A picture, with its time from the first, and the value of {@link System#nanoTime} when it came. */
    public record Shot(Raster picture, double seconds, long nanos) {}

    private final String name;
    private final double rate;
    private final BlockingQueue<Optional<Shot>> newest = new LinkedBlockingQueue<>();
    private volatile Optional<IOException> failure = Optional.empty();
    private volatile boolean closed;

    private Camera(String name, Video video, boolean live) {
        this.name = name;
        rate = video.rate().perSecond();
        Thread.ofPlatform().name("Camera").daemon().start(() -> capture(video, live));
    }

    /** Opens a camera by its id, or else the first that there is. */
    public static Camera open(Optional<String> id) throws IOException {
        String device = id.or(() -> CameraDevice.all().stream().findFirst().map(CameraDevice::id))
                .orElseThrow(() -> new IOException("no camera was found; plug one in, or perform from a video"));
        try {
            return new Camera(device, CameraDevice.open(device), true);
        } catch (IOException cause) {
            throw new IOException("the camera " + device + " cannot be opened; it may be unplugged or in use", cause);
        }
    }

    public static Camera playing(Path video) throws IOException {
        return new Camera(video.toString(), Video.open(video), false);
    }

    public double rate() {
        return rate;
    }

    /** Waits for a picture that has not been given yet; there is none at the end of a video. */
    public Optional<Shot> next() throws IOException, InterruptedException {
        Optional<Shot> shot = newest.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        if (shot == null) {
            throw new IOException("the camera " + name + " has stopped sending pictures");
        }
        if (shot.isEmpty() && failure.isPresent()) {
            throw failure.get();
        }
        return shot;
    }

    private void capture(Video video, boolean live) {
        double shrink = (double) LONGEST_SIDE
                / Math.max(video.size().width(), video.size().height());
        Size size = video.size().times(Math.min(1, shrink));
        long start = System.nanoTime();
        try (video) {
            while (!closed && video.next()) {
                if (!live) {
                    Thread.sleep(Duration.ofNanos(start + (long) (video.seconds() * 1e9) - System.nanoTime()));
                }
                long nanos = System.nanoTime();
                Shot shot = new Shot(video.quickRaster(size), video.seconds(), nanos);
                newest.clear();
                newest.add(Optional.of(shot));
            }
            failure = live && !closed ? Optional.of(unplugged()) : Optional.empty();
        } catch (IOException cause) {
            failure = Optional.of(live ? unplugged() : cause);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            newest.add(Optional.empty());
        }
    }

    private IOException unplugged() {
        return new IOException("the camera " + name + " was unplugged");
    }

    /** The device is released as soon as its next picture comes. */
    @Override
    public void close() {
        closed = true;
    }
}
