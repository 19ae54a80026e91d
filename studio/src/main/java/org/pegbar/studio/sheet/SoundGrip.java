package org.pegbar.studio.sheet;

import java.awt.event.MouseEvent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.sheet.DeleteTrackCommand;
import org.pegbar.commands.sheet.TrackCommand;
import org.pegbar.commands.sheet.TrimSoundCommand;
import org.pegbar.film.render.Film;
import org.pegbar.film.scene.Trim;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.PendingEdit;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.inspector.Inspector;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.units.Span;

/** The pointer on a sound track, which it drags to another frame, or trims and fades by its ends. */
final class SoundGrip implements Grip {
    private static final int EDGE_PIXELS = 5;
    private final Document document;
    private final Focus focus;
    private final Registry registry;
    private final SheetView view;
    private final SoundClip heard;
    private final int frame;
    private final PendingEdit pending;

    private final Trim part;
    private final Place place;

    private enum Place {
        START,
        BODY,
        END
    }

    private SoundGrip(
            Document document,
            Focus focus,
            Registry registry,
            SheetView view,
            SoundClip heard,
            int frame,
            Place place) {
        this.document = document;
        this.focus = focus;
        this.registry = registry;
        this.view = view;
        this.heard = heard;
        this.frame = frame;
        this.place = place;
        pending = new PendingEdit(document);
        part = heard.track().part(document.project().library());
    }

    static Grip onHeader(Document document, Focus focus, Registry registry, SheetView view, SoundClip heard) {
        return new SoundGrip(
                document,
                focus,
                registry,
                view,
                heard,
                Math.max(1, heard.track().frame()),
                Place.BODY);
    }

    /** A sound that has its row to itself can be held anywhere along that, but a gap between sounds belongs to none. */
    static Grip onCells(
            Document document,
            Focus focus,
            Registry registry,
            SheetView view,
            SoundClip heard,
            boolean shared,
            MouseEvent event) {
        Grid grid = view.grid();
        int frame = grid.frameAt(grid.along(event));
        if (shared && heard.distancePx(grid, grid.along(event)) > EDGE_PIXELS + 1) {
            return new Grip() {
                @Override
                public void click() {
                    focus.frame().set(frame);
                }
            };
        }
        int fromStart = grid.along(event) - grid.start(heard.track().frame());
        Place place = Math.abs(fromStart - heard.frames() * grid.cell()) <= EDGE_PIXELS
                ? Place.END
                : Math.abs(fromStart) <= EDGE_PIXELS ? Place.START : Place.BODY;
        return new SoundGrip(document, focus, registry, view, heard, frame, place);
    }

    @Override
    public int cursor() {
        return place == Place.BODY ? Grip.super.cursor() : Grip.stretching(view.grid());
    }

    @Override
    public String tip() {
        return place == Place.BODY
                ? "Drag to move " + heard.sound().name() + ", double-click to set its loudness"
                : "Drag to trim the sound, or with Shift to fade it";
    }

    @Override
    public void press() {
        focus.subject().set(new Inspectable.OfSound(heard.number()));
    }

    @Override
    public void drag(MouseEvent event) {
        Grid grid = view.grid();
        int start = heard.track().frame();
        if (place == Place.BODY) {
            int by = grid.frameAt(grid.along(event)) - frame;
            pending.show(heard.movedBy(by), by != 0);
            return;
        }
        // How many frames the nearest edge between two frames is from the track's start.
        int edge = grid.frameAt(grid.along(event) + grid.cell() / 2) - start;
        pending.show(event.isShiftDown() ? fade(place, edge) : trim(place, edge), true);
    }

    @Override
    public void drop() {
        pending.perform();
    }

    @Override
    public void click() {
        focus.frame().set(frame);
    }

    @Override
    public void doubleClick() {
        press();
        registry.reveal(Inspector.PANE);
    }

    @Override
    public Optional<JPopupMenu> menu() {
        JPopupMenu menu = new JPopupMenu();
        int played = frame - heard.track().frame();
        Map<String, Edit> here = new LinkedHashMap<>();
        here.put("Fade in until here", fade(Place.START, played));
        here.put("Fade out from here", fade(Place.END, played));
        here.put("Stop here", trim(Place.END, played));
        here.forEach((name, edit) -> {
            JMenuItem item = menu.add(name);
            item.setEnabled(played > 0 && rate().seconds(played) < part.seconds());
            item.addActionListener(_ -> document.perform(edit));
        });
        menu.addSeparator();
        menu.add("Start on the current frame")
                .addActionListener(_ -> document.perform(
                        heard.movedBy(focus.frame().get() - heard.track().frame())));
        menu.add("Loudness, trim and fade…").addActionListener(_ -> doubleClick());
        menu.add(new JCheckBoxMenuItem("Mute", heard.track().muted()))
                .addActionListener(_ -> document.perform(
                        TrackCommand.muting(heard.name(), !heard.track().muted())));
        menu.add(new JCheckBoxMenuItem(
                        "Run on through the next scenes", heard.track().runsOn()))
                .addActionListener(_ -> document.perform(
                        TrackCommand.runningOn(heard.name(), !heard.track().runsOn())));
        menu.add("Delete the sound track")
                .addActionListener(_ -> document.perform(new DeleteTrackCommand(heard.name())));
        return Optional.of(menu);
    }

    /** A fade between one end of what is heard and an edge that is so many frames from the track's start. */
    private Edit fade(Place end, int edge) {
        double played = rate().seconds(edge);
        double lasts = Film.heard(document.project(), heard.track()).seconds();
        double fade = Math.clamp(end == Place.START ? played : lasts - played, 0, lasts);
        return end == Place.START
                ? TrimSoundCommand.fadingIn(heard.name(), time(fade))
                : TrimSoundCommand.fadingOut(heard.name(), time(fade));
    }

    private Edit trim(Place end, int edge) {
        if (end == Place.END) {
            Span to = time(part.fromSeconds() + rate().seconds(Math.max(1, edge)));
            return TrimSoundCommand.ending(heard.name(), to);
        }
        int cut = Math.clamp(
                edge,
                -(int) rate().frames(part.fromSeconds() + 1e-6),
                Math.max(0, (int) rate().frames(part.seconds()) - 1));
        Span from = time(Math.max(0, part.fromSeconds() + rate().seconds(cut)));
        return TrimSoundCommand.starting(heard.name(), from, true);
    }

    private FrameRate rate() {
        return document.scene().rate();
    }

    static Span time(double seconds) {
        return new Span(Math.rint(seconds * 1e6) / 1e6, Span.Unit.SECOND);
    }
}
