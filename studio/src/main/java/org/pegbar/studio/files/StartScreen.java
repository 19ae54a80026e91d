package org.pegbar.studio.files;

import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.BoxMatte;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.edit.Installation;
import org.pegbar.commands.files.Input;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.io.FileNames;
import org.pegbar.studio.widget.Emblem;
import org.pegbar.studio.widget.Flow;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.Widgets;

/** What the studio shows with no project open: a new scene, work to come back to, and the examples. */
final class StartScreen extends JPanel {
    private static final int PICTURE_WIDTH = 192;
    private static final int PICTURE_HEIGHT = 108;

    private final Projects projects;
    private final Thumbnails thumbnails = new Thumbnails();

    StartScreen(Projects projects, Runnable showManual) {
        super(new MigLayout("insets 0, fill, gap 0", "[fill][0:0,grow,fill]", "[0:0,grow,fill]"));
        this.projects = projects;
        add(newScene(showManual));
        JPanel shelves = Widgets.styled(
                new JPanel(new MigLayout("insets 36 32 24 24, wrap, gap 10", "[0:0,grow,fill]")),
                "background: $Pegbar.well");
        shelve(shelves, "Recovered work", projects.interrupted());
        shelve(shelves, "Recent", projects.recent());
        shelve(shelves, "Examples", examples());
        shelves.add(Widgets.faint("Drop a project, a picture, a folder of pictures or a video anywhere to open it."));
        add(Widgets.scrolling(shelves));
    }

    private JPanel newScene(Runnable showManual) {
        SceneChoice choice = new SceneChoice();
        JPanel panel = new JPanel(new MigLayout("insets 28 32 24 32, wrap, gap 6", "[fill]"));
        panel.setBorder(Widgets.rule(0, 0, 0, 1));
        JLabel name = Widgets.styled(Widgets.label("Pegbar"), "font: bold +15; iconTextGap: 12");
        name.setIcon(new Emblem(40));
        panel.add(name);
        panel.add(Widgets.faint("Draw it, time it, act it."), "gapbottom 16");
        panel.add(choice);
        Runnable create = () -> projects.create(choice.make());
        panel.add(Widgets.mainButton("New scene", create), "split 2, growx, height 34, gaptop 10");
        panel.add(Widgets.button("Open…", projects::chooseAndOpen), "growx, height 34");
        panel.add(Widgets.button("Tutorials and manual", showManual), "height 30");
        Map.<String, Runnable>of(
                        "F1",
                        showManual,
                        "ENTER",
                        create,
                        "ctrl N",
                        create,
                        "ctrl O",
                        projects::chooseAndOpen,
                        "ctrl Q",
                        projects::quit)
                .forEach((key, action) -> panel.registerKeyboardAction(
                        _ -> action.run(), KeyStroke.getKeyStroke(SystemInput.key(key)), WHEN_IN_FOCUSED_WINDOW));
        return panel;
    }

    private void shelve(JPanel shelves, String title, List<Path> files) {
        if (!files.isEmpty()) {
            JPanel cards = new Flow(PICTURE_WIDTH, PICTURE_HEIGHT + 28, 16);
            files.forEach(file -> cards.add(card(file)));
            shelves.add(Widgets.heading(title));
            shelves.add(cards, "gapbottom 12");
        }
    }

    private JButton card(Path file) {
        String name = Input.isProject(file) ? FileNames.stem(file) : Widgets.sentence(FileNames.stem(file));
        JButton card = Widgets.flat(
                new JButton() {
                    @Override
                    protected void paintComponent(Graphics graphics) {
                        Graphics2D pen = Painting.smooth(graphics);
                        pen.setColor(Theme.text());
                        pen.setFont(Theme.font());
                        pen.drawString(name, 2, PICTURE_HEIGHT + 19);
                        pen.setColor(Theme.panel());
                        pen.fillRect(0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
                        thumbnails.paint(
                                pen,
                                new Rectangle(PICTURE_WIDTH, PICTURE_HEIGHT),
                                this,
                                file,
                                size -> still(file, size));
                        pen.setColor(getModel().isRollover() ? Theme.accent() : Theme.line());
                        pen.setStroke(new BasicStroke(2));
                        pen.drawRect(0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
                    }
                },
                name);
        card.setToolTipText(file.toString());
        card.addActionListener(_ -> projects.open(file));
        return card;
    }

    private static Plan still(Path file, Size size) {
        // Running every example for a glimpse of it would keep both cores busy while the user begins to draw.
        Path shown =
                Input.isScript(file) ? file.resolveSibling("pictures").resolve(FileNames.stem(file) + ".png") : file;
        try (Input input = Input.open(shown, Optional.empty(), Context.QUIET)) {
            return still(input.project(), size);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Plan still(Project project, Size size) {
        Box field = project.scene().field().size().box();
        Affine fit = Thumbnails.fit(field, size);
        Plan frame = new Renderer(project.scene(), project.library(), Viewing.of(fit, Sampling.SMOOTH))
                .frame(1 + project.sceneLength() / 3);
        return Picture.of(new Picture(size, Matte.masked(frame, new BoxMatte(fit.apply(field)))).draw())
                .plan();
    }

    private static List<Path> examples() {
        try (Stream<Path> files = Files.walk(Installation.folder("examples"), 2)) {
            return files.filter(file -> FileNames.extension(file).equals(Script.EXTENSION))
                    .sorted()
                    .toList();
        } catch (IOException _) {
            return List.of();
        }
    }
}
