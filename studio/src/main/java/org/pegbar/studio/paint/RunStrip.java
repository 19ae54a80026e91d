package org.pegbar.studio.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.paint.RunReview;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.WorkerThreads;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/**
 * A strip along the foot of the picture, with a cell for each drawing of a coloured run. It shows which were painted by
 * hand, how doubtful the others are and which to look at next. A click on a cell goes there.
 */
final class RunStrip {
    private static final double WIDEST_CELL_PX = 26;
    private static final double CELL_HEIGHT_PX = 26;
    private static final double PAD_PX = 6;
    private static final double FOOT_PX = 12;
    private static final double NUMBERED_PX = 18;

    private final Viewer viewer;
    private final Focus focus;
    private final PaintBox box;
    private final Executor worker = WorkerThreads.latest("Run review");
    private Optional<Reviewed> asked = Optional.empty();
    private RunReview review = new RunReview(List.of());

    private record Reviewed(Project project, String layer) {}

    RunStrip(Viewer viewer, Focus focus, PaintBox box) {
        this.viewer = viewer;
        this.focus = focus;
        this.box = box;
    }

    /** The frame of the cell at a place on the canvas. */
    Optional<Integer> frameAt(Point onCanvas) {
        return IntStream.range(0, shown().size())
                .filter(index -> cell(index).contains(onCanvas.x(), onCanvas.y()))
                .mapToObj(index -> shown().get(index).frame())
                .findFirst();
    }

    void paint(Graphics2D graphics) {
        Optional<Reviewed> wanted = box.subject().map(subject -> new Reviewed(subject.project(), subject.layer()));
        if (!wanted.equals(asked)) {
            asked = wanted;
            wanted.ifPresent(each -> worker.execute(() -> look(each)));
        }
        List<RunReview.Stage> stages = shown();
        if (stages.isEmpty()) {
            return;
        }
        Rectangle2D all = cell(0).createUnion(cell(stages.size() - 1));
        graphics.setColor(Theme.faded(Theme.panel(), 0.92));
        graphics.fill(new RoundRectangle2D.Double(
                all.getX() - PAD_PX,
                all.getY() - PAD_PX,
                all.getWidth() + 2 * PAD_PX,
                all.getHeight() + 2 * PAD_PX,
                10,
                10));
        graphics.setFont(Theme.smallFont());
        int most = stages.stream().mapToInt(RunReview.Stage::doubts).max().orElse(0);
        Optional<Integer> suggested = review.suggestedFrame();
        int frame = focus.frame().get();
        for (int index = 0; index < stages.size(); index++) {
            RunReview.Stage stage = stages.get(index);
            boolean here = stage.frame() <= frame
                    && (index + 1 == stages.size() || stages.get(index + 1).frame() > frame);
            paintCell(graphics, cell(index), stage, most, here);
            if (suggested.equals(Optional.of(stage.frame()))) {
                Painting.tag(
                        graphics,
                        here ? "Mend this one next ↓" : "Mend frame " + stage.frame() + " next ↓",
                        new Point(cell(index).getCenterX(), all.getY() - 20));
            }
        }
    }

    private static void paintCell(
            Graphics2D graphics, Rectangle2D cell, RunReview.Stage stage, int mostDoubts, boolean here) {
        Rectangle2D face =
                new Rectangle2D.Double(cell.getX(), cell.getY(), Math.max(1, cell.getWidth() - 2), cell.getHeight());
        boolean byHand = stage.painter() == RunReview.Painter.HAND;
        graphics.setColor(byHand ? Theme.accent() : Theme.well());
        graphics.fill(face);
        if (stage.doubts() > 0) {
            double height = 3 + (face.getHeight() - 3) * stage.doubts() / Math.max(mostDoubts, 4);
            graphics.setColor(Theme.faded(Theme.danger(), 0.75));
            graphics.fill(new Rectangle2D.Double(face.getX(), face.getMaxY() - height, face.getWidth(), height));
        }
        if (cell.getWidth() >= NUMBERED_PX) {
            graphics.setColor(
                    byHand ? Color.WHITE : stage.painter() == RunReview.Painter.NOBODY ? Theme.faint() : Theme.text());
            Painting.centred(
                    graphics, Integer.toString(stage.frame()), new Point(face.getCenterX(), face.getCenterY()));
        }
        if (here) {
            graphics.setColor(Theme.text());
            graphics.draw(face);
        }
    }

    /** None until some drawing has been coloured. */
    private List<RunReview.Stage> shown() {
        return asked.isPresent() ? review.drawings() : List.of();
    }

    private Rectangle2D cell(int index) {
        JComponent canvas = viewer.easel().component();
        int count = review.drawings().size();
        double width = Math.min(WIDEST_CELL_PX, 0.8 * canvas.getWidth() / count);
        return new Rectangle2D.Double(
                (canvas.getWidth() - count * width) / 2 + index * width,
                canvas.getHeight() - FOOT_PX - CELL_HEIGHT_PX,
                width,
                CELL_HEIGHT_PX);
    }

    private void look(Reviewed wanted) {
        try {
            RunReview found = RunReview.of(wanted.project(), wanted.layer(), Frames.ALL);
            SwingUtilities.invokeLater(() -> {
                if (!found.equals(review)) {
                    review = found;
                    viewer.easel().component().repaint();
                }
            });
        } catch (Refusal _) {
            // A layer that is out of the camera's sight has nothing to review.
        }
    }
}
