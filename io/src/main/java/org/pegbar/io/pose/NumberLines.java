package org.pegbar.io.pose;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.pegbar.io.FileFault;
import org.pegbar.io.TextFile;
import tools.jackson.core.io.NumberInput;

/** A text file read a line at a time, for formats that are mostly rows of numbers. Blank lines are passed over. */
public final class NumberLines implements Closeable {
    private static final int LONGEST_LINE = 1 << 20;

    private final Path file;
    private final BufferedReader reader;
    private final char[] buffer = new char[LONGEST_LINE];
    private int start;
    private int end;
    private int next;
    private int filled;
    private int line;
    private boolean afterReturn;

    public NumberLines(Path file) throws IOException {
        this.file = file;
        this.reader = TextFile.open(file);
    }

    /** Moves to the next line that has anything on it; false at the end of the file. */
    public boolean advance() throws IOException {
        while (readLine()) {
            for (int at = start; at < end; at++) {
                if (buffer[at] > ' ') {
                    return true;
                }
            }
        }
        return false;
    }

    /** Moves to a line that must be there. */
    public NumberLines require(String what) throws IOException {
        if (!advance()) {
            throw fault("the file is cut off before " + what);
        }
        return this;
    }

    /** This line, without spaces at its ends. */
    public String text() {
        return verbatim().strip();
    }

    /** This line as it is written. */
    public String verbatim() {
        return new String(buffer, start, end - start);
    }

    /** The numbers on this line, between spaces, commas or semicolons. */
    public double[] numbers() throws FileFault {
        double[] numbers = new double[(end - start + 1) / 2];
        int count = 0;
        for (int from = start; from < end; from++) {
            int to = from;
            while (to < end && buffer[to] > ' ' && buffer[to] != ',' && buffer[to] != ';') {
                to++;
            }
            if (to > from) {
                numbers[count++] = number(from, to);
            }
            from = to;
        }
        return Arrays.copyOf(numbers, count);
    }

    /** The numbers on this line, which must be this many. */
    public double[] numbers(int count) throws FileFault {
        double[] numbers = numbers();
        if (numbers.length != count) {
            throw fault("expected " + count + " numbers on this line but found " + numbers.length
                    + (numbers.length < count ? "; the file may be cut off" : ""));
        }
        return numbers;
    }

    /** A fault at this line. */
    public FileFault fault(String cause) {
        return new FileFault(file, Math.max(1, line), cause);
    }

    private double number(int from, int to) throws FileFault {
        try {
            return NumberInput.parseDouble(buffer, from, to - from, true);
        } catch (NumberFormatException _) {
            String word = new String(buffer, from, Math.min(to - from, 30));
            if (word.equalsIgnoreCase("nan")) {
                return Double.NaN;
            }
            throw fault("'" + word + "' is not a number");
        }
    }

    private boolean readLine() throws IOException {
        start = next;
        end = start;
        while (end < filled || refill()) {
            char letter = buffer[end];
            if (letter == '\n' && afterReturn && end == start) {
                start++;
            } else if (letter == '\n' || letter == '\r') {
                afterReturn = letter == '\r';
                next = end + 1;
                line++;
                return true;
            }
            afterReturn = false;
            end++;
        }
        next = end;
        line += end > start ? 1 : 0;
        return end > start;
    }

    private boolean refill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        if (end == buffer.length) {
            line++;
            throw fault("this line is over the limit of a million characters");
        }
        try {
            filled = end + Math.max(0, reader.read(buffer, end, Math.min(1 << 16, buffer.length - end)));
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        }
        return filled > end;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
