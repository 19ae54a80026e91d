package org.pegbar.studio.board;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.pegbar.cel.Size;
import org.pegbar.commands.board.WiringCommand;
import org.pegbar.commands.board.WiringModelCommand;
import org.pegbar.film.board.Board;
import org.pegbar.film.render.Film;
import org.pegbar.io.FileNames;
import org.pegbar.io.board.LampFilm;
import org.pegbar.io.board.XModelReader;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Opener;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.studio.form.Writing;
import org.pegbar.studio.puppet.ActFeature;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** The Board panel, and the writing of what a board would show. */
public final class BoardFeature {
    private static final String PANE = "board";

    private BoardFeature() {}

    public static void install(Desk desk) {
        desk.registry()
                .add(
                        new Pane(
                                PANE,
                                "Board",
                                Pane.Dock.UPPER_RIGHT,
                                Set.of(),
                                () -> Widgets.scrolling(BoardPanel.of(
                                        desk.document(),
                                        desk.notices(),
                                        desk.state(),
                                        FormFeature.choosers(desk),
                                        FormFeature.dialogs(desk),
                                        connection(desk)))),
                        new Opener(file -> FileNames.extension(file).equals(XModelReader.EXTENSION), file -> {
                            desk.document().start(new WiringModelCommand(file));
                            desk.registry().reveal(PANE);
                        }),
                        UserAction.of(
                                        "display-board",
                                        "Scene",
                                        "Display board…",
                                        () -> desk.registry().reveal(PANE))
                                .withIcon("led-on")
                                .startingGroup(),
                        UserAction.of(
                                "export-for-a-board",
                                "File",
                                "Export for a board…",
                                () -> export(
                                        desk.document(),
                                        desk.notices(),
                                        FormFeature.choosers(desk),
                                        FormFeature.dialogs(desk))));
    }

    /** A film's own size is seldom a board's, and would make a file of gigabytes, so the lamps are asked for first. */
    static void export(Document document, Notices notices, Choosers choosers, Dialogs dialogs) {
        if (document.project().board().size().isPresent()
                || document.project().scenes().getFirst().field().bulbs()) {
            chooseAndWrite(document, notices, choosers);
            return;
        }
        JTextField lamps = new JTextField("64x32", 8);
        lamps.setName("Lamps");
        Watched<Board.Fit> fit = new Watched<>(Board.Fit.INSIDE);
        JPanel form = Widgets.panel("insets 0, wrap, gap 8");
        form.add(Widgets.label("Lamps across and down"), "split 2");
        form.add(lamps, "growx");
        form.add(Widgets.segments(
                List.of(Board.Fit.INSIDE, Board.Fit.FILL),
                each -> each == Board.Fit.FILL ? "Fill the board" : "Show the whole picture",
                fit));
        form.add(Widgets.faint("Scene › Display board has these, and the wiring."));
        Dialogs.show(dialogs.of("The board's size", form, "Next", () -> {
            Board board = document.project().board().withFitting(Optional.of(Size.parse(lamps.getText())), fit.get());
            document.editor().perform(WiringCommand.of(board, false));
            SwingUtilities.invokeLater(() -> chooseAndWrite(document, notices, choosers));
            return true;
        }));
    }

    private static void chooseAndWrite(Document document, Notices notices, Choosers choosers) {
        choosers.save(
                        "Export for a board: .fseq for a player, or .mp4 or .gif for a film of the lamps",
                        document.editor().name() + ".fseq")
                .ifPresent(file -> Writing.start(
                        document,
                        notices,
                        file,
                        (project, context) -> LampFilm.write(
                                new Film(project).on(project.board()), project.board(), file, context.progress())));
    }

    static Connection connection(Desk desk) {
        return desk.shared(
                Connection.class,
                _ -> new Connection(
                        desk.document(),
                        desk.focus(),
                        desk.viewer(),
                        desk.registry(),
                        desk.notices(),
                        desk.state(),
                        ActFeature.live(desk)));
    }
}
