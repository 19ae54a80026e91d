package org.pegbar.io.recording;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.pegbar.io.FileFault;
import org.pegbar.io.TextFile;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON as trackers write it, with faults that name their line. */
final class Json {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            // Python writes NaN for a joint that was not seen.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private Json() {}

    static JsonParser open(Path file) throws IOException {
        return MAPPER.createParser(TextFile.open(file));
    }

    /** A value as a number, quoted or not. A null or a word gives NaN, which marks its joint as lost. */
    static double number(JsonNode value) {
        double number = value.isNumber() || value.isString() ? value.asDouble(Double.NaN) : Double.NaN;
        return Double.isFinite(number) ? number : Double.NaN;
    }

    static FileFault fault(Path file, JsonParser parser, JacksonException failure) {
        if (failure instanceof JacksonIOException reading) {
            return FileFault.of(file, Objects.requireNonNull(reading.getCause()));
        }
        boolean cutOff = failure instanceof UnexpectedEndOfInputException
                || failure.getOriginalMessage().contains("end-of-input");
        // After its colon, the library's message has advice for programmers.
        String found = failure.getOriginalMessage().split(": ", 2)[0];
        return fault(file, parser, cutOff ? "the file is cut off" : "not valid JSON: " + found);
    }

    static FileFault fault(Path file, JsonParser parser, String cause) {
        return new FileFault(file, Math.max(1, parser.currentLocation().getLineNr()), cause);
    }
}
