package org.pegbar.studio.sheet;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.Optional;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.film.speech.MouthFrames;
import org.pegbar.speech.mouth.MouthShape;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.timing.Frames;

/** Paints the speakers' shapes under the waveform: a block for each, with its letter, and a line under those set by hand. */
record MouthLane(Project project, Grid grid, Graphics2D pen) {
    private static final Color SHUT = new Color(0xd9604c);
    private static final Color BITE = new Color(0xc99a3c);
    private static final Color OPEN = new Color(0x3fae8a);
    private static final Color ROUND = new Color(0x5b8fd6);
    private static final int NARROWEST_LETTER = 9;

    void paint(SheetRow.OfMouths row, Grid.Lane lane, Frames inSight) {
        Frames near = new Frames(Math.max(1, inSight.first() - 1), inSight.last());
        for (String layer : row.layers()) {
            Dialogue.mouths(project, layer, near).ifPresent(mouths -> {
                for (int frame = inSight.first(); frame <= inSight.last(); frame++) {
                    MouthFrames.Mouth mouth = mouths.byFrame().get(frame);
                    if (mouth != null && row.speakerOn(frame).equals(Optional.of(layer))) {
                        paintFrame(
                                mouth,
                                grid.area(Frames.of(frame), lane),
                                !mouths.shapeOn(frame - 1).equals(mouths.shapeOn(frame)));
                    }
                }
            });
        }
    }

    private void paintFrame(MouthFrames.Mouth mouth, Rectangle cell, boolean starts) {
        int gap = starts && grid.cell() > 3 ? 1 : 0;
        Rectangle block = grid.vertical()
                ? new Rectangle(cell.x + 2, cell.y + gap, cell.width - 5, cell.height - gap)
                : new Rectangle(cell.x + gap, cell.y + 2, cell.width - gap, cell.height - 5);
        pen.setColor(colour(mouth.shape()));
        Painting.fill(pen, block);
        pen.setColor(Theme.text());
        if (mouth.corrected()) {
            Painting.fill(
                    pen,
                    grid.vertical()
                            ? new Rectangle(block.x, block.y, 2, block.height)
                            : new Rectangle(block.x, block.y + block.height - 2, block.width, 2));
        }
        if (starts && grid.cell() >= NARROWEST_LETTER) {
            pen.setColor(mouth.shape() == MouthShape.X ? Theme.faint() : Theme.text());
            Painting.centred(pen, mouth.shape().name(), new Point(block.getCenterX(), block.getCenterY()));
        }
    }

    private static Color colour(MouthShape shape) {
        return switch (shape) {
            case A -> Theme.faded(SHUT, 0.75);
            case G -> Theme.faded(BITE, 0.65);
            case B, H -> Theme.faded(OPEN, 0.22);
            case C -> Theme.faded(OPEN, 0.42);
            case D -> Theme.faded(OPEN, 0.65);
            case E -> Theme.faded(ROUND, 0.6);
            case F -> Theme.faded(ROUND, 0.38);
            case X -> Theme.faded(Theme.faint(), 0.12);
        };
    }
}
