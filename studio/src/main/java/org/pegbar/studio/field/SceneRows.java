package org.pegbar.studio.field;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Tones;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.rework.FieldCommand;
import org.pegbar.commands.scene.SettingsCommand;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Anchor;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.inspector.Dial;
import org.pegbar.studio.inspector.Inspected;
import org.pegbar.studio.inspector.Row;
import org.pegbar.studio.inspector.RowGroup;
import org.pegbar.studio.widget.Watched;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

/** The inspector's sections for the scene and its field. */
record SceneRows(Document document, Watched<Anchor> anchor) {
    private static final List<Size> SHAPES = List.of(
            new Size(16, 9), new Size(4, 3), new Size(1, 1), new Size(4, 5), new Size(9, 16), new Size(239, 100));
    private static final List<FrameRate> RATES = Stream.of(
                    "8", "12", "15", "23.976", "24", "25", "29.97", "30", "50", "60")
            .map(FrameRate::parse)
            .toList();
    private static final List<Tones> LAMPS = List.of(Tones.TWO, new Tones(4, false), Tones.FULL);
    /** A field that is wider is a film's, and is not asked about lamps. */
    private static final int WIDEST_BOARD = 512;

    List<RowGroup> of(Inspected inspected) {
        return inspected.subject().equals(Inspectable.SCENE)
                ? List.of(
                        new RowGroup("Scene", scene(inspected.project())),
                        new RowGroup("Field", field(inspected.scene().field()), matching(inspected.project())))
                : List.of();
    }

    private static List<Row> scene(Project project) {
        Scene scene = project.scene();
        return List.of(
                Row.text("Name", scene.name(), SettingsCommand::ofName),
                Row.choice(
                        "Rate",
                        scene.rate(),
                        Stream.concat(RATES.stream(), Stream.of(scene.rate()))
                                .distinct()
                                .toList(),
                        rate -> Numbers.format(Math.rint(rate.perSecond() * 1000) / 1000) + " frames a second",
                        rate -> setting("fps", rate)),
                Row.number(
                        "Length",
                        project.sceneLength(),
                        Dial.of(" frames", 1).within(1, Frames.LIMIT),
                        frames -> SettingsCommand.ofFrames((int) Math.round(frames))),
                Row.toggle(
                                "Grows with the animation",
                                scene.frames() == Scene.AS_LONG_AS_NEEDED,
                                on -> SettingsCommand.ofFrames(on ? Scene.AS_LONG_AS_NEEDED : project.sceneLength()))
                        .withTip("The scene ends with its last drawing, key or sound"));
    }

    private List<Row> field(Field field) {
        Size size = field.size();
        Size shape = SHAPES.stream()
                .filter(each -> Math.abs(shaped(size, each).width() - size.width()) <= 1)
                .findFirst()
                .orElse(size);
        List<Row> rows = new ArrayList<>(List.of(
                Row.choice(
                                "Shape",
                                shape,
                                Stream.concat(SHAPES.stream(), Stream.of(shape))
                                        .distinct()
                                        .toList(),
                                each -> SHAPES.contains(each) ? name(each) : "Other",
                                each -> resize(shaped(size, each)))
                        .withTip("Keeps the height. No drawing is cropped"),
                Row.pair(
                        "Size",
                        "W",
                        "H",
                        new Point(size.width(), size.height()),
                        Dial.of(" px", field.bulbs() ? 1 : 2).within(1, Size.LONGEST_SIDE),
                        wanted -> resize(new Size((int) Math.round(wanted.x()), (int) Math.round(wanted.y())))),
                Row.custom("Anchor", () -> AnchorPicker.of(anchor, 16))
                        .withTip("The part that stays put when you change the shape or the size"),
                Row.colour("Paper", field.paper(), paper -> setting("paper", paper)),
                Row.number(
                                "Divide into",
                                field.sections(),
                                Dial.of(" sections", 1).within(1, size.width()),
                                count -> SettingsCommand.ofSections((int) Math.round(count)))
                        .withTip("Upright strips of the field, to copy one into another")));
        if (field.bulbs() || size.width() <= WIDEST_BOARD) {
            rows.add(Row.choice(
                    "Made for",
                    field.tones(),
                    Stream.concat(
                                    Stream.of(Optional.<Tones>empty()),
                                    Stream.concat(LAMPS.stream(), field.tones().stream())
                                            .map(Optional::of))
                            .distinct()
                            .toList(),
                    tones -> tones.map(SceneRows::name).orElse("Film or video"),
                    tones -> tones.map(lamps -> setting("tones", lamps)).orElseGet(() -> setting("bulbs", "no"))));
        }
        return rows;
    }

    /** Offered once this scene's size is not the whole film's. */
    private List<RowGroup.Button> matching(Project project) {
        Size size = project.scene().field().size();
        return project.scenes().stream().allMatch(scene -> scene.field().size().equals(size))
                ? List.of()
                : List.of(new RowGroup.Button(
                        "check-all",
                        "Give every scene this size",
                        _ -> document.perform(
                                FieldCommand.of(size, anchor.get()).inAllScenes())));
    }

    private Edit resize(Size size) {
        return FieldCommand.of(size, anchor.get());
    }

    private static Size shaped(Size size, Size shape) {
        return new Size(
                shape.width() == shape.height()
                        ? size.height()
                        : 2
                                * Math.clamp(
                                        Math.round(size.height() / 2.0 * shape.width() / shape.height()),
                                        1,
                                        Size.LONGEST_SIDE / 2),
                size.height());
    }

    private static String name(Size shape) {
        return shape.width() == shape.height()
                ? "Square"
                : shape.height() == 100
                        ? Numbers.format(shape.width() / 100.0) + " : 1"
                        : shape.width() + " : " + shape.height();
    }

    private static String name(Tones tones) {
        return tones.equals(Tones.TWO)
                ? "A board of on-off lamps"
                : tones.equals(Tones.FULL)
                        ? "A board of colour lamps"
                        : "A board with " + tones.levels() + (tones.colour() ? " levels of colour" : " levels");
    }

    private static Edit setting(String option, Object value) {
        return Declaration.of(SettingsCommand.class)
                .make(
                        parameter -> parameter.name().equals(option) ? List.of(value.toString()) : List.of(),
                        Path.of(""));
    }
}
