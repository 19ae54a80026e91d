package org.pegbar.studio.inbetween;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.film.inbetween.Gap;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.PartChart;
import org.pegbar.film.onion.OnionSkins;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Widgets;

/** The chart of a gap as animators draw it in a key's corner: a line from key to key, with a tick for each in-between. Each part that has its own chart has a row above. */
record TickChart(Gap gap, Inbetween.Chart chart, int current, Size canvas) {
    private static final double ROW_PX = 34;
    private static final double WIDEST_PX = 460;
    private static final double MARGIN_PX = 44;
    private static final int LABEL_ROOM_PX = 20;

    static Optional<TickChart> of(Gap gap, int current, Size canvas) {
        return gap.chart().map(chart -> new TickChart(gap, chart, current, canvas));
    }

    private double width() {
        return Math.min(WIDEST_PX, canvas.width() - 2 * MARGIN_PX);
    }

    private Point place(double share) {
        return new Point((canvas.width() - width()) / 2 + share * width(), canvas.height() - MARGIN_PX);
    }

    private Point tick(int frame) {
        return place(chart.share(gap.stepOn(frame, chart)));
    }

    private RoundRectangle2D card() {
        double rowsPx = ROW_PX * parts().size();
        return new RoundRectangle2D.Double(
                place(0).x() - 22, place(0).y() - 18 - rowsPx, width() + 44, 50 + rowsPx, 12, 12);
    }

    private List<PartChart> parts() {
        return gap.legOn(current).parts();
    }

    /** The index of the part whose row is at a place on the card. */
    Optional<Integer> partAt(Point onCanvas) {
        return Optional.of((int) Math.floor((place(0).y() - 16 - onCanvas.y()) / ROW_PX))
                .filter(row -> row >= 0 && row < parts().size());
    }

    /** A part's lag after its row has been dragged so far. Its ticks go with the pointer, so to the left is later. */
    int lagAfter(int lag, double acrossPx) {
        return Math.clamp(
                lag - Math.round(acrossPx / width() * chart.frames()), 1 - chart.frames(), chart.frames() - 1);
    }

    /** The frame of the key whose dot is at a place. */
    Optional<Integer> keyAt(Point onCanvas) {
        return Stream.of(0, 1)
                .filter(share -> place(share).distanceTo(onCanvas) <= Painting.REACH - 2)
                .map(share -> share == 0 ? gap.first().frame() : gap.last().frame())
                .findFirst();
    }

    static String describe(int index, PartChart part) {
        int lag = part.lagNow();
        return "Part " + (index + 1)
                + (lag == 0
                        ? ""
                        : (lag > 0 ? ": lags " : ": leads ")
                                + Math.abs(lag)
                                + (Math.abs(lag) == 1 ? " frame" : " frames"))
                + part.spacing()
                        .map(spacing -> ", " + Widgets.title(spacing).toLowerCase(Locale.ROOT))
                        .orElse("");
    }

    boolean covers(Point onCanvas) {
        return card().contains(onCanvas.x(), onCanvas.y());
    }

    /** The frame of the in-between whose tick is nearest. */
    Optional<Integer> frameAt(Point onCanvas) {
        return gap.live().keySet().stream()
                .min(Comparator.comparingDouble(frame -> tick(frame).distanceTo(onCanvas)));
    }

    /** To the nearest hundredth. */
    double shareAt(Point onCanvas) {
        return Math.clamp(Math.round(100 * (onCanvas.x() - place(0).x()) / width()), 0, 100) / 100.0;
    }

    /** {@code turnsCorner} is of a key's frame. */
    void paint(Graphics2D pen, IntPredicate turnsCorner) {
        pen.setColor(Theme.faded(Theme.panel(), 0.92));
        pen.fill(card());
        pen.setFont(Theme.smallFont());
        pen.setStroke(new BasicStroke(1.5f));
        pen.setColor(Theme.faint());
        pen.draw(Painting.path(List.of(place(0), place(1)), false));
        double labelled = place(0).x();
        for (int frame : gap.live().keySet()) {
            Point at = tick(frame);
            boolean inHand = gap.stepOn(frame, chart) == gap.stepOn(current, chart);
            pen.setColor(inHand ? Theme.accent() : Theme.text());
            pen.setStroke(new BasicStroke(inHand ? 3.5f : 2f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.draw(Painting.path(List.of(at.plus(new Point(0, -8)), at.plus(new Point(0, 8))), false));
            if (at.x() - labelled >= LABEL_ROOM_PX && place(1).x() - at.x() >= LABEL_ROOM_PX) {
                Painting.centred(pen, Integer.toString(frame), at.plus(new Point(0, 19)));
                labelled = at.x();
            }
        }
        paintKey(pen, place(0), gap.first().frame(), OnionSkins.EARLIER, turnsCorner);
        paintKey(pen, place(1), gap.last().frame(), OnionSkins.LATER, turnsCorner);
        for (int part = 0; part < parts().size(); part++) {
            paintPart(pen, part);
        }
    }

    private void paintPart(Graphics2D pen, int part) {
        Point up = new Point(0, 2 - ROW_PX * (part + 1));
        pen.setStroke(new BasicStroke(1.5f));
        pen.setColor(Theme.faint());
        pen.draw(Painting.path(List.of(place(0).plus(up), place(1).plus(up)), false));
        pen.setColor(Theme.text());
        pen.drawString(describe(part, parts().get(part)), (int) place(0).x(), (int) (place(0).y() + up.y() - 8));
        Inbetween.Leg leg = gap.legOn(current);
        gap.live().forEach((frame, inbetween) -> {
            if (gap.stopBefore(frame) == gap.stopBefore(current)
                    && part < inbetween.partShares().size()) {
                double share = inbetween.partShares().get(part);
                Point at = place(inbetween.leg().from() == leg.from() ? share : 1 - share)
                        .plus(up);
                boolean inHand = gap.stepOn(frame, chart) == gap.stepOn(current, chart);
                pen.setColor(inHand ? Theme.accent() : Theme.text());
                pen.setStroke(new BasicStroke(inHand ? 3.5f : 2f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                pen.draw(Painting.path(List.of(at.plus(new Point(0, -4)), at.plus(new Point(0, 4))), false));
            }
        });
    }

    private static void paintKey(Graphics2D pen, Point at, int frame, Colour colour, IntPredicate turnsCorner) {
        pen.setColor(Painting.colour(colour));
        pen.fill(turnsCorner.test(frame) ? Painting.diamond(at, 7.5) : Painting.circle(at, 5.5));
        pen.setColor(Theme.text());
        Painting.centred(pen, Integer.toString(frame), at.plus(new Point(0, 19)));
    }
}
