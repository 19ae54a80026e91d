package org.pegbar.film.library;

import java.util.List;
import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;

/**
 * Decodes the video and sound that a project keeps compressed. The module that reads files provides it, as a service,
 * since drawings are plain values that nobody could hand it to. Safe on any thread.
 */
public interface Codecs {
    /** Nothing is loaded until a project has something to decode. */
    static Codecs provided() {
        final class Provided {
            static final Codecs CODECS = ServiceLoader.load(Codecs.class, Codecs.class.getClassLoader())
                    .findFirst()
                    .orElseThrow();
        }
        return Provided.CODECS;
    }

    /** The size of a video's pictures, when they are upright. */
    Size size(Coded video);

    /** The picture that shows at a time on a video's own clock, upright and in sRGB. It is exact at its own size. */
    Raster picture(Coded video, long stamp, Size size);

    /**
     * Decodes towards a time for as long as that is still wanted, and gives the time of the nearest picture that {@link #picture}
     * can now give at once.
     */
    long approach(Coded video, long stamp, BooleanSupplier wanted);

    /** All of a sound, in pieces of {@link Sound#PIECE} samples. */
    List<short[]> pieces(Coded sound);
}
