package org.pegbar.assist.colouring.cast;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.brush.Brush;

/** A shot of one or two characters and some props. Its cast, framing, pace and line all follow from a seed. */
public final class InventedShot implements Shot<InventedDrawing> {
    private final long cast;
    private final long performance;
    private final Size size;
    private final int people;
    private final int props;
    private final double framing;
    private final double pace;
    private final double reach;
    private final double travel;
    private final double boil;
    private final double widthPx;
    private final double traceShare;
    private final double broken;
    private final Optional<Brush> brush;

    public InventedShot(long seed) {
        this(seed, seed);
    }

    private InventedShot(long cast, long performance) {
        this.cast = cast;
        this.performance = performance;
        SplittableRandom style = new SplittableRandom(cast);
        boolean small = style.nextDouble() < 0.6;
        size = small ? new Size(448, 256) : new Size(512, 448);
        widthPx = small ? style.nextDouble(0.45, 1.1) : style.nextDouble(0.8, 2.2);
        people = List.of(0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2).get(style.nextInt(12));
        props = people == 0 || style.nextDouble() < 0.4 ? style.nextInt(2, 7) : 0;
        framing = style.nextDouble() < 0.45 ? style.nextDouble(1, 1.25) : style.nextDouble(0.35, 0.85);
        traceShare = style.nextDouble(0.5, 1);
        boil = style.nextDouble(0.005, 0.07);
        broken = style.nextBoolean() ? 0.01 : style.nextDouble(0.15);
        brush = !small && style.nextDouble() < 0.3
                ? Brush.preset(style.nextBoolean() ? "Ink" : "Pencil")
                : Optional.empty();
        SplittableRandom action = new SplittableRandom(~performance);
        pace = Math.exp(action.nextDouble(Math.log(0.09), Math.log(0.5)));
        reach = action.nextDouble(0.45, 1);
        travel = action.nextDouble() < 0.25 ? 0.5 : 0.1;
    }

    @Override
    public InventedDrawing fromAnotherShot() {
        return new InventedShot(cast, performance * 31 + 1_000_000_007L).drawing(0);
    }

    @Override
    public Point follow(InventedDrawing drawing, Point place, Point within, Point beyond, InventedDrawing other) {
        return drawing.follow(place, drawing.pieceAt(within), drawing.pieceAt(beyond), other);
    }

    @Override
    public InventedDrawing drawing(int index) {
        List<Piece> pieces = new ArrayList<>();
        double unit = size.height() / 11.0;
        for (int member = 0; member <= people; member++) {
            Moment acting = new Moment(new SplittableRandom(performance * 3 + member).nextLong(), index * pace, reach);
            Wardrobe wardrobe = new Wardrobe(cast * 3 + member, 1000 * (member + 1), acting);
            if (member < people) {
                Body body = new Body(wardrobe);
                body.draw();
                unit = size.height() / (body.height() * framing);
            } else {
                Props.draw(wardrobe, props);
            }
            double across = people == 2 && member < 2 ? 0.3 + 0.4 * member : 0.5;
            // The second character may walk in from beyond the edge.
            across += member == 1 && people == 2 && acting.fixed(8) > 0 ? Math.max(0, 0.5 - 0.06 * index) : 0;
            double zoom = unit * (1 + 0.08 * acting.wave(5));
            Affine place = Affine.scale(zoom, zoom)
                    .then(Affine.shift(
                            size.width() * (across + travel * acting.wave(6)), unit * (2.9 + 0.6 * acting.wave(7))));
            for (Piece piece : wardrobe.pieces) {
                pieces.add(piece.moved(corner -> place.apply(redrawn(corner, acting, piece.id()))));
            }
        }
        return new InventedDrawing(
                pieces, size, new Inker(widthPx, traceShare, broken, brush, new Random(performance * 1000 + index)));
    }

    /** No hand draws a shape twice alike. */
    private Point redrawn(Point corner, Moment acting, int piece) {
        double phase = 9 * acting.flicker(piece);
        return corner.plus(new Point(
                        Math.sin(2.3 * corner.y() + corner.x() + phase),
                        Math.sin(2.9 * corner.x() - corner.y() + 2 * phase))
                .times(boil));
    }
}
