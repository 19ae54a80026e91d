package org.pegbar.io.board;

import java.nio.file.Path;
import java.util.Optional;
import org.pegbar.cel.Size;
import org.pegbar.film.board.Board;
import org.pegbar.film.board.Channels;
import org.pegbar.io.FileFault;
import org.pegbar.io.read.Reel;
import org.pegbar.io.read.Still;
import org.pegbar.timing.FrameRate;

/** An FSEQ file as pictures: its channels laid back on a board. */
public final class FseqReel implements Reel {
    /** With no board described, the lamps lie in a strip, folded at this length. */
    private static final int LONGEST_STRIP = 1024;

    private final FseqReader reader;
    private final Channels channels;
    private int read;

    /** Uses {@code described} if that has a size, or else the board that the file notes. */
    public FseqReel(Path file, Board described) throws FileFault {
        reader = new FseqReader(file);
        try {
            Board board =
                    described.size().isPresent() ? described : reader.board().orElse(described);
            int lamps = Math.ceilDiv(reader.channels(), board.light().channels());
            Size strip = new Size(Math.min(lamps, LONGEST_STRIP), Math.ceilDiv(lamps, LONGEST_STRIP));
            channels = new Channels(board, board.sizeFor(board.size().orElse(strip)));
        } catch (FileFault | RuntimeException failure) {
            reader.close();
            throw FileFault.of(file, failure);
        }
    }

    @Override
    public Optional<FrameRate> rate() {
        return Optional.of(reader.rate());
    }

    @Override
    public int estimatedCount() {
        return reader.frames();
    }

    @Override
    public Optional<Still> next() throws FileFault {
        return read == reader.frames()
                ? Optional.empty()
                : Optional.of(new Still(Integer.toString(++read), channels.decode(reader.next()), 1));
    }

    @Override
    public void close() throws FileFault {
        reader.close();
    }
}
