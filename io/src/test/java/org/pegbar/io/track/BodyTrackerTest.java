package org.pegbar.io.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.io.motion.Takes;
import org.pegbar.io.read.Pictures;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class BodyTrackerTest {
    private static final Path PERSON = Path.of("../shared/data/people/pose.jpg");

    @BeforeEach
    void needsTheModels() {
        assumeTrue(BodyTracker.isInstalled());
    }

    private static BodySighting find(Raster picture) throws IOException {
        try (BodyTracker tracker = new BodyTracker(TrackingEffort.RECORDED)) {
            return tracker.next(picture).orElseThrow();
        }
    }

    @Test
    void aBlankPictureHasNobodyInIt(@TempDir Path folder) throws IOException {
        Path blank = folder.resolve("blank.png");
        ImageIO.write(new Raster(64, 48).image(), "png", blank.toFile());

        assertThat(Takes.read(blank).poses()).singleElement().matches(pose -> !pose.present());
    }

    @Test
    void aPersonOnTheirSideIsFoundAtTheSamePoints() throws IOException {
        assumeTrue(Files.exists(PERSON));
        Raster upright = Pictures.read(PERSON);
        Raster sideways = new Raster(upright.height(), upright.width());
        Arrays.setAll(
                sideways.pixels(),
                at -> upright.get(at / sideways.width(), upright.height() - 1 - at % sideways.width()));

        Point wrist = find(upright).mark(Landmark.LEFT_WRIST).pixel();

        assertThat(find(sideways)
                        .mark(Landmark.LEFT_WRIST)
                        .pixel()
                        .distanceTo(new Point(upright.height() - wrist.y(), wrist.x())))
                .isLessThan(20);
    }

    @Test
    void eachFrameIsWrittenAsNamedPointsOrAsNull(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("points.json");
        BodySighting.Mark mark = new BodySighting.Mark(new Point(1.5, 2), Vec.ZERO, 0.25, 1);
        try (SightingsJson json = new SightingsJson(file, 29.97)) {
            json.add(PersonSighting.NOBODY);
            json.add(new PersonSighting(
                    Optional.of(new BodySighting(new Size(4, 4), Collections.nCopies(Landmark.ALL.size(), mark))),
                    Optional.empty(),
                    List.of()));
        }

        JsonNode written = new JsonMapper().readTree(file);

        assertThat(written.at("/frames/0").isNull()).isTrue();
        assertThat(written.at("/frames/1/right_foot_index")).hasToString("[1.5,2.0,0.25]");
    }

    @Test
    void aSightingBecomesAPersonOfHumanSizeWithTheirLeftOnTheRight() throws IOException {
        assumeTrue(Files.exists(PERSON));

        Pose pose = Takes.read(PERSON).pose(0);

        assertThat(pose.place(Joint.LEFT_WRIST).x()
                        - pose.place(Joint.RIGHT_WRIST).x())
                .isBetween(1.1, 1.7);
        assertThat(pose.place(Joint.HEAD).y() - pose.feetHeight()).isBetween(0.9, 1.6);
    }
}
