package org.pegbar.studio.sheet;

import java.awt.Rectangle;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.studio.Driver;

/** Finds a sheet in the window, and the places on it that tests point at. */
final class Sheets {
    static final String THREE_ON_TWOS = """
            new --size 320x180
            layer sky
            layer ball
            new-drawing ball --frame 1 --on 2
            new-drawing ball --frame 3 --on 2
            new-drawing ball --frame 5 --on 2
            """;

    private Sheets() {}

    static SheetView view(Driver user, String pane) {
        user.act(() -> user.desk().registry().reveal(pane.toLowerCase(Locale.ROOT)));
        return user.find(SheetView.class, pane + " cells");
    }

    static Grid.Lane lane(Grid grid, String track) {
        return grid.lanes().stream()
                .filter(lane -> lane.track().title().equals(track))
                .findFirst()
                .orElseThrow();
    }

    /** A place on a track; a whole number of frames is the middle of that cell. */
    static Point cell(SheetView view, String track, double frame) {
        Grid grid = Driver.ask(view::grid);
        return grid.point(
                grid.start(1) + (frame - 0.5) * grid.cell(), lane(grid, track).middle() - 2);
    }

    static Point ruler(SheetView view, int frame) {
        Grid grid = Driver.ask(view::grid);
        return grid.point(grid.start(frame) + grid.cell() / 2.0, 10);
    }

    static Point header(SheetView view, String track, Function<Heading, Rectangle> part) {
        Grid grid = Driver.ask(view::grid);
        Rectangle area = part.apply(Heading.of(grid, lane(grid, track)));
        return new Point(area.getCenterX(), area.getCenterY());
    }

    static String column(Driver user, String layer) {
        Project project = user.project();
        Column column = project.scene().layer(layer).column();
        return IntStream.rangeClosed(1, column.length())
                .mapToObj(frame -> project.library()
                        .drawings()
                        .find(column.drawingOn(frame))
                        .map(drawing -> drawing.label())
                        .orElse("."))
                .collect(Collectors.joining());
    }
}
