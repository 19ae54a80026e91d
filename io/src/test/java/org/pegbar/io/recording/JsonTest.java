package org.pegbar.io.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class JsonTest {
    @Test
    void whatPythonWritesForAnUnseenJointIsALostJoint(@TempDir Path folder) throws IOException {
        try (JsonParser parser = Json.open(Files.writeString(folder.resolve("a.json"), "[NaN, Infinity, 2.5]"))) {
            JsonNode numbers = parser.readValueAsTree();

            assertThat(numbers.valueStream().map(Json::number)).containsExactly(Double.NaN, Double.NaN, 2.5);
        }
    }

    @Test
    void aQuotedNumberIsReadAndAnythingElseLosesItsJoint() {
        String values = "[1.5, \"2.5\", \"n/a\", \"\", \"Infinity\", null, true]";

        assertThat(JsonMapper.shared().readTree(values).valueStream().map(Json::number))
                .containsExactly(1.5, 2.5, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }
}
