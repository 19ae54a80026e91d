package org.pegbar.studio.sheet;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.render.Film;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.scene.Trim;
import org.pegbar.film.track.Track;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.layer.ChosenLayers;
import org.pegbar.studio.widget.DrawingPicture;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.timing.Frames;

/** Paints the body of the sheet. It looks only at the frames and tracks in sight, however many there are. */
final class CellPainter {
    private static final Color KEY = new Color(0x5b8fd6);
    private static final Color BREAKDOWN = new Color(0xc99a3c);
    private static final Color IN_BETWEEN = new Color(0x8a909c);
    private static final Color SOUND = new Color(0x3fae8a);
    private static final int NARROWEST_THUMBNAIL = 20;
    private static final int WIDEST_THUMBNAIL = 26;
    private static final int LONGEST_NOTE = 320;
    private static final int NAME_HEIGHT = 12;

    /** How strongly frames show that lie beyond a column's length, in its last hold or a later turn of its loop. */
    private static final double ECHO = 0.15;

    private final Focus focus;
    private final Thumbnails thumbnails;
    private final ChosenLayers chosenLayers;
    private final Waveforms waveforms;
    private final Project project;
    private final Grid grid;
    private final Graphics2D pen;
    private final SheetView view;
    private final Frames frames;
    private final KeyPainter keyPainter;
    private final Swatches colours;
    private final int sceneLength;

    CellPainter(
            Document document,
            Focus focus,
            Thumbnails thumbnails,
            ChosenLayers chosenLayers,
            Waveforms waveforms,
            Grid grid,
            Graphics2D pen,
            SheetView view) {
        this.focus = focus;
        this.thumbnails = thumbnails;
        this.chosenLayers = chosenLayers;
        this.waveforms = waveforms;
        this.grid = grid;
        this.pen = pen;
        this.view = view;
        project = document.shown();
        frames = grid.framesIn(pen.getClipBounds(), 6);
        keyPainter = new KeyPainter(grid, pen, frames);
        colours = project.library().swatches();
        sceneLength = project.sceneLength();
    }

    void paint() {
        pen.setFont(Theme.smallFont());
        paintGround();
        for (Grid.Lane lane : grid.lanesInSight()) {
            lane.track().column().ifPresent(column -> paintColumn(column, lane));
            lane.track().moves().ifPresent(moves -> keyPainter.paintPeg(moves.peg(), lane));
            switch (lane.track()) {
                case SheetRow.OfLayer each -> paintSelection(each.layer(), lane);
                case SheetRow.OfSounds each -> each.clips().forEach(clip -> paintSound(clip, each.isShared(), lane));
                case SheetRow.OfMouths each -> new MouthLane(project, grid, pen).paint(each, lane, frames);
                case SheetRow.OfNotes _ -> paintNotes(lane);
                case SheetRow.OfKeys each ->
                    keyPainter.paintKeys(each, lane, view.sheet().selected().get());
                case SheetRow.OfPeg _ -> {}
            }
        }
        paintEnd();
        int now = grid.start(view.playhead());
        fill(Theme.faded(Theme.accent(), 0.16), grid.area(now, now + grid.cell(), 0, grid.breadth()));
    }

    private void paintGround() {
        fill(Theme.well(), pen.getClipBounds());
        int tracksEnd = grid.lanes().getLast().to();
        fill(
                Theme.faded(Theme.text(), 0.045),
                grid.area(
                        0,
                        Math.min(grid.length(), grid.start(sceneLength + 1)),
                        0,
                        Math.min(grid.breadth(), tracksEnd)));
        Color faint = Theme.faded(Theme.line(), 0.55);
        for (int frame = frames.first(); frame <= frames.last(); frame++) {
            boolean second = MarginPainter.isSecond(project.scene().rate(), frame);
            if (second || grid.cell() >= 8) {
                fill(
                        second ? Theme.faded(Theme.faint(), 0.5) : faint,
                        grid.area(grid.start(frame), grid.start(frame) + 1, 0, Math.min(grid.breadth(), tracksEnd)));
            }
        }
        grid.lanesInSight().forEach(lane -> fill(Theme.line(), grid.area(0, grid.length(), lane.to() - 1, lane.to())));
    }

    /** What lies past a set end is in no export, so it is dimmed. */
    private void paintEnd() {
        int end = grid.start(sceneLength + 1);
        if (project.scene().frames() != Scene.AS_LONG_AS_NEEDED && end < grid.length()) {
            fill(Theme.faded(Theme.well(), 0.6), grid.area(Math.max(0, end), grid.length(), 0, grid.breadth()));
            fill(Theme.faint(), grid.area(end, end + 1, 0, grid.breadth()));
        }
    }

    private void paintColumn(Column column, Grid.Lane lane) {
        List<Caption> labels = new ArrayList<>();
        for (int frame = frames.first(); frame <= frames.last(); ) {
            Frames run = column.runOn(frame);
            int number = column.drawingOn(frame);
            frame = run.last() + 1;
            if (number == Column.BLANK) {
                continue;
            }
            Drawing drawing = project.library().drawings().get(number);
            Color colour = switch (drawing.mark()) {
                case KEY ->
                    lane.track().tag().map(tag -> Painting.colour(tag.colour())).orElse(KEY);
                case BREAKDOWN -> BREAKDOWN;
                case IN_BETWEEN -> IN_BETWEEN;
            };
            if (run.first() > column.length()) {

                Rectangle block = paintBlock(run, lane, Theme.faded(colour, ECHO));
                labels.add(new Caption(drawing.label(), face(block, 2), Theme.faint()));
                continue;
            }
            Frames written = new Frames(run.first(), Math.min(run.last(), column.length()));
            if (run.last() > written.last()) {
                paintBlock(new Frames(written.last() + 1, run.last()), lane, Theme.faded(colour, ECHO));
            }
            labels.add(paintFace(drawing, paintBlock(written, lane, Theme.faded(colour, 0.5))));
        }
        Caption.paintAll(labels, grid, pen);
    }

    private Rectangle paintBlock(Frames run, Grid.Lane lane, Color colour) {
        Rectangle block = grid.area(run, lane);
        block.setBounds(
                block.x + 1,
                block.y + 1,
                block.width - (grid.vertical() ? 3 : 1),
                block.height - (grid.vertical() ? 1 : 3));

        fill(colour, block);
        return block;
    }

    /** Where a block's thumbnail and label go, less a margin on the left. They stay in sight through a long hold. */
    private Rectangle face(Rectangle whole, int margin) {
        Rectangle block = whole.intersection(
                grid.area(grid.header(), Integer.MAX_VALUE / 2, -whole.width - whole.height, Integer.MAX_VALUE / 2));
        return new Rectangle(
                block.x + margin,
                block.y,
                block.width - margin - 1,
                grid.vertical() ? Math.min(block.height, grid.cell() - 1) : block.height);
    }

    /** Paints the thumbnail, if there is room for one, and gives the label. */
    private Caption paintFace(Drawing drawing, Rectangle block) {
        Rectangle face = face(block, 2);
        int labelWidth = pen.getFontMetrics().stringWidth(drawing.label());
        int width = !grid.vertical() && face.width >= WIDEST_THUMBNAIL + labelWidth + 3
                ? WIDEST_THUMBNAIL
                : NARROWEST_THUMBNAIL;
        boolean beside = grid.vertical() || face.width >= width + labelWidth + 3;
        if (face.width < width || face.height < (beside ? NARROWEST_THUMBNAIL * 3 / 4 : NARROWEST_THUMBNAIL + 8)) {
            return new Caption(drawing.label(), face, Theme.text());
        }
        Rectangle picture = new Rectangle(face.x, face.y + 2, width, beside ? face.height - 4 : face.height - 14);
        DrawingPicture.paint(pen, picture, view, thumbnails, project, colours, drawing);
        return new Caption(
                drawing.label(),
                beside
                        ? new Rectangle(face.x + width + 3, face.y, face.width - width - 3, face.height)
                        : new Rectangle(
                                face.x + Math.max(0, (width - labelWidth) / 2),
                                picture.y + picture.height,
                                face.width,
                                12),
                Theme.text());
    }

    private void paintSound(SoundClip clip, boolean named, Grid.Lane lane) {
        SoundTrack track = clip.track();
        Trim part = track.part(project.library());
        Trim heard = Film.heard(project, track);
        double secondsAPixel = project.scene().rate().seconds(1) / grid.cell();
        int start = grid.start(track.frame());
        int from = Math.max(start, grid.start(frames.first()));
        int to = (int) Math.min(start + Math.ceil(part.seconds() / secondsAPixel), grid.start(frames.last() + 1));
        if (to <= from) {
            return;
        }
        Color colour = track.muted() ? IN_BETWEEN : SOUND;
        fill(Theme.faded(colour, 0.18), grid.area(from, to, lane.from() + 1, lane.to() - 2));
        int room = (lane.to() - lane.from()) / 2 - 2;
        for (int along = from; along < to; along++) {
            double played = (along - start) * secondsAPixel;
            double loudness = heard.loudness(played);
            double peak = waveforms.peak(clip.sound(), part.fromSeconds() + played, secondsAPixel, view);
            int reach =
                    (int) Math.round(room * Math.min(1, peak * track.gainAt(part.fromSeconds() + played) * loudness));
            fill(colour, grid.area(along, along + 1, lane.middle() - 1 - reach, lane.middle() + reach));
            if (loudness > 0 && loudness < 1) {
                int level = lane.to() - 3 - (int) Math.round(2 * room * loudness);
                fill(Theme.text(), grid.area(along, along + 1, level, level + 1));
            }
        }
        if (named) {
            paintName(clip, colour, lane);
        }
        track.loudness().ifPresent(keys -> paintLoudness(new LoudnessLine(keys, track, project, grid, lane), from, to));
    }

    /** Marks where a sound begins in a row that it shares, and says who speaks it. The name stays in sight through a long sound. */
    private void paintName(SoundClip clip, Color colour, Grid.Lane lane) {
        int start = grid.start(clip.track().frame());
        fill(colour, grid.area(start, start + 1, lane.from() + 1, lane.to() - 2));
        String speakers = clip.track().lines().stream()
                .map(line -> line.speaker().layer())
                .distinct()
                .collect(Collectors.joining(", "));
        String name = speakers.isEmpty() || grid.vertical()
                ? clip.sound().name()
                : speakers + ": " + clip.sound().name();
        Rectangle seen = grid.area(
                Math.max(start + 1, grid.header()),
                (int) Math.min(start + clip.frames() * grid.cell(), grid.length()),
                lane.from() + 1,
                lane.to() - 2);
        Rectangle tag = seen.intersection(
                new Rectangle(seen.x, seen.y, pen.getFontMetrics().stringWidth(name) + 6, NAME_HEIGHT));
        if (tag.width > 0 && tag.height == NAME_HEIGHT) {
            fill(Theme.faded(Theme.well(), 0.6), tag);
            pen.setColor(Theme.text());
            Marks.write(pen, name, new Rectangle(tag.x + 3, tag.y, tag.width - 4, tag.height));
        }
    }

    private void paintLoudness(LoudnessLine line, int from, int to) {
        for (int along = from; along < to; along++) {
            int here = line.across(along);
            int next = line.across(along + 1);
            fill(Theme.move(), grid.area(along, along + 1, Math.min(here, next), Math.max(here, next) + 1));
        }
        for (Track.Key key : line.keys()) {
            if (line.along(key) >= from && line.along(key) <= to) {
                keyPainter.paintDiamond(line.diamond(key), Theme.move());
            }
        }
    }

    /** In the timeline a note runs on until the next one, so they are painted from the last to the first. */
    private void paintNotes(Grid.Lane lane) {
        Frames near = grid.framesIn(pen.getClipBounds(), LONGEST_NOTE);
        int next = Integer.MAX_VALUE;
        for (int frame = near.last(); frame >= near.first(); frame--) {
            String note = project.scene().notes().get(frame);
            if (note != null) {
                Rectangle cell = grid.area(grid.start(frame), grid.start(frame + 1), lane.from(), lane.to() - 1);
                fill(BREAKDOWN, new Rectangle(cell.x, cell.y + 2, 2, cell.height - 4));
                pen.setColor(Theme.text());
                Marks.write(
                        pen,
                        note,
                        new Rectangle(
                                cell.x + 5,
                                cell.y,
                                (grid.vertical() ? cell.width : (int) Math.min(LONGEST_NOTE, (long) next - cell.x)) - 6,
                                cell.height));
                next = cell.x;
            }
        }
    }

    private void paintSelection(Layer layer, Grid.Lane lane) {
        if (chosenLayers.includes(layer.name())) {
            Optional<Frames> range = focus.range().get();
            Rectangle area = grid.area(range.orElseGet(() -> Frames.of(view.playhead())), lane);
            range.ifPresent(_ -> fill(Theme.faded(Theme.accent(), 0.25), area));
            outline(
                    range.isPresent() ? Theme.text() : Theme.accent(),
                    area.x,
                    area.y,
                    area.width - (grid.vertical() ? 2 : 0),
                    area.height - (grid.vertical() ? 0 : 2));
        }
    }

    /** Four fills, which are far quicker than a smoothed line around a long range. */
    private void outline(Color colour, int left, int top, int width, int height) {
        fill(colour, new Rectangle(left, top, width + 1, 1));
        fill(colour, new Rectangle(left, top + height, width + 1, 1));
        fill(colour, new Rectangle(left, top, 1, height));
        fill(colour, new Rectangle(left + width, top, 1, height));
    }

    private void fill(Color colour, Rectangle area) {
        pen.setColor(colour);
        Painting.fill(pen, area);
    }
}
