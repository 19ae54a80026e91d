package org.pegbar.studio.sheet;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.cel.Point;
import org.pegbar.film.scene.Pan;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.track.Track;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;

/** Paints keys and the moves between them, on the frames in sight. */
record KeyPainter(Grid grid, Graphics2D pen, Frames frames) {
    void paintPeg(Peg peg, Grid.Lane lane) {
        int across = (int)
                (grid.vertical() ? grid.key(1, lane).x() : grid.key(1, lane).y());
        Stream<Frames> keyed = peg.tracks()
                .all()
                .map(track -> new Frames(track.keys().getFirst().frame(), track.lastFrame()));
        Stream.concat(keyed, peg.pans().stream().map(Pan::frames)).forEach(moving -> paintMove(moving, across));
        for (int frame = frames.first(); frame <= frames.last() && !peg.tracks().isEmpty(); frame++) {
            if (peg.tracks().isKeyedOn(frame)) {
                paintDiamond(grid.key(frame, lane), Theme.move());
            }
        }
    }

    void paintKeys(SheetRow.OfKeys row, Grid.Lane lane, Optional<KeyBox> chosen) {
        Optional<Frames> selected = chosen.filter(box -> box.covers(row)).map(KeyBox::frames);
        selected.ifPresent(box -> {
            fill(Theme.faded(Theme.accent(), 0.3), grid.area(box, lane));
            for (int edge : List.of(grid.start(box.first()), grid.start(box.last() + 1) - 2)) {
                fill(Theme.accent(), grid.area(edge, edge + 2, lane.from(), lane.to()));
            }
        });
        List<Track.Key> keys = row.keys().keys();
        int last = Math.min(keys.size() - 1, row.keys().indexOn(frames.last()) + 1);
        for (int index = Math.max(0, row.keys().indexOn(frames.first())); index <= last; index++) {
            Track.Key key = keys.get(index);
            if (index < last
                    && !key.ease().equals(Ease.HOLD)
                    && !key.value().equals(keys.get(index + 1).value())) {
                paintMove(new Frames(key.frame(), keys.get(index + 1).frame()), lane.middle());
            }
            paintDiamond(
                    grid.key(key.frame(), lane),
                    selected.filter(box -> box.contains(key.frame())).isPresent() ? Theme.text() : Theme.move());
        }
    }

    private void paintMove(Frames moving, int across) {
        fill(
                Theme.move(),
                grid.area(
                        Math.max(0, grid.start(moving.first()) + grid.cell() / 2),
                        Math.min(grid.length(), grid.start(moving.last()) + grid.cell() / 2),
                        across,
                        across + 1));
    }

    void paintDiamond(Point at, Color colour) {
        Shape diamond = Painting.diamond(at, 5);
        pen.setColor(colour);
        pen.fill(diamond);
        pen.setColor(Theme.well());
        pen.draw(diamond);
    }

    private void fill(Color colour, Rectangle area) {
        pen.setColor(colour);
        Painting.fill(pen, area);
    }
}
