package org.pegbar.film.speech;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Box;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.Expression;
import org.pegbar.film.dialogue.FaceNames;
import org.pegbar.film.dialogue.Speaker;
import org.pegbar.film.dialogue.SpokenLine;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Rig;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Tracks;
import org.pegbar.film.track.Value;

/**
 * Puts nods, raised brows and blinks on a speaker, and takes them off again. A drawn head nods on a peg of its own, so that
 * its keys stay the animator's.
 */
final class FaceActing {
    private static final String NOD_PEG = " nod";
    private static final double NOD_DEGREES = 6;
    private static final double NOD_SHARE_OF_HEAD = 0.035;
    private static final double LIFT_SHARE_OF_HEAD = 0.035;

    private final Speaker speaker;
    private final FaceTiming timing;

    FaceActing(List<SpokenLine> lines) {
        speaker = lines.getFirst().speaker();
        timing = new FaceTiming(lines);
    }

    Project put(Project project) {
        Project raised =
                swapped(project, Speakers.brows(project, speaker), FaceNames.RAISED, timing.raisedFrames(), true);
        Project blinking =
                swapped(raised, Speakers.eyes(raised, speaker), FaceNames.CLOSED, timing.blinkFrames(), true);
        return moved(blinking, timing.nods(), timing.lifts());
    }

    Project takeOff(Project project) {
        Project open = swapped(project, Speakers.eyes(project, speaker), FaceNames.CLOSED, timing.blinkFrames(), false);
        Project level = swapped(open, Speakers.brows(open, speaker), FaceNames.RAISED, timing.raisedFrames(), false);
        return moved(level, Track.NONE, Track.NONE);
    }

    /** Brows rise only from the plain drawing, since any other is a look that the animator chose. */
    private static Project swapped(
            Project project, Optional<Swappable> found, Predicate<String> kind, IntStream frames, boolean on) {
        Optional<String> drawing =
                found.flatMap(part -> part.names().stream().filter(kind).findFirst());
        if (drawing.isEmpty()) {
            return project;
        }
        Swappable part = found.orElseThrow();
        String plain = part.names().getFirst();
        NavigableMap<Integer, String> byFrame = new TreeMap<>();
        frames.sorted().forEach(frame -> {
            String shown = part.shownOn(frame);
            if (on && (kind == FaceNames.CLOSED ? !shown.equals(Swappable.BLANK) : shown.equals(plain))) {
                byFrame.put(frame, drawing.get());
            } else if (!on && shown.equals(drawing.get())) {
                byFrame.put(frame, byFrame.getOrDefault(frame - 1, part.shownOn(frame - 1)));
            }
        });
        return byFrame.isEmpty() ? project : on ? part.showing(byFrame) : part.restoring(byFrame);
    }

    private Project moved(Project project, Track nods, Track lifts) {
        if (speaker.part().isPresent()) {
            return project.changePeg(
                    speaker.layer(),
                    peg -> peg.withTracks(
                            peg.tracks().with(PuppetTracks.NOD, mixed(nods, NOD_DEGREES, Track.NONE, 0))));
        }
        Expression expression = speaker.expression();
        Set<String> layers = new LinkedHashSet<>(expression.head());
        expression.browLayer().ifPresent(layers::add);
        double headPx = nods.isEmpty() && lifts.isEmpty() ? 0 : headHeightPx(project);
        Project moved = project;
        for (String layer : layers) {
            Track dips = mixed(
                    expression.head().contains(layer) ? nods : Track.NONE,
                    NOD_SHARE_OF_HEAD * headPx,
                    expression.browLayer().equals(Optional.of(layer)) ? lifts : Track.NONE,
                    -LIFT_SHARE_OF_HEAD * headPx);
            moved = moved.changeScene(scene -> scene.findLayer(layer)
                    .map(found -> hung(scene, found, dips))
                    .orElse(scene));
        }
        return moved;
    }

    private double headHeightPx(Project project) {
        Scene scene = project.scene();
        return speaker.expression().head().stream()
                .flatMap(name -> scene.findLayer(name).stream())
                .flatMap(Layer::leaves)
                .flatMap(layer -> layer.drawings()
                        .limit(1)
                        .mapToObj(drawing -> scene.pose(layer, 1)
                                .transform()
                                .apply(project.library().cel(drawing).placedBounds())))
                .reduce(Box.EMPTY, Box::union)
                .height();
    }

    /** The sum of two tracks, each scaled, on the keys of both. */
    private static Track mixed(Track first, double firstScale, Track second, double secondScale) {
        return new Track(first.withAll(second.keys()).keys().stream()
                .map(key -> new Track.Key(
                        key.frame(),
                        new Value.Amount(Math.round(100
                                        * (firstScale * first.number(key.frame(), 0)
                                                + secondScale * second.number(key.frame(), 0)))
                                / 100.0),
                        key.ease()))
                .toList());
    }

    /** With a peg that has these dips between a layer and its parent, or with none if there are no dips. */
    private static Scene hung(Scene scene, Layer layer, Track dips) {
        Optional<String> old = layer.peg().parent().filter(name -> name.endsWith(NOD_PEG));
        if (old.isEmpty() && dips.isEmpty()) {
            return scene;
        }
        Optional<String> parent =
                old.isPresent() ? scene.peg(old.get()).parent() : layer.peg().parent();
        Scene off = scene.changeLayer(
                layer.name(), found -> found.withPeg(found.peg().withParent(parent)));
        Map<String, Peg> pegs = new HashMap<>(off.rig().pegs());
        old.filter(name -> off.pegNames().stream()
                        .noneMatch(other -> off.peg(other).parent().equals(old)))
                .ifPresent(pegs::remove);
        Scene bare = off.withRig(new Rig(off.rig().camera(), pegs));
        if (dips.isEmpty()) {
            return bare;
        }
        String name = Stream.iterate(layer.name() + NOD_PEG, taken -> taken + NOD_PEG)
                .filter(free -> !bare.pegNames().contains(free))
                .findFirst()
                .orElseThrow();
        Peg peg =
                Peg.at(layer.peg().pivot()).withParent(parent).withTracks(Tracks.NONE.with(Channel.Y.property(), dips));
        return bare.withRig(bare.rig().withPeg(name, peg))
                .changeLayer(layer.name(), found -> found.withPeg(found.peg().withParent(Optional.of(name))));
    }
}
