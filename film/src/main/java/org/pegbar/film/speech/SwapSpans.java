package org.pegbar.film.speech;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.FaceNames;
import org.pegbar.film.dialogue.SpokenLine;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.timing.Frames;

/** The frames that a swap by hand covers. It lasts until the animator's next swap, and the blinks of a voice stay within it. */
public final class SwapSpans {
    private SwapSpans() {}

    public static List<Frames> from(Project project, String layer, PuppetPart part, int frame) {
        List<SpokenLine> lines = Dialogue.lines(project.scene(), layer);
        Project byHand = lines.isEmpty() ? project : new FaceActing(lines).takeOff(project);
        int last = untilNextSwap(byHand, layer, part, frame).last();
        Swappable drawings =
                PartDrawings.find(project, layer, part.name()::equals).orElseThrow();
        List<Frames> spans = new ArrayList<>();
        for (int first = frame; first <= last; ) {
            int end = Math.min(last, untilNextSwap(project, layer, part, first).last());
            if (first == frame || !FaceNames.CLOSED.test(drawings.shownOn(first))) {
                spans.add(new Frames(first, end));
            }
            first = end + 1;
        }
        return spans;
    }

    private static Frames untilNextSwap(Project project, String layer, PuppetPart part, int frame) {
        return PuppetLayer.named(project, layer).tracks().untilNextSwap(part, frame);
    }
}
