package org.pegbar.io.gif;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.pegbar.cel.Box;
import org.pegbar.cel.Progress;
import org.pegbar.cel.picture.Footage;
import org.pegbar.io.Pipeline;

/**
 * Writes footage as an endlessly looping GIF. Delays come from rounding the running time, so they add up to the film's
 * length; above 50 frames a second, frames are left out, since browsers slow down anything faster.
 */
public final class GifWriter {
    private final Footage footage;
    private final OutputStream out;
    private final Pipeline<byte[]> encoded;
    private final Canvas canvas;
    private final int[] fileColours;

    /** A page waits until the next is known, which settles how long it lasts and what it must clear. */
    private IndexedPage waiting;

    private long waitingSince;

    private GifWriter(Footage footage, OutputStream out, Pipeline<byte[]> encoded) {
        this.footage = footage;
        this.out = out;
        this.encoded = encoded;
        canvas = new Canvas(footage);
        // Some players size or clear their canvas by the first page, so that one is whole.
        waiting = canvas.paint().whole();
        fileColours = waiting.colours();
    }

    public static void write(Footage footage, OutputStream out, Progress progress) throws IOException {
        try (Pipeline<byte[]> encoded = new Pipeline<>()) {
            new GifWriter(footage, out, encoded).write(progress);
        }
    }

    private void write(Progress progress) throws IOException {
        writeHeader();
        long end = Math.max(Gif.SHORTEST_DELAY, ticks(footage.frames()));
        for (int frame = 1; frame < footage.frames(); frame++) {
            progress.reached(frame, footage.frames());
            long now = ticks(frame);
            if (Math.min(now - waitingSince, end - now) >= Gif.SHORTEST_DELAY && canvas.want(frame)) {
                canvas.cleared(release(now, canvas.vanishing()));
                waiting = canvas.paint();
            }
        }
        // Not every player clears its canvas when the loop starts again.
        release(end, footage.opaque() ? Box.EMPTY : footage.size().box());
        flush(0);
        out.write(Gif.TRAILER);
        progress.reached(footage.frames(), footage.frames());
    }

    private long ticks(int frames) {
        return footage.rate().ticks(frames, Gif.TICKS_PER_SECOND);
    }

    /** Sends the waiting page to be compressed, and returns the box that the player clears after it. */
    private Box release(long now, Box toClear) throws IOException {
        while (now - waitingSince > Gif.LONGEST_DELAY) {
            send(Gif.LONGEST_DELAY / 2, Box.EMPTY);
            waiting = waiting.blank();
        }
        send((int) (now - waitingSince), toClear);
        return toClear.isEmpty() ? Box.EMPTY : waiting.box(toClear);
    }

    private void send(int delay, Box toClear) throws IOException {
        IndexedPage page = waiting;
        encoded.add(() -> page.encode(delay, toClear, fileColours));
        waitingSince += delay;
        flush(Pipeline.DEPTH);
    }

    private void flush(int left) throws IOException {
        while (encoded.size() > left) {
            out.write(encoded.take());
        }
    }

    private void writeHeader() throws IOException {
        ByteBuffer header = ByteBuffer.allocate(4 * Gif.COLOURS).order(ByteOrder.LITTLE_ENDIAN);
        header.put(Gif.SIGNATURE.getBytes(StandardCharsets.US_ASCII));
        header.putShort((short) footage.size().width())
                .putShort((short) footage.size().height());
        int eightBitChannels = 0x70;
        header.put((byte) (Gif.HAS_COLOURS | eightBitChannels | (waiting.bits() - 1)))
                .putShort((short) 0);
        waiting.putColours(header);
        header.put((byte) Gif.EXTENSION).put((byte) Gif.APPLICATION);
        byte[] loopForEver = "\013NETSCAPE2.0\3\1\0\0\0".getBytes(StandardCharsets.US_ASCII);
        out.write(header.put(loopForEver).array(), 0, header.position());
    }
}
