package org.pegbar.studio.board;

import java.util.Set;
import org.pegbar.film.render.Film;
import org.pegbar.io.FileNames;
import org.pegbar.io.board.LampFilm;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.widget.Widgets;

/** The Board panel, and the writing of what a board would show. */
public final class BoardFeature {
    private static final String PANE = "Board";

    private BoardFeature() {}

    public static void install(Desk desk) {
        desk.add(
                new Pane(PANE, Pane.Dock.UPPER_RIGHT, Set.of(), () -> Widgets.scrolling(BoardPanel.of(desk))),
                UserAction.of("Scene", "Display board…", () -> desk.reveal(PANE))
                        .withIcon("led-on")
                        .startingGroup(),
                UserAction.of("File", "Export for a board…", () -> export(desk)));
    }

    static void export(Desk desk) {
        Choosers.of(desk)
                .save(
                        "Export for a board: .fseq for a player, or .mp4 or .gif for a film of the lamps",
                        desk.scene().name() + ".fseq")
                .ifPresent(file -> desk.start(
                        "Export " + FileNames.name(file),
                        (project, context) -> {
                            LampFilm.write(
                                    new Film(project).on(project.board()), project.board(), file, context.progress());
                            return file;
                        },
                        written -> desk.say("Wrote " + written)));
    }
}
