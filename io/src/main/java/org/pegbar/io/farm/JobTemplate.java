package org.pegbar.io.farm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.json.JsonMapper;

/**
 * A run as an Open Job Description template (2023-09), for other farm managers. It lies in the run's folder and names
 * no path but that, as a parameter, so a manager can map it and no file name is read as a format string.
 */
public final class JobTemplate {
    private JobTemplate() {}

    /** Writes it, and returns where. {@code pegbar} is the command on the farm's machines. */
    public static Path write(Path run, String pegbar, int tasks) throws IOException {
        String template = """
                specificationVersion: jobtemplate-2023-09
                name: Pegbar render
                parameterDefinitions:
                  - name: Pegbar
                    type: STRING
                    description: The pegbar command on the farm's machines.
                    default: %s
                  - name: Run
                    type: PATH
                    objectType: DIRECTORY
                    dataFlow: INOUT
                    description: The folder that holds this template, on storage that the machines share.
                    default: "."
                steps:
                  - name: Render
                    parameterSpace:
                      taskParameterDefinitions:
                        - name: Chunk
                          type: INT
                          range: "1-%d"
                    script:
                      actions:
                        onRun:
                          command: "{{Param.Pegbar}}"
                          args: ["farm-work", "{{Param.Run}}", "--chunk", "{{Task.Param.Chunk}}"]
                  - name: Join
                    dependencies:
                      - dependsOn: Render
                    script:
                      actions:
                        onRun:
                          command: "{{Param.Pegbar}}"
                          args: ["farm-work", "{{Param.Run}}"]
                """.formatted(JsonMapper.shared().writeValueAsString(pegbar), Math.max(1, tasks));
        return Files.writeString(run.resolve("template.yaml"), template);
    }
}
