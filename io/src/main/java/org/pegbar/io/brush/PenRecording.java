package org.pegbar.io.brush;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.PenSample;
import org.pegbar.cel.brush.Touch;
import org.pegbar.io.FileFault;
import org.pegbar.io.TextFile;
import org.pegbar.timing.Refusal;

/** What a pen reported, on the paper and off it. A sample with no pressure is off it. */
public record PenRecording(List<PenSample> samples) {
    private static final int MEGABYTES = 64;
    private static final double LARGEST = 1e7;
    private static final String SEPARATORS = " \t;\"";
    private static final Pattern COMMA_IN_NUMBER = Pattern.compile("(?<=\\d),(?=\\d)");

    /** Each line is seconds, x, y and pressure, then two tilts if they are known. */
    public static PenRecording read(Path file) throws FileFault {
        List<PenSample> samples = new ArrayList<>();
        int number = 0;
        for (String line : TextFile.read(file, MEGABYTES).lines().toList()) {
            number++;
            try {
                if (!line.isBlank() && !line.stripLeading().startsWith("#")) {
                    samples.add(sample(line));
                }
            } catch (Refusal refusal) {
                throw new FileFault(file, number, FileFault.explain(refusal));
            }
        }
        if (samples.isEmpty()) {
            throw new FileFault(file, "it has no pen samples");
        }
        return new PenRecording(samples);
    }

    private static PenSample sample(String line) {
        StringTokenizer words = new StringTokenizer(withDecimalPoints(line), SEPARATORS + ",");
        int count = words.countTokens();
        if (count != 4 && count != 6) {
            throw new Refusal(
                    "a line has seconds, x, y and pressure, and may have two tilts; this has " + count + " values");
        }
        double[] numbers = new double[6];
        for (int i = 0; i < count; i++) {
            // Seconds may count from any moment, such as 1970.
            numbers[i] = number(words.nextToken(), i == 0 ? Float.MAX_VALUE : LARGEST);
        }
        return new PenSample(
                new Touch(new Point(numbers[1], numbers[2]), numbers[3]),
                OptionalDouble.of(numbers[0]),
                new Point(numbers[4], numbers[5]));
    }

    /** Where something other than commas separates the values, a comma between digits is a decimal mark. */
    private static String withDecimalPoints(String line) {
        return new StringTokenizer(line, SEPARATORS).countTokens() >= 4 && !line.contains(".")
                ? COMMA_IN_NUMBER.matcher(line).replaceAll(".")
                : line;
    }

    private static double number(String word, double largest) {
        try {
            double number = Double.parseDouble(word);
            if (Math.abs(number) <= largest) {
                return number;
            }
            throw new Refusal("'" + word + "' is too large, or no number");
        } catch (NumberFormatException _) {
            throw new Refusal("'" + word + "' is not a number");
        }
    }

    /** The runs of samples in which the pen was down. */
    public List<List<PenSample>> strokes() {
        List<List<PenSample>> strokes = new ArrayList<>();
        for (int from = 0, to = 0; from < samples.size(); from = ++to) {
            while (to < samples.size() && samples.get(to).touch().pressure() > 0) {
                to++;
            }
            if (to > from) {
                strokes.add(samples.subList(from, to));
            }
        }
        return strokes;
    }
}
