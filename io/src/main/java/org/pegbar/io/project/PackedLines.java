package org.pegbar.io.project;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.tile.Stored;
import org.pegbar.cel.vector.InkLine;

/**
 * A drawing's vector strokes as they are stored. As records in JSON, their thousands of touches take longer to read than
 * to draw.
 *
 * @param brushes each brush that the strokes use, once
 * @param pieces runs of strokes, each a part of its own, so that one more stroke adds only the last run to the file. A
 *     stroke is six big-endian ints: its brush's index, its colour, its fill, their two swatches or 0, and its number of touches. Then
 *     come three doubles for each touch: x, y and pressure.
 */
record PackedLines(List<Brush> brushes, List<Stored<byte[]>> pieces) {
    private static final int LINES_A_PIECE = 128;
    private static final int LINE_BYTES = 6 * Integer.BYTES;
    private static final int TOUCH_BYTES = 3 * Double.BYTES;
    private static final int NO_SWATCH = 0;

    static PackedLines of(List<InkLine> lines) {
        Map<Brush, Integer> brushes = new LinkedHashMap<>();
        List<Stored<byte[]>> pieces = new ArrayList<>();
        for (int first = 0; first < lines.size(); first += LINES_A_PIECE) {
            pieces.add(Stored.of(piece(lines.subList(first, Math.min(lines.size(), first + LINES_A_PIECE)), brushes)));
        }
        return new PackedLines(List.copyOf(brushes.keySet()), pieces);
    }

    private static byte[] piece(List<InkLine> lines, Map<Brush, Integer> brushes) {
        ByteBuffer bytes = ByteBuffer.allocate(lines.stream()
                .mapToInt(line -> LINE_BYTES + TOUCH_BYTES * line.path().size())
                .sum());
        for (InkLine line : lines) {
            brushes.putIfAbsent(line.brush(), brushes.size());
            bytes.putInt(Objects.requireNonNull(brushes.get(line.brush())))
                    .putInt(line.colour().argb())
                    .putInt(line.fill().argb())
                    .putInt(line.swatch().orElse(NO_SWATCH))
                    .putInt(line.fillSwatch().orElse(NO_SWATCH))
                    .putInt(line.path().size());
            for (Touch touch : line.path()) {
                bytes.putDouble(touch.at().x()).putDouble(touch.at().y()).putDouble(touch.pressure());
            }
        }
        return bytes.array();
    }

    List<InkLine> unpacked() {
        return pieces.parallelStream()
                .map(piece -> lines(piece.get()))
                .flatMap(List::stream)
                .toList();
    }

    private List<InkLine> lines(byte[] piece) {
        List<InkLine> unpacked = new ArrayList<>();
        for (ByteBuffer bytes = ByteBuffer.wrap(piece); bytes.hasRemaining(); ) {
            unpacked.add(line(bytes));
        }
        return unpacked;
    }

    private InkLine line(ByteBuffer bytes) {
        Brush brush = brushes.get(bytes.getInt());
        Colour colour = new Colour(bytes.getInt());
        Colour fill = new Colour(bytes.getInt());
        Optional<Integer> swatch = swatch(bytes.getInt());
        Optional<Integer> fillSwatch = swatch(bytes.getInt());
        double[] numbers = new double[3 * bytes.getInt()];
        bytes.asDoubleBuffer().get(numbers);
        bytes.position(bytes.position() + numbers.length * Double.BYTES);
        Touch[] path = new Touch[numbers.length / 3];
        for (int i = 0; i < path.length; i++) {
            path[i] = new Touch(new Point(numbers[3 * i], numbers[3 * i + 1]), numbers[3 * i + 2]);
        }
        return new InkLine(brush, colour, fill, List.of(path), swatch, fillSwatch);
    }

    private static Optional<Integer> swatch(int number) {
        return number == NO_SWATCH ? Optional.empty() : Optional.of(number);
    }
}
