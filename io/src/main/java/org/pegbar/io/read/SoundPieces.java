package org.pegbar.io.read;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pegbar.cel.Progress;
import org.pegbar.cel.tile.Stored;
import org.pegbar.film.library.Sound;
import org.pegbar.io.FileFault;
import org.pegbar.io.project.Store;

/** Reads a sound into the library's form, storing each piece as it fills. */
public final class SoundPieces {
    private final Store store;
    private final Progress progress;
    private final List<Stored<short[]>> full = new ArrayList<>();
    private final short[] piece = new short[2 * Sound.PIECE];
    private int filled;
    private long samples;

    private SoundPieces(Store store, Progress progress) {
        this.store = store;
        this.progress = progress;
    }

    public static Sound read(Path file, String name, Store store, Progress progress) throws FileFault {
        SoundPieces pieces = new SoundPieces(store, progress);
        Sounds.read(file, pieces::add);
        if (pieces.filled > 0) {
            pieces.cut();
        }
        return new Sound(name, pieces.samples, pieces.full);
    }

    private void add(short[] stereo) {
        for (int taken = 0; taken < stereo.length; ) {
            int count = Math.min(stereo.length - taken, piece.length - filled);
            System.arraycopy(stereo, taken, piece, filled, count);
            taken += count;
            filled += count;
            if (filled == piece.length) {
                cut();
            }
        }
    }

    private void cut() {
        full.add(Stored.of(Arrays.copyOf(piece, filled)));
        samples += filled / 2;
        filled = 0;
        progress.reached(full.size(), 0);
        try {
            store.keep(full.getLast());
        } catch (FileFault fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
