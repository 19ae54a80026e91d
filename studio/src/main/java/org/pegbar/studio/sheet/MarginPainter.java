package org.pegbar.studio.sheet;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Rig;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.layer.ChosenLayers;
import org.pegbar.studio.peg.PegTool;
import org.pegbar.studio.transport.Transport;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

/** Paints the sheet's margins: the ruler of frames, and each track's header. */
final class MarginPainter {
    static final Color LOOP = new Color(0xf0a030);

    private static final int LABEL_ROOM = 40;

    private final Document document;
    private final Transport transport;
    private final ChosenLayers chosenLayers;
    private final PegTool pegTool;
    private final Grid grid;
    private final Graphics2D pen;

    MarginPainter(
            Document document,
            Transport transport,
            ChosenLayers chosenLayers,
            PegTool pegTool,
            Grid grid,
            Graphics2D pen) {
        this.document = document;
        this.transport = transport;
        this.chosenLayers = chosenLayers;
        this.pegTool = pegTool;
        this.grid = grid;
        this.pen = pen;
    }

    void paintRuler(int playhead) {
        pen.setColor(Theme.panel());
        Painting.fill(pen, pen.getClipBounds());
        transport.loopRange().get().ifPresent(range -> {
            Rectangle band = grid.area(range, new Grid.Lane(new SheetRow.OfNotes(), 0, grid.ruler()));
            pen.setColor(Theme.faded(LOOP, 0.22));
            Painting.fill(pen, band);
            pen.setColor(LOOP);
            for (int edge : List.of(grid.start(range.first()), grid.start(range.last() + 1) - 3)) {
                Painting.fill(pen, grid.area(edge, edge + 3, 0, grid.ruler()));
            }
        });
        pen.setFont(Theme.smallFont());
        Frames frames = grid.framesIn(pen.getClipBounds(), LABEL_ROOM);
        int every = labelEvery();
        for (int frame = frames.first(); frame <= frames.last(); frame++) {
            boolean second = isSecond(document.scene().rate(), frame);
            pen.setColor(Theme.faded(Theme.faint(), second ? 0.9 : 0.4));
            Painting.fill(
                    pen,
                    grid.area(grid.start(frame), grid.start(frame) + 1, grid.ruler() - (second ? 9 : 4), grid.ruler()));
            if ((frame - 1) % every == 0) {
                pen.setColor(second ? Theme.text() : Theme.faint());
                Painting.centred(pen, Integer.toString(frame), labelAt(frame));
            }
        }
        int end = grid.start(document.shown().sceneLength() + 1);
        pen.setColor(Theme.faint());
        Painting.fill(pen, grid.area(end - 1, end + 1, 3, grid.ruler()));
        pen.setColor(Theme.line());
        Painting.fill(pen, grid.area(0, grid.length(), grid.ruler() - 1, grid.ruler()));
        paintPlayhead(playhead);
    }

    /** Whether a second begins on a frame. */
    static boolean isSecond(FrameRate rate, int frame) {
        return (frame - 1) % Math.max(1, Math.round(rate.perSecond())) == 0;
    }

    void paintHeaders(Set<String> opened) {
        pen.setColor(Theme.panel());
        Painting.fill(pen, pen.getClipBounds());
        grid.lanesInSight().forEach(lane -> paintHeader(lane, opened));
        pen.setColor(Theme.line());
        Painting.fill(pen, grid.area(grid.header() - 1, grid.header(), 0, grid.breadth()));
    }

    /** The fewest frames between numbers that leaves them room and lands on every second. */
    private int labelEvery() {
        int digits = Integer.toString(grid.frameAt(grid.length())).length();
        int room = grid.vertical() ? 14 : 8 + 7 * Math.max(2, digits);
        int second = (int) Math.max(1, Math.round(document.scene().rate().perSecond()));
        return IntStream.iterate(1, every -> every + 1)
                .filter(every -> every * grid.cell() >= room && (second % every == 0 || every % second == 0))
                .findFirst()
                .orElseThrow();
    }

    private Point labelAt(int frame) {
        return grid.point(grid.start(frame) + grid.cell() / 2.0, grid.ruler() / 2.0 - 1);
    }

    private void paintPlayhead(int frame) {
        String number = Integer.toString(frame);
        Point at = labelAt(frame);
        int width = Math.max(
                grid.vertical() ? grid.ruler() - 6 : Math.min(grid.cell(), LABEL_ROOM),
                pen.getFontMetrics().stringWidth(number) + 8);
        pen.setColor(Theme.accent());
        pen.fillRoundRect((int) Math.round(at.x() - width / 2.0), (int) at.y() - 8, width, 17, 6, 6);
        pen.setColor(Color.WHITE);
        Painting.centred(pen, number, at);
    }

    private void paintHeader(Grid.Lane lane, Set<String> opened) {
        Heading heading = Heading.of(grid, lane);
        Optional<String> peg = pegTool.chosen().get();
        boolean chosen = switch (lane.track()) {
            case SheetRow.OfLayer each ->
                peg.isEmpty() && chosenLayers.includes(each.layer().name());
            case SheetRow.OfPeg each -> peg.equals(Optional.of(each.name()));
            case SheetRow.OfKeys _, SheetRow.OfSounds _, SheetRow.OfMouths _, SheetRow.OfNotes _ -> false;
        };
        if (chosen) {
            pen.setColor(Theme.chosen());
            Painting.fill(pen, heading.whole());
        }
        boolean dim = switch (lane.track()) {
            case SheetRow.OfLayer each -> {
                paintSwitches(each.layer(), heading);
                yield each.layer().is(Look.Trait.HIDDEN);
            }
            case SheetRow.OfSounds each -> {
                Marks.icon(pen, each.isMuted() ? "volume-off" : "volume-high", Theme.faint(), heading.eye());
                yield each.isMuted();
            }
            case SheetRow.OfKeys _, SheetRow.OfPeg _, SheetRow.OfMouths _, SheetRow.OfNotes _ -> !chosen;
        };
        if (!heading.icon().isEmpty()) {
            Marks.icon(pen, icon(lane.track()), Theme.faint(), heading.icon());
        }
        lane.track()
                .moves()
                .filter(_ -> lane.track().opens())
                .ifPresent(owner -> Marks.icon(
                        pen,
                        opened.contains(owner.name()) ? "chevron-down" : "chevron-right",
                        Theme.move(),
                        heading.opener()));
        lane.track().tag().ifPresent(tag -> {
            pen.setColor(Painting.colour(tag.colour()));
            Painting.fill(pen, grid.area(0, 3, lane.from(), lane.to()));
        });
        pen.setFont(grid.vertical() ? Theme.smallFont() : Theme.font().deriveFont(12f));
        pen.setColor(dim ? Theme.faint() : Theme.text());
        Marks.write(pen, lane.track().title(), heading.name());
        pen.setColor(Theme.line());
        Painting.fill(pen, grid.area(0, grid.header(), lane.to() - 1, lane.to()));
    }

    private void paintSwitches(Layer layer, Heading heading) {
        Color off = Theme.faded(Theme.faint(), 0.45);
        boolean hidden = layer.is(Look.Trait.HIDDEN);
        boolean locked = layer.is(Look.Trait.LOCKED);
        Marks.icon(pen, hidden ? "eye-off-outline" : "eye-outline", hidden ? off : Theme.text(), heading.eye());
        Marks.icon(pen, locked ? "lock" : "lock-open-variant-outline", locked ? Theme.text() : off, heading.lock());
    }

    private static String icon(SheetRow track) {
        return switch (track) {
            case SheetRow.OfLayer each when each.column().isEmpty() -> each.folded() ? "folder" : "folder-open-outline";
            case SheetRow.OfLayer each when each.layer().is(Look.Trait.TRACING) -> "image-filter-center-focus-weak";
            case SheetRow.OfLayer each when each.layer().is(Look.Trait.CLIPPED) -> "arrow-down-left";
            case SheetRow.OfLayer each when each.layer().look().mask().isPresent() -> "circle-box-outline";
            case SheetRow.OfLayer each when each.layer().is(Look.Trait.PINNED) -> "pin-outline";
            case SheetRow.OfLayer _ -> "draw";
            case SheetRow.OfPeg each -> each.name().equals(Rig.CAMERA) ? "video-outline" : "axis-arrow";
            case SheetRow.OfKeys _ -> "rhombus-medium-outline";
            case SheetRow.OfSounds _ -> "music-note";
            case SheetRow.OfMouths _ -> "account-voice";
            case SheetRow.OfNotes _ -> "comment-text-outline";
        };
    }
}
