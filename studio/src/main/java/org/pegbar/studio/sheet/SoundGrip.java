package org.pegbar.studio.sheet;

import java.awt.event.MouseEvent;
import java.util.Map;
import java.util.Optional;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JPopupMenu;
import org.pegbar.cel.Numbers;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.sheet.DeleteTrackCommand;
import org.pegbar.commands.sheet.TrackCommand;
import org.pegbar.commands.sheet.TrimSoundCommand;
import org.pegbar.film.scene.Trim;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.PendingEdit;
import org.pegbar.studio.form.CommandDialog;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;
import org.pegbar.timing.units.Span;

/** The pointer on a sound track, which it drags to another frame, or trims and fades by its ends. */
final class SoundGrip implements Grip {
    private static final int EDGE_PIXELS = 5;
    private final Desk desk;
    private final SheetView view;
    private final Track.OfSound heard;
    private final int frame;
    private final PendingEdit pending;

    private final Trim part;
    private final Place place;

    private enum Place {
        START,
        BODY,
        END
    }

    private SoundGrip(Desk desk, SheetView view, Track.OfSound heard, int frame, Place place) {
        this.desk = desk;
        this.view = view;
        this.heard = heard;
        this.frame = frame;
        this.place = place;
        pending = new PendingEdit(desk);
        part = heard.track().part(desk.project().library());
    }

    static Grip onHeader(Desk desk, SheetView view, Track.OfSound heard) {
        return new SoundGrip(desk, view, heard, heard.track().frame(), Place.BODY);
    }

    static Grip onCells(Desk desk, SheetView view, Track.OfSound heard, MouseEvent event) {
        Grid grid = view.grid();
        double frames = desk.scene()
                .rate()
                .frames(heard.track().part(desk.project().library()).seconds());
        int fromStart = grid.along(event) - grid.start(heard.track().frame());
        Place place = Math.abs(fromStart - frames * grid.cell()) <= EDGE_PIXELS
                ? Place.END
                : Math.abs(fromStart) <= EDGE_PIXELS ? Place.START : Place.BODY;
        return new SoundGrip(desk, view, heard, grid.frameAt(grid.along(event)), place);
    }

    @Override
    public int cursor() {
        return place == Place.BODY ? Grip.super.cursor() : Grip.stretching(view.grid());
    }

    @Override
    public String tip() {
        return place == Place.BODY
                ? "Drag to move the sound, double-click to set its loudness"
                : "Drag to trim the sound, or with Shift to fade it";
    }

    @Override
    public void drag(MouseEvent event) {
        Grid grid = view.grid();
        int start = heard.track().frame();
        if (place == Place.BODY) {
            int by = grid.frameAt(grid.along(event)) - frame;
            pending.show(heard.moved(Math.clamp((long) start + by, 1, Frames.LIMIT)), by != 0);
            return;
        }
        // How many frames the nearest edge between two frames is from the track's start.
        int edge = grid.frameAt(grid.along(event) + grid.cell() / 2) - start;
        pending.show(event.isShiftDown() ? fade(rate().seconds(edge)) : trim(edge), true);
    }

    @Override
    public void drop() {
        pending.perform();
    }

    @Override
    public void click() {
        desk.frame().set(frame);
    }

    @Override
    public void doubleClick() {
        CommandDialog.open(
                desk,
                TrackCommand.class,
                Map.of(
                        "track",
                        number(),
                        "at",
                        Integer.toString(heard.track().frame()),
                        "gain",
                        Numbers.format(heard.track().gain())));
    }

    @Override
    public Optional<JPopupMenu> menu() {
        JPopupMenu menu = new JPopupMenu();
        menu.add("Start on the current frame")
                .addActionListener(_ -> desk.perform(heard.moved(desk.frame().get())));
        menu.add("Loudness…").addActionListener(_ -> doubleClick());
        menu.add("Trim and fade…")
                .addActionListener(_ -> CommandDialog.open(
                        desk,
                        TrimSoundCommand.class,
                        Map.of(
                                "track",
                                number(),
                                "from",
                                time(part.fromSeconds()).toString(),
                                "to",
                                time(part.toSeconds()).toString(),
                                "fade-in",
                                time(part.fadeInSeconds()).toString(),
                                "fade-out",
                                time(part.fadeOutSeconds()).toString())));
        menu.add(new JCheckBoxMenuItem(
                        "Run on through the next scenes", heard.track().runsOn()))
                .addActionListener(
                        _ -> desk.perform(heard.runningOn(!heard.track().runsOn())));
        menu.add("Delete the sound track").addActionListener(_ -> desk.perform(new DeleteTrackCommand(number())));
        return Optional.of(menu);
    }

    private Edit fade(double played) {
        double fade = Math.clamp(place == Place.START ? played : part.seconds() - played, 0, part.seconds());
        Optional<Span> time = Optional.of(time(fade));
        return new TrimSoundCommand(
                number(),
                Optional.empty(),
                Optional.empty(),
                time.filter(_ -> place == Place.START),
                time.filter(_ -> place == Place.END),
                false);
    }

    private Edit trim(int edge) {
        if (place == Place.END) {
            Span to = time(part.fromSeconds() + rate().seconds(Math.max(1, edge)));
            return new TrimSoundCommand(
                    number(), Optional.empty(), Optional.of(to), Optional.empty(), Optional.empty(), false);
        }
        int cut = Math.clamp(
                edge,
                -(int) rate().frames(part.fromSeconds() + 1e-6),
                Math.max(0, (int) rate().frames(part.seconds()) - 1));
        Span from = time(Math.max(0, part.fromSeconds() + rate().seconds(cut)));
        return new TrimSoundCommand(
                number(), Optional.of(from), Optional.empty(), Optional.empty(), Optional.empty(), true);
    }

    private String number() {
        return Integer.toString(heard.number());
    }

    private FrameRate rate() {
        return desk.scene().rate();
    }

    private static Span time(double seconds) {
        return new Span(Math.rint(seconds * 1e6) / 1e6, Span.Unit.SECOND);
    }
}
