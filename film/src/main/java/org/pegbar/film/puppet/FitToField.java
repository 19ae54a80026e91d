package org.pegbar.film.puppet;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.Project;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPainter;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.Performance;
import org.pegbar.puppet.act.Role;

/** Sizes and places a puppet so that the whole of its performance stays in the field. */
public final class FitToField {
    /** Where the ground is, as a share of the field's height from the top. */
    public static final double GROUND = 0.92;

    private static final double TALLEST = 0.74;
    private static final double MARGIN = 0.025;

    /** A long journey is shortened before the puppet is made smaller than this. */
    private static final double SMALLEST_TRAVELLER = 0.5;

    private static final int MOST_SAMPLES = 300;

    private FitToField() {}

    /** The puppet on the ground in the middle of the field. */
    public static Puppet standing(Puppet puppet, Size field) {
        Box box = puppet.bounds();
        double height = Math.min(TALLEST * field.height(), 0.6 * field.width() * box.height() / box.width());
        return puppet.standing(new Point(field.width() / 2.0, GROUND * field.height()), height);
    }

    /** The project with a layer's puppet resized, and its travel shortened if need be. */
    public static Project fit(Project project, String layer) {
        Size field = project.scene().field().size();
        double room = field.width() * (1 - 2 * MARGIN);
        PuppetLayer cast = PuppetLayer.named(project, layer);
        Role role = cast.role();
        double drawnHeight = role.puppet().bounds().height();
        List<Stance> stances = IntStream.rangeClosed(
                        1, project.scene().layer(layer).column().length())
                .mapToObj(cast::stanceOn)
                .flatMap(Optional::stream)
                .toList();
        List<Box> reaches = reaches(role.puppet(), stances, project.library().swatches());
        Box whole = reaches.stream().reduce(role.puppet().bounds(), Box::union);
        double headroom =
                (GROUND - MARGIN) * field.height() / (role.puppet().footing().y() - whole.top());
        double scale = Math.min(headroom, TALLEST * field.height() / drawnHeight);
        double widest = reaches.stream().mapToInt(Box::width).max().orElse(1) * 1.3;
        double least = Math.min(SMALLEST_TRAVELLER * field.height() / drawnHeight, room / widest);
        double roaming = role.performance()
                .map(performance -> performance.framing().roaming())
                .orElse(0.0);
        if (whole.width() * Math.min(scale, least) > room && roaming > 0) {
            double journey = Math.max(1, whole.width() - widest);
            double shorter = roaming * Math.min(0.9, (room / least - widest) / journey);
            Performance performance = role.performance().orElseThrow();
            Framing framing = performance.framing().withRoaming(shorter < 0.02 ? 0 : shorter);
            return fit(cast.with(role.with(performance.withFraming(framing))), layer);
        }
        scale = Math.min(scale, room / whole.width());
        double across = field.width() / 2.0
                + scale * (role.puppet().footing().x() - whole.centre().x());
        double height = scale * drawnHeight;
        return cast.reshape(puppet -> puppet.standing(new Point(across, GROUND * field.height()), height));
    }

    /** The boxes of evenly spread stances, and of those that go farthest. */
    private static List<Box> reaches(Puppet puppet, List<Stance> stances, Swatches colours) {
        int every = Math.ceilDiv(stances.size(), MOST_SAMPLES);
        Stream<Stance> farthest = Stream.of(
                        Comparator.comparingDouble(Stance::travel),
                        Comparator.comparingDouble(Stance::travel).reversed(),
                        Comparator.comparingDouble(Stance::lift))
                .flatMap(order -> stances.stream().max(order).stream());
        return Stream.concat(
                        IntStream.range(0, stances.size())
                                .filter(at -> at % every == 0)
                                .mapToObj(stances::get),
                        farthest)
                .map(PuppetPainter.of(puppet, colours)::reach)
                .toList();
    }
}
