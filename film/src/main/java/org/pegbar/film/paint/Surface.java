package org.pegbar.film.paint;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.fill.Stencil;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Guess;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** The drawing that a layer shows on a frame, divided into areas and ready for paint. */
public final class Surface {
    private final Project project;
    private final String layer;
    private final int frame;
    private final FillBounds bounding;
    private final Affine toField;
    private final Linework linework;

    private Surface(Project project, String layer, int frame, FillBounds bounding, Affine toField, Linework linework) {
        this.project = project;
        this.layer = layer;
        this.frame = frame;
        this.bounding = bounding;
        this.toField = toField;
        this.linework = linework;
    }

    public static Surface of(Project project, String layer, int frame, FillBounds bounding) {
        return of(project, layer, frame, bounding, (ink, window) -> Linework.of(ink, window, bounding.gapPx()));
    }

    /** The same, for one of so many drawings that its areas are not worth keeping. */
    static Surface passing(Project project, String layer, int frame, FillBounds bounding) {
        return of(project, layer, frame, bounding, (ink, window) -> Linework.passing(ink, window, bounding.gapPx()));
    }

    private static Surface of(
            Project project, String layer, int frame, FillBounds bounding, BiFunction<Plane, Box, Linework> divide) {
        Project ready = withOwnDrawing(project, layer, frame, bounding);
        Affine toField = planeToField(ready, layer, frame);
        Plane ink = bounding.linesLayer()
                .map(lines -> inkOf(ready, lines, frame, toField))
                .orElse(ready.cel(layer, frame).ink());
        Box window = toField.inverse().apply(ready.scene().field().size().box()).union(ink.bounds());
        return new Surface(ready, layer, frame, bounding, toField, divide.apply(ink, window));
    }

    /** Paint on a layer of its own gets a new drawing for each drawing of lines, for as long as that one shows. */
    static Project withOwnDrawing(Project project, String name, int frame, FillBounds bounding) {
        Layer layer = project.scene().layer(name);
        Column own = layer.column();
        Column lines = bounding.column(project.scene(), name);
        if (frame > lines.length() || lines.drawingOn(frame) == Column.BLANK) {
            return project;
        }
        Frames span = lines.span(lines.indexOn(frame));
        if (own.drawingOn(frame) != Column.BLANK
                && (span.first() <= own.length() || own.after() == Column.After.LOOP)) {
            return project;
        }
        // Frames passed over stay blank, rather than holding the paint of other lines.
        return project.changeLayer(name, painted -> painted.withContent(own.withAfter(Column.After.BLANK)))
                .expose(name, span, Drawing.of(project.nextLabel(layer), Cel.BLANK))
                .changeLayer(
                        name, painted -> painted.withContent(painted.column().withAfter(own.after())));
    }

    private static Affine planeToField(Project project, String layer, int frame) {
        Scene scene = project.scene();
        return project.cel(layer, frame)
                .placement()
                .then(scene.toField(scene.layer(layer), frame)
                        .orElseThrow(
                                () -> new Refusal("layer '" + layer + "' is behind the camera on frame " + frame)));
    }

    /** Another layer's ink, in the pixels of the painted one's planes. */
    private static Plane inkOf(Project project, String lines, int frame, Affine paintToField) {
        Affine linesToField = planeToField(project, lines, frame);
        Plane ink = project.cel(lines, frame).ink();
        if (linesToField.equals(paintToField)) {
            return ink;
        }
        Affine across = linesToField.then(paintToField.inverse());
        return Plane.of(
                Sheet.show(Cel.BLANK.withInk(ink), project.library().swatches(), across, Sampling.SMOOTH),
                across.apply(ink.bounds()));
    }

    /** The areas as they are from a place on the field, which matters in a picture whose colour is part of its ink. */
    public Surface seenFrom(Point onField) {
        return new Surface(project, layer, frame, bounding, toField, linework.seenFrom(toPlane(onField)));
    }

    public Linework linework() {
        return linework;
    }

    public Cel cel() {
        return project.cel(layer, frame);
    }

    /** Takes the planes' pixels to the field's. */
    public Affine toField() {
        return toField;
    }

    public Point toPlane(Point onField) {
        return toField.inverse().apply(onField);
    }

    /** The project with each pixel value painted by hand through its stencil. */
    public Project paint(Map<Integer, Stencil> coats) {
        Optional<Stencil> all = coats.values().stream().reduce(Stencil::or);
        return all.map(stencil -> with(
                        uncovered(stencil).withPaint(Stencil.paint(cel().paint(), coats)), guess().settled(stencil)))
                .orElse(project);
    }

    /** The project with any paper in the drawing's own ink made clear within a stencil, so that paint can show there. */
    public Project bared(Stencil stencil) {
        return with(uncovered(stencil), guess().settled(stencil));
    }

    /** The cel with any paper in its own ink made clear within a stencil. */
    Cel uncovered(Stencil stencil) {
        return hasOwnLines() ? cel().withInk(linework.inkOverPaint(stencil)) : cel();
    }

    boolean hasOwnLines() {
        return bounding.linesLayer()
                .map(lines ->
                        project.scene().layer(lines).equals(project.scene().layer(layer)))
                .orElse(true);
    }

    Guess guess() {
        return guess(project, layer, frame);
    }

    /** An approval lapses when all of the drawing's paint is taken away. */
    static Guess guess(Project project, String layer, int frame) {
        return project.library()
                .drawings()
                .find(project.scene().layer(layer).column().drawingOn(frame))
                .map(Drawing::guess)
                .filter(guess -> !guess.isApproved()
                        || !project.cel(layer, frame).paint().isEmpty())
                .orElse(Guess.NONE);
    }

    static boolean hasHandPaint(Project project, String layer, int frame) {
        return !project.cel(layer, frame)
                .paint()
                .equals(guess(project, layer, frame).paint());
    }

    /** The places on the field, in a layer's drawing on a frame, whose paint was guessed with doubt and is unreviewed. */
    public static List<Point> doubts(Project project, String layer, int frame) {
        Guess guess = guess(project, layer, frame);
        List<Point> open = guess.doubts().isEmpty()
                ? List.of()
                : guess.openDoubts(project.cel(layer, frame).paint());
        return open.isEmpty()
                ? open
                : open.stream().map(planeToField(project, layer, frame)::apply).toList();
    }

    /** The project with the paint of a layer's drawing on a frame taken as the painter's own. */
    public static Project approved(Project project, String layer, int frame) {
        if (project.cel(layer, frame).paint().isEmpty()) {
            throw new Refusal("layer '" + layer + "' has no painted drawing on frame " + frame);
        }
        project.scene().requireUnlocked(project.scene().layer(layer));
        return guess(project, layer, frame).isApproved() ? project : withGuess(project, layer, frame, Guess.APPROVED);
    }

    /** The project with this drawing's pixels and guess replaced. */
    private Project with(Cel cel, Guess guess) {
        return with(project, layer, frame, cel, guess);
    }

    static Project with(Project project, String layer, int frame, Cel cel, Guess guess) {
        return withGuess(project.draw(layer, frame, _ -> cel), layer, frame, guess);
    }

    private static Project withGuess(Project drawn, String layer, int frame, Guess guess) {
        int number = drawn.scene().layer(layer).column().drawingOn(frame);
        Shelf<Drawing> drawings = drawn.library().drawings();
        return drawn.withLibrary(drawn.library()
                .withDrawings(drawings.with(number, drawings.get(number).withGuess(guess))));
    }
}
