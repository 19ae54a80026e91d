package org.pegbar.commands.intake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.assist.cleanup.ClearPaper;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Caches;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.MixedSound;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Context;
import org.pegbar.film.board.Board;
import org.pegbar.film.dialogue.FaceNames;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Sound;
import org.pegbar.film.scene.Column;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.board.FseqReader;
import org.pegbar.io.board.FseqReel;
import org.pegbar.io.read.CompressedClip;
import org.pegbar.io.read.Reel;
import org.pegbar.io.read.Still;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/**
 * The drawings read from a file or folder, each with how long it lasts.
 *
 * @param size large enough for every picture
 * @param rate at which the lengths are counted, if the source has a rate of its own
 */
record Sequence(List<Held> drawings, Size size, Optional<FrameRate> rate) {
    /** More than these are not worth keeping in the caches as they go by. */
    private static final int MANY_DRAWINGS = 200;

    record Held(Drawing drawing, int frames) {}

    /** A video stays compressed, unless its pixels must be changed to clear its paper. */
    static Sequence read(Path source, Board board, boolean clearPaper, Affine placement, Context context)
            throws FileFault {
        Optional<CompressedClip> clip = clearPaper
                ? Optional.empty()
                : CompressedClip.read(source, placement, context.store(), context.progress());
        return clip.isPresent()
                ? of(clip.get())
                : drawn(source, board, clearPaper ? ClearPaper::around : UnaryOperator.identity(), placement, context);
    }

    private static Sequence of(CompressedClip clip) {
        List<Held> drawings = new ArrayList<>();
        for (CompressedClip.Showing picture : clip.pictures()) {
            String label = Integer.toString(drawings.size() + 1);
            drawings.add(new Held(new Drawing(label, Drawing.Mark.KEY, picture.artwork()), picture.frames()));
        }
        return new Sequence(drawings, clip.size(), Optional.of(clip.rate()));
    }

    private static Sequence drawn(
            Path source, Board board, UnaryOperator<Raster> prepare, Affine placement, Context context)
            throws FileFault {
        List<Held> drawings = new ArrayList<>();
        List<String> names = new ArrayList<>();
        Box extent = Box.EMPTY;
        try (Reel reel = FseqReader.reads(source) ? new FseqReel(source, board) : Reel.open(source);
                Caches.Streaming _ = Caches.streamingIf(reel.estimatedCount() > MANY_DRAWINGS)) {
            Cel previous = null;
            for (Optional<Still> next = reel.next(); next.isPresent(); next = reel.next()) {
                Still still = next.get();
                Cel cel = Cel.of(prepare.apply(still.raster())).moved(placement);
                extent = extent.union(still.raster().box());
                if (cel.equals(previous) && reel.rate().isPresent()) {
                    Held held = drawings.removeLast();
                    drawings.add(new Held(held.drawing(), held.frames() + still.frames()));
                } else {
                    context.store().keep(cel);
                    names.add(still.name());
                    drawings.add(new Held(Drawing.of(Integer.toString(drawings.size() + 1), cel), still.frames()));
                }
                previous = cel;
                context.progress().reached(drawings.size(), reel.estimatedCount());
            }
            if (drawings.isEmpty()) {
                throw new FileFault(source, "has no pictures");
            }
            if (reel.rate().isEmpty() && FaceNames.areOfOneFeature(FileNames.name(source), names)) {
                for (int index = 0; index < names.size(); index++) {
                    Held held = drawings.get(index);
                    drawings.set(index, new Held(held.drawing().withLabel(names.get(index)), held.frames()));
                }
            }
            return new Sequence(drawings, new Size(extent.width(), extent.height()), reel.rate());
        }
    }

    /** A video's sound, less the silence with which its codec filled a last block; that would make the film a frame longer. */
    Sound withoutPadding(Sound sound) {
        long lasts = rate.orElse(FrameRate.FILM)
                .ticks(drawings.stream().mapToLong(Held::frames).sum(), MixedSound.SAMPLES_PER_SECOND);
        boolean padded = sound.samples() > lasts && sound.samples() - lasts < MixedSound.SAMPLES_PER_SECOND / 10;
        return padded ? sound.cutTo(lasts) : sound;
    }

    /**
     * The drawings' exposures from a frame on. A source with a rate keeps its timing, to the nearest frame, unless it is
     * put {@code on} a beat.
     *
     * @param firstNumber the number that the first drawing has in the library; the rest follow it
     */
    Column column(int firstNumber, int firstFrame, FrameRate sceneRate, Optional<Integer> on, boolean loop) {
        double stretch = on.map(Integer::doubleValue)
                .orElse(rate.map(own -> sceneRate.frames(own.seconds(1))).orElse(1.0));
        List<Column.Exposure> exposures = new ArrayList<>();
        long elapsed = 0;
        long end = firstFrame;
        for (int i = 0; i < drawings.size(); i++) {
            long start = end;
            elapsed += on.isPresent() && rate.isPresent() ? 1 : drawings.get(i).frames();
            end = Math.max(firstFrame + 1L, firstFrame + Math.round(elapsed * stretch));
            if (end - 1 > Frames.LIMIT) {
                throw new Refusal("that would run past the limit of " + Frames.LIMIT + " frames");
            }
            if (end > start) {
                exposures.add(new Column.Exposure((int) start, firstNumber + i));
            }
        }
        Column.After after = drawings.size() == 1 ? Column.After.HOLD : loop ? Column.After.LOOP : Column.After.BLANK;
        return new Column(exposures, (int) end - 1, after);
    }
}
