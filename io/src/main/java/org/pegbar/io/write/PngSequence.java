package org.pegbar.io.write;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pegbar.cel.Progress;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Plan;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Pipeline;
import org.pegbar.io.Staging;
import org.pegbar.io.png.PngWriter;
import org.pegbar.timing.Refusal;

/** Writes a PNG for each frame, named by putting its number in place of the last run of {@code #}. */
final class PngSequence {
    /** A lone mark is part of the name unless it ends a word, as it does not in "shot #3" or "C# minor". */
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.*)(?<!#)(#{2,}+|#(?=[._-]))(.*)");

    private PngSequence() {}

    static void write(Footage footage, Path pattern, int firstNumber, Progress progress) throws FileFault {
        IntFunction<String> names = names(pattern, footage.frames());
        PngWriter writer = new PngWriter(footage.size(), !footage.opaque());
        try (Staging staging = new Staging(FileNames.folder(pattern));
                Pipeline<Path> written = new Pipeline<>()) {
            for (int index = 0; index < footage.frames(); ) {
                progress.reached(index, footage.frames());
                List<Plan> plans = IntStream.range(index, Math.min(footage.frames(), index + writer.picturesAtOnce()))
                        .mapToObj(footage.pictures())
                        .toList();
                for (PngWriter.Compressed picture : writer.compress(plans)) {
                    Path file = staging.file(names.apply(firstNumber + index++));
                    written.add(() -> {
                        Export.fill(file, picture::writeTo);
                        return file;
                    });
                }
                await(written, Math.max(plans.size(), Pipeline.DEPTH));
            }
            await(written, 0);
            progress.reached(footage.frames(), footage.frames());
            staging.publish();
        } catch (IOException | UncheckedIOException failure) {
            throw FileFault.of(pattern, failure);
        }
    }

    private static void await(Pipeline<Path> written, int left) throws IOException {
        while (written.size() > left) {
            written.take();
        }
    }

    static IntFunction<String> names(Path pattern, int frames) {
        String name = FileNames.name(pattern);
        Matcher parts = NUMBERED.matcher(name);
        if (parts.matches()) {
            return number -> {
                String digits = Integer.toString(number);
                String zeros = "0".repeat(Math.max(0, parts.group(2).length() - digits.length()));
                return parts.group(1) + zeros + digits + parts.group(3);
            };
        }
        if (frames > 1) {
            throw new Refusal("'" + name + "' holds one frame, and there are " + frames + "; name it like "
                    + FileNames.stem(pattern) + "_####.png, choose one frame, or write an .apng");
        }
        return _ -> name;
    }
}
