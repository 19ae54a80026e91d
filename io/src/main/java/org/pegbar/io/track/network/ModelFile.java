package org.pegbar.io.track.network;

import java.io.IOException;
import java.io.InputStream;
import org.pegbar.timing.ChoiceNames;

/** The models that the build fetches. Some are a stretch of a package's packed file, whose checksum the build has pinned. */
public enum ModelFile {
    BODY_DETECTOR("pose_solution_packed_assets.data"),
    BODY_LITE("pose_landmark_lite.tflite"),
    BODY_FULL("pose_landmark_full.tflite"),
    FACE_DETECTOR("face_mesh_solution_packed_assets.data", 3_757_224, 3_986_256),
    FACE_MESH("face_mesh_solution_packed_assets.data", 2_495_952, 3_737_848),
    PALM_DETECTOR_LITE("hands_solution_packed_assets.data", 2_341_291, 4_326_731),
    PALM_DETECTOR_FULL("hands_solution_packed_assets.data", 11, 2_341_291),
    HAND_LITE("hand_landmark_lite.tflite"),
    HAND_FULL("hand_landmark_full.tflite");

    private static final int SILHOUETTE_OUTPUT = 2;

    private final String resource;
    private final int start;
    private final int end;

    ModelFile(String file) {
        this(file, 0, Integer.MAX_VALUE);
    }

    ModelFile(String file, int start, int end) {
        resource = "/org/pegbar/io/track/" + file;
        this.start = start;
        this.end = end;
    }

    /** Whether the build could fetch it. */
    public boolean isInstalled() {
        return ModelFile.class.getResource(resource) != null;
    }

    /** A body's model comes without its silhouette, which nothing uses and which takes half of its time. */
    byte[] read() throws IOException {
        byte[] model = whole();
        if (this == BODY_LITE || this == BODY_FULL) {
            GraphPruning.drop(model, SILHOUETTE_OUTPUT);
        }
        return model;
    }

    byte[] whole() throws IOException {
        return read(resource, start, end);
    }

    static byte[] read(String resource, int start, int end) throws IOException {
        try (InputStream model = ModelFile.class.getResourceAsStream(resource)) {
            if (model == null) {
                throw new IOException("this Pegbar was built without a tracking model; install npm, which comes"
                        + " with Node.js, and build it again while online");
            }
            model.skipNBytes(start);
            return model.readNBytes(end - start);
        }
    }

    @Override
    public String toString() {
        return ChoiceNames.of(this);
    }
}
