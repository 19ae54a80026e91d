package org.pegbar.io.read;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Progress;
import org.pegbar.cel.tile.Stored;
import org.pegbar.film.library.Sound;
import org.pegbar.io.FileFault;
import org.pegbar.io.PieceCutter;
import org.pegbar.io.ffmpeg.CodedSound;
import org.pegbar.io.project.Store;

/** Reads a sound into the library's form: a video's track as it is compressed, or samples, stored as each piece fills. */
public final class SoundPieces {
    private SoundPieces() {}

    public static Sound read(Path file, String name, Store store, Progress progress) throws FileFault {
        Optional<Sound> coded = MediaKind.isVideo(file) ? CodedSound.read(file, name) : Optional.empty();
        if (coded.isPresent()) {
            return coded.get();
        }
        List<Stored<short[]>> pieces = new ArrayList<>();
        PieceCutter cutter = new PieceCutter(piece -> {
            pieces.add(Stored.of(piece));
            progress.reached(pieces.size(), 0);
            try {
                store.keep(pieces.getLast());
            } catch (FileFault fault) {
                throw new UncheckedIOException(fault);
            }
        });
        Sounds.read(file, cutter::add);
        return new Sound(name, cutter.finish(), pieces);
    }
}
