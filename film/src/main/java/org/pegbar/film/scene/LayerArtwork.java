package org.pegbar.film.scene;

import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Rigged;
import org.pegbar.film.track.Journey;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.Role;
import org.pegbar.timing.Frames;

/**
 * What a layer shows from frame to frame, in its own pixels. That is the drawing in its column, unless the drawing is a
 * puppet. A puppet stands as the layer's tracks say, and its springs also answer to the pegs that carry it through the scene.
 */
public record LayerArtwork(Scene scene, Layer layer, Library library) {
    /** Empty for a blank cell or a group. */
    public Optional<Artwork> on(int frame) {
        return exposedOn(frame)
                .map(artwork -> artwork instanceof Rigged puppet ? puppet.in(stance(puppet.role(), frame)) : artwork);
    }

    /** How a puppet in this role stands on a frame of the scene. */
    public Stance stance(Role role, int frame) {
        int original = layer.column().original(frame);
        Journey journey = new Journey(
                ago -> earlier(original, ago),
                ago -> scene.pose(layer, Math.max(1, frame - ago)).transform());
        return new PuppetTracks(layer.peg().tracks()).stance(role, original, journey);
    }

    /** Whether what it shows can change within the exposure on a frame. */
    public boolean performsOn(int frame) {
        return layer.performs() || lastSwing(frame) > 0;
    }

    /** Frames around this one on which it is sure to show the same. */
    public Frames runOn(int frame) {
        int last = lastSwing(frame);
        Frames run = layer.runOn(frame);
        return frame <= last ? Frames.of(frame) : new Frames(Math.max(run.first(), last + 1), run.last());
    }

    /** The column's length, or the last frame of the scene on which a puppet that is held or looped beyond that still swings. */
    public int lastFrame() {
        Column column = layer.column();
        int swinging = column.after() == Column.After.BLANK ? 0 : lastSwing(column.length());
        return swinging <= column.length()
                ? column.length()
                : Math.max(
                        column.length(),
                        Math.min(scene.length(library), column.after() == Column.After.LOOP ? Frames.LIMIT : swinging));
    }

    private Optional<Artwork> exposedOn(int frame) {
        return layer.content() instanceof Column column
                ? library.drawings().find(column.drawingOn(frame)).map(Drawing::artwork)
                : Optional.empty();
    }

    /** The frame of the layer's tracks that shows so many before another. A loop has always been going round, so it has no seam. */
    private int earlier(int original, int ago) {
        return layer.column()
                .turnOn(original)
                .map(turn -> turn.first() + Math.floorMod(original - ago - turn.first(), turn.count()))
                .orElse(Math.max(1, original - ago));
    }

    /** The last frame on which its pegs swing the springs of the puppet that is exposed on a frame; 0 if they never do. */
    private int lastSwing(int frame) {
        int lastMove = scene.lineage(layer)
                .flatMap(each -> Stream.iterate(
                        Optional.of(each.peg()),
                        Optional::isPresent,
                        peg -> peg.flatMap(Peg::parent).map(scene.rig().pegs()::get)))
                .flatMap(Optional::stream)
                .mapToInt(Peg::lastMove)
                .max()
                .orElse(0);
        return lastMove > 0
                        && exposedOn(frame).orElse(null) instanceof Rigged(Role role)
                        && role.puppet().byHand().swingingFrames() > 0
                ? Math.min(Frames.LIMIT, lastMove + role.puppet().byHand().swingingFrames() + role.step())
                : 0;
    }
}
