package org.pegbar.studio.sheet;

import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import org.pegbar.commands.speech.MoveMouthCommand;
import org.pegbar.commands.speech.SetMouthCommand;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.Speaker;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.film.speech.MouthFrames;
import org.pegbar.film.speech.Swappable;
import org.pegbar.speech.mouth.MouthShape;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.PendingEdit;
import org.pegbar.studio.widget.MouthIcon;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Frames;

/** The pointer on a mouth shape, which it moves, lengthens by either end, or swaps. The sound is scrubbed as it goes. */
final class MouthGrip implements Grip {
    private static final int EDGE_PIXELS = 4;

    /** A shape that lasts longer than this is a rest, whose ends need not be found. */
    private static final int REACH_FRAMES = 500;

    private final Document document;
    private final Focus focus;
    private final Thumbnails thumbnails;
    private final SheetView view;
    private final String layer;
    private final MouthFrames mouths;
    private final MouseEvent at;
    private final int frame;
    private final Frames run;
    private final PendingEdit pending;

    /** The first frame after the edge that is held, if one is. */
    private final OptionalInt edge;

    private MouthGrip(
            Document document,
            Focus focus,
            Thumbnails thumbnails,
            SheetView view,
            String layer,
            MouthFrames mouths,
            MouseEvent at) {
        this.document = document;
        this.focus = focus;
        this.thumbnails = thumbnails;
        this.view = view;
        this.layer = layer;
        this.mouths = mouths;
        this.at = at;
        Grid grid = view.grid();
        frame = grid.frameAt(grid.along(at));
        run = mouths.runOn(frame).orElseThrow();
        pending = new PendingEdit(document);
        edge = IntStream.of(run.first(), run.last() + 1)
                .filter(start -> Math.abs(grid.start(start) - grid.along(at)) <= Math.min(EDGE_PIXELS, grid.cell() / 4))
                .findFirst();
    }

    static Grip at(
            Document document,
            Focus focus,
            Thumbnails thumbnails,
            SheetView view,
            SheetRow.OfMouths row,
            MouseEvent event) {
        int frame = view.grid().frameAt(view.grid().along(event));
        Frames near = new Frames(Math.max(1, frame - REACH_FRAMES), Math.min(Frames.LIMIT, frame + REACH_FRAMES));
        return row.speakerOn(frame)
                .flatMap(layer -> Dialogue.mouths(document.project(), layer, near)
                        .filter(mouths -> mouths.shapeOn(frame).isPresent())
                        .<Grip>map(mouths -> new MouthGrip(document, focus, thumbnails, view, layer, mouths, event)))
                .orElse(Grip.NONE);
    }

    private MouthShape shapeOn(int other) {
        return mouths.shapeOn(other).orElse(MouthShape.X);
    }

    @Override
    public int cursor() {
        return edge.isPresent() ? Grip.stretching(view.grid()) : Grip.super.cursor();
    }

    @Override
    public String tip() {
        return Widgets.capitalised(shapeOn(frame).looks()) + ", for "
                + shapeOn(frame).sounds() + ". Drag it or its ends, or double-click to swap it";
    }

    @Override
    public void press() {
        focus.layerName().set(layer);
        focus.frame().set(frame);
    }

    @Override
    public void drag(MouseEvent event) {
        Grid grid = view.grid();
        int lowest = mouths.byFrame().firstKey();
        int highest = mouths.byFrame().lastKey();
        if (edge.isPresent()) {
            int from = edge.getAsInt();
            int to = Math.clamp(grid.frameAt(grid.along(event) + grid.cell() / 2), lowest, highest + 1);
            Frames gained = new Frames(Math.min(from, to), Math.max(Math.min(from, to), Math.max(from, to) - 1));
            pending.show(
                    new SetMouthCommand(layer, Optional.of(shapeOn(to < from ? from : from - 1)), gained), to != from);
            focus.frame().set(Math.min(to, highest));
        } else {
            int to = Math.clamp(grid.frameAt(grid.along(event)), lowest, highest);
            pending.show(new MoveMouthCommand(layer, frame, to - frame), to != frame);
            focus.frame().set(to);
        }
    }

    @Override
    public void drop() {
        pending.perform();
    }

    @Override
    public void doubleClick() {
        menu().ifPresent(menu -> menu.show(view, at.getX(), at.getY()));
    }

    @Override
    public Optional<JPopupMenu> menu() {
        Project project = document.project();
        Speaker speaker = Dialogue.requireSpeaker(project, layer);
        Swappable mouth = Swappable.mouthOf(project, speaker).orElseThrow();
        JPopupMenu menu = new JPopupMenu();
        for (MouthShape shape : MouthShape.ALL) {
            JMenuItem item = menu.add(shape + "   " + Widgets.capitalised(shape.looks()) + ": " + shape.sounds());
            item.setIcon(new MouthIcon(
                    thumbnails,
                    mouth,
                    speaker.chart().within(mouth.names()).drawing(shape),
                    project.library().swatches(),
                    36,
                    24));
            item.setMnemonic(shape.letter());
            item.addActionListener(_ -> document.perform(new SetMouthCommand(layer, Optional.of(shape), run)));
        }
        menu.addSeparator();
        JMenuItem reset = menu.add("Take the correction off");
        reset.setEnabled(mouths.byFrame().subMap(run.first(), run.last() + 1).values().stream()
                .anyMatch(MouthFrames.Mouth::corrected));
        reset.addActionListener(_ -> document.perform(new SetMouthCommand(layer, Optional.empty(), run)));
        return Optional.of(menu);
    }
}
