package org.pegbar.studio.sheet;

import java.awt.event.MouseEvent;
import java.util.Map;
import java.util.Optional;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JPopupMenu;
import org.pegbar.cel.Numbers;
import org.pegbar.commands.sheet.DeleteTrackCommand;
import org.pegbar.commands.sheet.TrackCommand;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.form.CommandDialog;
import org.pegbar.timing.Frames;

/** The pointer on a sound track, which it drags to another frame. */
final class SoundGrip implements Grip {
    private final Desk desk;
    private final SheetView view;
    private final Track.OfSound heard;
    private final int frame;
    private final Rehearsal rehearsal;

    SoundGrip(Desk desk, SheetView view, Track.OfSound heard, int frame) {
        this.desk = desk;
        this.view = view;
        this.heard = heard;
        this.frame = frame;
        rehearsal = new Rehearsal(desk);
    }

    @Override
    public String tip() {
        return "Drag to move the sound, double-click to set its loudness";
    }

    @Override
    public void drag(MouseEvent event) {
        int by = view.grid().frameAt(view.grid().along(event)) - frame;
        rehearsal.show(heard.moved(Math.clamp((long) heard.track().frame() + by, 1, Frames.LIMIT)), by != 0);
    }

    @Override
    public void drop() {
        rehearsal.perform();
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
                        Integer.toString(heard.number()),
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
        menu.add(new JCheckBoxMenuItem(
                        "Run on through the next scenes", heard.track().runsOn()))
                .addActionListener(
                        _ -> desk.perform(heard.runningOn(!heard.track().runsOn())));
        menu.add("Delete the sound track")
                .addActionListener(_ -> desk.perform(new DeleteTrackCommand(Integer.toString(heard.number()))));
        return Optional.of(menu);
    }
}
