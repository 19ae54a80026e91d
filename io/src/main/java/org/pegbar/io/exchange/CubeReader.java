package org.pegbar.io.exchange;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.filter.ColourCube;
import org.pegbar.io.FileFault;
import org.pegbar.io.Sources;
import org.pegbar.timing.Refusal;

/** Reads a colour look-up table in the Cube format of Adobe and DaVinci Resolve: a 3D table, a 1D one, or a 1D one that feeds a 3D one. */
public final class CubeReader {
    private static final int LARGEST_SIDE = 129;
    private static final int LONGEST_CURVE = 65536;
    private static final long MOST_BYTES = 128L << 20;

    /** A table that is more than a plain cube is sampled into one of this side. */
    private static final int RESAMPLED_SIDE = 65;

    private static final Pattern SPACE = Pattern.compile("\\s+");

    private final float[] low = {0, 0, 0};
    private final float[] high = {1, 1, 1};
    private float[] curveRange = {};
    private int side;
    private int curve;
    private float[] numbers = {};
    private int count;

    private CubeReader() {}

    public static ColourCube read(Path file) throws IOException {
        CubeReader table = new CubeReader();
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(Sources.open(file), StandardCharsets.UTF_8))) {
            if (Files.size(file) > MOST_BYTES) {
                throw new FileFault(file, "it is too large to be a look-up table");
            }
            int number = 1;
            for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                try {
                    table.take(line.replace("\ufeff", "").split("#", 2)[0].strip());
                } catch (Refusal refusal) {
                    throw new FileFault(file, number, FileFault.explain(refusal));
                }
            }
        }
        if (table.count == 0 || table.count < table.numbers.length) {
            throw new FileFault(
                    file,
                    table.count == 0
                            ? "it holds no look-up table"
                            : "it ends after " + table.count / 3 + " of its " + table.numbers.length / 3 + " entries");
        }
        return table.cube();
    }

    private void take(String line) {
        if (line.isEmpty()) {
            return;
        }
        String[] words = SPACE.split(line);
        if (!Character.isLetter(line.charAt(0))) {
            entry(words);
            return;
        }
        switch (words[0].toUpperCase(Locale.ROOT)) {
            case "LUT_3D_SIZE" -> side = size(words, LARGEST_SIDE);
            case "LUT_1D_SIZE" -> curve = size(words, LONGEST_CURVE);
            case "DOMAIN_MIN" -> System.arraycopy(numbers(words, 1, 3), 0, low, 0, 3);
            case "DOMAIN_MAX" -> System.arraycopy(numbers(words, 1, 3), 0, high, 0, 3);
            case "LUT_1D_INPUT_RANGE" -> curveRange = numbers(words, 1, 2);
            case "LUT_3D_INPUT_RANGE" -> {
                Arrays.fill(low, numbers(words, 1, 2)[0]);
                Arrays.fill(high, numbers(words, 1, 2)[1]);
            }
            default -> {
                // A title, or some program's own note.
            }
        }
    }

    private int size(String[] words, int most) {
        float size = numbers(words, 1, 1)[0];
        if (count > 0 || size < 2 || size > most || size != (int) size) {
            throw new Refusal(words[0] + " must be a whole number from 2 to " + most + ", and come before the entries");
        }
        return (int) size;
    }

    private void entry(String[] words) {
        if (count == 0) {
            numbers = new float[3 * (curve + side * side * side)];
        }
        if (count == numbers.length) {
            throw new Refusal(
                    count == 0
                            ? "an entry comes before LUT_3D_SIZE or LUT_1D_SIZE"
                            : "there are more entries than its size says");
        }
        System.arraycopy(numbers(words, 0, 3), 0, numbers, count, 3);
        count += 3;
    }

    private static float[] numbers(String[] words, int first, int wanted) {
        if (words.length != first + wanted) {
            throw new Refusal("it should have " + wanted + (wanted == 1 ? " number" : " numbers"));
        }
        float[] read = new float[wanted];
        for (int i = 0; i < wanted; i++) {
            read[i] = (float) Numbers.parse(words[first + i]);
        }
        return read;
    }

    private ColourCube cube() {
        boolean plain = Arrays.equals(low, new float[3]) && Arrays.equals(high, new float[] {1, 1, 1});
        if (curve == 0 && plain) {
            return new ColourCube(side, numbers);
        }
        ColourCube table = new ColourCube(side, Arrays.copyOfRange(numbers, 3 * curve, numbers.length));
        float[] levels = new float[3 * RESAMPLED_SIDE * RESAMPLED_SIDE * RESAMPLED_SIDE];
        float[] colour = new float[3];
        for (int entry = 0; 3 * entry < levels.length; entry++) {
            for (int channel = 0, rest = entry; channel < 3; channel++, rest /= RESAMPLED_SIDE) {
                float level = rest % RESAMPLED_SIDE / (RESAMPLED_SIDE - 1f);
                level = curve == 0 ? level : curved(level, channel);
                colour[channel] = side == 0 ? level : within(level, low[channel], high[channel]);
            }
            for (int channel = 0; channel < 3; channel++) {
                levels[3 * entry + channel] =
                        side == 0 ? colour[channel] : table.level(colour[0], colour[1], colour[2], channel);
            }
        }
        return new ColourCube(RESAMPLED_SIDE, levels);
    }

    private float curved(float level, int channel) {
        float share = curveRange.length > 0
                ? within(level, curveRange[0], curveRange[1])
                : side == 0 ? within(level, low[channel], high[channel]) : level;
        float place = share * (curve - 1);
        int before = Math.min((int) place, curve - 2);
        float from = numbers[3 * before + channel];
        return from + (numbers[3 * before + 3 + channel] - from) * (place - before);
    }

    private static float within(float level, float from, float to) {
        return to == from ? 0 : Math.clamp((level - from) / (to - from), 0, 1);
    }
}
