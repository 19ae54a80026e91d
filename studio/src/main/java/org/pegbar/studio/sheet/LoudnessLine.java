package org.pegbar.studio.sheet;

import java.util.List;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Loudness;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.track.Track;

/** Where a sound's keyed loudness lies on its lane. The lane's top is the loudest key, or the sound as it was recorded if that is louder. */
final class LoudnessLine {
    private final Loudness loudness;
    private final Grid grid;
    private final Grid.Lane lane;
    private final double secondsAPixel;
    private final double gainAPixel;
    private final double top;

    /** Where the whole sound would begin if it were not trimmed. */
    private final double origin;

    LoudnessLine(Loudness loudness, SoundTrack track, Project project, Grid grid, Grid.Lane lane) {
        this.loudness = loudness;
        this.grid = grid;
        this.lane = lane;
        secondsAPixel = project.scene().rate().seconds(1) / grid.cell();
        origin = grid.start(track.frame()) - track.part(project.library()).fromSeconds() / secondsAPixel;
        top = keys().stream()
                .mapToDouble(key -> key.value().number().orElseThrow())
                .reduce(1, Math::max);
        gainAPixel = top / (lane.to() - lane.from() - 11);
    }

    List<Track.Key> keys() {
        return loudness.track().keys();
    }

    int along(Track.Key key) {
        return (int) Math.round(origin + Loudness.seconds(key) / secondsAPixel);
    }

    int across(int along) {
        return lane.to()
                - 6
                - (int) Math.round(Math.min(top, loudness.at((along - origin) * secondsAPixel)) / gainAPixel);
    }

    /** The middle of a key's diamond. */
    Point diamond(Track.Key key) {
        return grid.point(along(key) + 0.5, across(along(key)) + 0.5);
    }

    double gainAPixel() {
        return gainAPixel;
    }
}
