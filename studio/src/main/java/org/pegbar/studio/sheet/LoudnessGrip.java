package org.pegbar.studio.sheet;

import java.awt.Cursor;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.Optional;
import javax.swing.JPopupMenu;
import org.pegbar.cel.Point;
import org.pegbar.commands.sheet.MoveLoudnessKeyCommand;
import org.pegbar.film.render.LoudnessKeys;
import org.pegbar.film.render.SceneSound;
import org.pegbar.film.scene.Loudness;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.track.Track;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.PendingEdit;
import org.pegbar.timing.Frames;

/** The pointer on a key of a sound's loudness, which it drags along to another frame, or across to another loudness. */
final class LoudnessGrip implements Grip {
    private static final int REACH_PIXELS = 5;

    /** A drag along the sound may stray this far and leave the loudness as it was. */
    private static final int STRAY_PIXELS = 3;

    private final Document document;
    private final Focus focus;
    private final SheetView view;
    private final SoundClip heard;
    private final LoudnessLine line;
    private final double gain;
    private final int frame;
    private final MouseEvent at;
    private final PendingEdit pending;

    private LoudnessGrip(
            Document document,
            Focus focus,
            SheetView view,
            SoundClip heard,
            LoudnessLine line,
            Track.Key key,
            MouseEvent at) {
        this.document = document;
        this.focus = focus;
        this.view = view;
        this.heard = heard;
        this.line = line;
        this.at = at;
        gain = key.value().number().orElseThrow();
        frame = new LoudnessKeys(
                        document.project(), SceneSound.all(document.project()).get(heard.number() - 1))
                .frameOf(key);
        pending = new PendingEdit(document);
    }

    /** Empty unless the pointer is on a key that is in the part of the sound that plays. */
    static Optional<Grip> at(
            Document document, Focus focus, SheetView view, SoundClip heard, Grid.Lane lane, MouseEvent event) {
        Point pointer = new Point(event.getX(), event.getY());
        return heard.track()
                .loudness()
                .map(loudness -> new LoudnessLine(loudness, heard.track(), document.project(), view.grid(), lane))
                .flatMap(line -> line.keys().stream()
                        .filter(key -> line.diamond(key).distanceTo(pointer) <= REACH_PIXELS)
                        .min(Comparator.comparingDouble(key -> line.diamond(key).distanceTo(pointer)))
                        .map(key -> new LoudnessGrip(document, focus, view, heard, line, key, event)))
                .filter(grip -> grip.playing(grip.frame) == grip.frame)
                .map(Grip.class::cast);
    }

    /** The nearest frame of this scene that begins while the sound plays, or just as it ends. */
    private int playing(int wanted) {
        SoundTrack track = heard.track();
        double frames = document.scene()
                .rate()
                .frames(track.part(document.project().library()).seconds());
        return Math.max(1, Math.clamp(wanted, track.frame(), track.frame() + (int) (frames + 1e-6)));
    }

    @Override
    public int cursor() {
        return Cursor.MOVE_CURSOR;
    }

    @Override
    public String tip() {
        return "Loudness " + Math.round(100 * gain) + "%. Drag it to another frame, or to make it louder or softer";
    }

    @Override
    public void press() {
        focus.subject().set(new Inspectable.OfSound(heard.number()));
        focus.frame().set(frame);
    }

    @Override
    public void drag(MouseEvent event) {
        Grid grid = view.grid();
        int to = playing(frame + Math.round((float) (grid.along(event) - grid.along(at)) / grid.cell()));
        int raised = grid.across(at) - grid.across(event);
        raised -= Math.clamp(raised, -STRAY_PIXELS, STRAY_PIXELS);
        double louder = raised == 0
                ? gain
                : Math.clamp(Math.rint(100 * (gain + raised * line.gainAPixel())) / 100, 0, Loudness.MOST);
        pending.show(
                new MoveLoudnessKeyCommand(heard.name(), frame, to, Optional.of(louder)),
                to != frame || louder != gain);
        focus.frame().set(to);
    }

    @Override
    public void drop() {
        pending.perform();
    }

    @Override
    public Optional<JPopupMenu> menu() {
        JPopupMenu menu = new JPopupMenu();
        menu.add("Delete the key")
                .addActionListener(_ -> document.perform(
                        new SoundKeys(heard.number(), frame).remove(Frames.of(frame), document.project())));
        return Optional.of(menu);
    }
}
