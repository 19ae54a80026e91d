package org.pegbar.assist.select;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.pegbar.assist.lines.ChamferTable;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/**
 * Looks for a part on one drawing, by directional chamfer matching: roughly at every place and at several turns, and then
 * closely from the best few. It is compared both with the original and with how it last looked, so that it can change a
 * little on each drawing and yet not drift away.
 */
final class PartSearch {
    private static final int ROUGH_FEELERS = 28;
    private static final double ROUGH_STEP_PX = 5;
    private static final List<Integer> ROUGH_TURNS = List.of(0, -18, 18, -38, 38);
    private static final int CANDIDATES = 6;

    /** Places that are further apart than this share of the part's size are rivals. */
    private static final double ELSEWHERE = 0.3;

    private static final double COST_OF_COLOUR = 0.4;
    private static final double COST_OF_TRAVEL = 0.04;
    private static final double COST_OF_TURNING = 0.0012;
    private static final double COST_OF_SCALING = 0.3;

    private final PartView view;
    private final PartLook original;
    private final PartLook latest;
    private final Affine before;
    private final Box box;

    /**
     * The best place.
     *
     * @param misfit from 0 to 1, for the look that fits better
     * @param lead how much worse the best place elsewhere is
     */
    record Found(Affine pose, double misfit, double lead) {}

    private record Tried(Affine pose, double cost) {}

    /** {@code box} is round the original part, and {@code before} is its pose on the neighbouring drawing. */
    PartSearch(PartView view, PartLook original, PartLook latest, Affine before, Box box) {
        this.view = view;
        this.original = original;
        this.latest = latest;
        this.before = before;
        this.box = box;
    }

    Found best() {
        List<Tried> refined = Stream.concat(Stream.of(before), candidates().stream())
                .map(this::refined)
                .sorted(Comparator.comparingDouble(Tried::cost))
                .toList();
        Tried best = refined.getFirst();
        double rival = refined.stream()
                .filter(other -> travel(other.pose(), best.pose()) > ELSEWHERE)
                .mapToDouble(Tried::cost)
                .min()
                .orElse(1);
        return new Found(
                best.pose(), Math.min(misfit(original, best.pose()), misfit(latest, best.pose())), rival - best.cost());
    }

    private List<Affine> candidates() {
        PartLook rough = latest.rough(ROUGH_FEELERS);
        Affine toView = view.picture().toPicture();
        Point middle = before.apply(box.centre());
        Point start = before.then(toView).apply(box.centre());
        List<Tried> good = new ArrayList<>();
        double bar = 0.9;
        for (int turn : ROUGH_TURNS) {
            Affine turned = before.then(Affine.turn(turn).about(middle));
            List<PartLook.Feeler> laid = rough.feelers().stream()
                    .map(feeler -> feeler.moved(turned.then(toView)))
                    .toList();
            for (double y = -start.y(); y < view.picture().raster().height() - start.y(); y += ROUGH_STEP_PX) {
                for (double x = -start.x(); x < view.picture().raster().width() - start.x(); x += ROUGH_STEP_PX) {
                    double misfit = roughMisfit(laid, x, y, bar);
                    if (misfit < bar) {
                        bar = Math.min(bar, misfit + 0.25);
                        Affine pose = turned.then(Affine.shift(new Point(x, y).times(1 / toView.xx())));
                        good.add(new Tried(
                                pose, misfit + COST_OF_COLOUR * view.colourMisfit(latest, pose) + unlikeliness(pose)));
                    }
                }
            }
        }
        good.sort(Comparator.comparingDouble(Tried::cost));
        List<Affine> apart = new ArrayList<>();
        for (int i = 0; i < good.size() && apart.size() < CANDIDATES; i++) {
            Affine pose = good.get(i).pose();
            if (apart.stream().allMatch(other -> travel(pose, other) > ELSEWHERE / 2)) {
                apart.add(pose);
            }
        }
        return apart;
    }

    /** Gives up as soon as it cannot come under the bar. */
    private double roughMisfit(List<PartLook.Feeler> laid, double x, double y, double bar) {
        double sum = 0;
        for (int i = 0; i < laid.size() && sum < bar * laid.size(); i++) {
            PartLook.Feeler feeler = laid.get(i);
            sum += view.chamfer()
                    .misfit(feeler.at().x() + x, feeler.at().y() + y, ChamferTable.direction(feeler.heading()));
        }
        return sum / laid.size();
    }

    /** Takes whichever small move helps, in ever smaller steps. */
    private Tried refined(Affine start) {
        Tried best = new Tried(start, cost(start));
        for (double step = 4; step > 0.2; step /= 2) {
            double shift = step / view.picture().toPicture().xx();
            double scale = 1 + step / 100;
            List<Affine> moves = Stream.of(
                            Affine.shift(shift, 0),
                            Affine.shift(0, shift),
                            Affine.turn(1.5 * step),
                            Affine.scale(scale, scale))
                    .flatMap(move -> Stream.of(move, move.inverse()))
                    .toList();
            Tried from = null;
            for (int round = 0; round < 8 && !best.equals(from); round++) {
                from = best;
                for (Affine move : moves) {
                    Affine pose = best.pose().then(move.about(best.pose().apply(box.centre())));
                    double cost = cost(pose);
                    best = cost < best.cost() ? new Tried(pose, cost) : best;
                }
            }
        }
        return best;
    }

    private double cost(Affine pose) {
        return (misfit(original, pose) + misfit(latest, pose)) / 2 + unlikeliness(pose);
    }

    private double misfit(PartLook look, Affine pose) {
        double colour = look.spots().isEmpty() ? 0 : COST_OF_COLOUR;
        return (1 - colour) * view.lineMisfit(look, pose) + colour * view.colourMisfit(look, pose);
    }

    private double unlikeliness(Affine pose) {
        Affine change = before.inverse().then(pose);
        return COST_OF_TRAVEL * travel(before, pose)
                + COST_OF_TURNING * Math.abs(new Point(change.xx(), change.yx()).degrees())
                + COST_OF_SCALING * Math.abs(Math.log(change.magnification()));
    }

    /** How far apart two poses put the part, as a share of its size. */
    private double travel(Affine one, Affine other) {
        return one.apply(box.centre()).distanceTo(other.apply(box.centre()))
                / (Math.max(box.width(), box.height()) * before.magnification());
    }
}
