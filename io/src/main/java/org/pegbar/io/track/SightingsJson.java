package org.pegbar.io.track;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.pegbar.body.face.NeutralFace;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.io.track.network.Crop;

/** Writes each frame's points in the picture's pixels, with what the face and hands are doing, or null where nothing is seen. */
public final class SightingsJson implements Closeable {
    private final Writer out;
    private final NeutralFace neutral = new NeutralFace();
    private String separator = "\n";

    public SightingsJson(Path file, double framesPerSecond) throws IOException {
        out = Files.newBufferedWriter(file);
        out.write("{\"fps\": " + Numbers.format(framesPerSecond) + ", \"frames\": [");
    }

    public void add(PersonSighting sighting) throws IOException {
        out.write(separator + frame(sighting));
        separator = ",\n";
    }

    private String frame(PersonSighting sighting) {
        StringJoiner frame = new StringJoiner(", ", "{", "}").setEmptyValue("null");
        sighting.body()
                .ifPresent(body -> Landmark.ALL.forEach(landmark -> {
                    BodySighting.Mark mark = body.mark(landmark);
                    frame.add(field(
                            landmark,
                            List.of(
                                    rounded(mark.pixel().x()),
                                    rounded(mark.pixel().y()),
                                    rounded(mark.confidence()))));
                }));
        sighting.faceAndHands(neutral)
                .face()
                .ifPresent(face -> frame.add(field("face", face(sighting.face().orElseThrow(), face))));
        List<HandSighting> hands = sighting.hands();
        if (!hands.isEmpty()) {
            frame.add(field(
                            "hands",
                            hands.stream()
                                    .map(hand -> points(hand.points().stream()))
                                    .toList()))
                    .add(field(
                            "hand_sides",
                            hands.stream().map(hand -> quoted(hand.side())).toList()))
                    .add(field(
                            "hand_shapes",
                            hands.stream()
                                    .map(hand -> quoted(hand.fingers().shape()))
                                    .toList()));
        }
        return frame.toString();
    }

    private static StringJoiner face(FaceSighting sighting, Face face) {
        StringJoiner fields = new StringJoiner(", ", "{", "}");
        FaceMove.ALL.forEach(move -> fields.add(field(move.name().toLowerCase(Locale.ROOT), face.get(move))));
        return fields.add(field("points", points(sighting.points().stream().map(Crop::pixel))));
    }

    private static List<List<Double>> points(Stream<Point> points) {
        return points.map(point -> List.of(rounded(point.x()), rounded(point.y())))
                .toList();
    }

    private static String field(Object name, Object value) {
        return quoted(name) + ": " + value;
    }

    private static String quoted(Object word) {
        return "\"" + word + "\"";
    }

    private static double rounded(double number) {
        return Math.round(number * 1000) / 1000.0;
    }

    @Override
    public void close() throws IOException {
        try (out) {
            out.write("\n]}\n");
        }
    }
}
