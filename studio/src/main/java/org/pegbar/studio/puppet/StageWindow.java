package org.pegbar.studio.puppet;

import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Level;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.Project;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPainter;
import org.pegbar.puppet.feature.FacePart;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.widget.ScreenPixels;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.WorkerThreads;
import org.pegbar.timing.ChoiceNames;

/** A window with nothing in it but the puppet in hand on a plain ground, for a streaming program to capture. */
final class StageWindow {
    /** The grounds that streaming programs key out, and the scene's own. */
    enum Backdrop {
        GREEN(0xff00ff00),
        BLUE(0xff0000ff),
        MAGENTA(0xffff00ff),
        BLACK(0xff000000),
        WHITE(0xffffffff),
        PAPER(0);

        private final int pixel;

        Backdrop(int pixel) {
            this.pixel = pixel;
        }

        static Backdrop parse(String text) {
            return ChoiceNames.parse(text, values(), "ground");
        }
    }

    private static final Dimension USUAL_SIZE = new Dimension(640, 480);

    /** The room around the puppet, as a share of what is shown of it. */
    private static final double MARGIN = 0.12;

    private final Document document;
    private final PuppetInHand puppetInHand;
    private final Dialogs dialogs;
    private final Watched<Backdrop> backdrop;
    private final Watched<Boolean> closeUp;
    private final Watched<Boolean> open;
    private final Executor worker = WorkerThreads.latest("Stage");
    private final StageView view = new StageView();
    private Optional<JFrame> window = Optional.empty();

    StageWindow(
            Document document,
            Focus focus,
            WindowState state,
            PuppetInHand puppetInHand,
            Live live,
            Dialogs dialogs,
            Supplier<JPopupMenu> menu) {
        this.dialogs = dialogs;
        this.document = document;
        this.puppetInHand = puppetInHand;
        backdrop = state.setting("act.stage.ground", Backdrop.GREEN, Backdrop::parse);
        closeUp = state.setting("act.stage.close-up", true, Boolean::parseBoolean);
        open = state.value(false);
        open.watch(this::showOrHide);
        Stream.of(live.moment(), focus.frame(), puppetInHand.cast()).forEach(value -> value.watch(this::refresh));
        state.watch(this::refresh);
        state.onClose(() -> window.ifPresent(JFrame::dispose));
        view.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                refresh();
            }
        });
        view.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (SwingUtilities.isRightMouseButton(event)) {
                    menu.get().show(view, event.getX(), event.getY());
                }
            }
        });
    }

    Watched<Boolean> open() {
        return open;
    }

    Watched<Backdrop> backdrop() {
        return backdrop;
    }

    /** Whether it shows the puppet from the waist up. */
    Watched<Boolean> closeUp() {
        return closeUp;
    }

    JComponent view() {
        return view;
    }

    private void showOrHide() {
        window = window.or(() -> Optional.of(frame()));
        window.orElseThrow().setVisible(open.get());
    }

    private JFrame frame() {
        JFrame frame = new JFrame("Pegbar stage");

        // The keys that swap drawings and reset the face go on working in the studio.
        frame.setAutoRequestFocus(false);
        frame.setLocationByPlatform(true);
        frame.setIconImages(dialogs.owner().getIconImages());
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                open.set(false);
            }
        });
        view.setPreferredSize(USUAL_SIZE);
        frame.add(view);
        frame.pack();
        return frame;
    }

    private void refresh() {
        if (!open.get() || window.isEmpty()) {
            return;
        }
        Size size = ScreenPixels.of(view);
        Project project = document.shown();
        int ground = Pixels.over(
                backdrop.get().pixel,
                Pixels.over(project.scene().field().paper().pixel(), Colour.WHITE.pixel()));
        Optional<PuppetInHand.StandIn> shown = puppetInHand.shown();
        boolean close = closeUp.get();
        worker.execute(() -> view.show(
                size,
                new Pile(Stream.concat(
                                Stream.of(Plane.filled(ground).plan(Swatches.NONE)),
                                shown.stream()
                                        .map(puppet -> PuppetPainter.of(
                                                        puppet.puppet(),
                                                        project.library().swatches())
                                                .show(
                                                        puppet.stance()
                                                                .at(
                                                                        0,
                                                                        puppet.stance()
                                                                                .lift()),
                                                        framing(puppet.puppet(), close, size))))
                        .map(Level::of)
                        .toList())));
    }

    private static Affine framing(Puppet puppet, boolean closeUp, Size size) {
        Box all = puppet.bounds();
        // A figure that is wider than it is tall may have its face anywhere.
        boolean waistUp =
                closeUp && puppet.byHand().person() && !puppet.figure().onAllFours() && all.height() > all.width();
        double faceBottom = puppet.parts().stream()
                .filter(part -> FacePart.of(part.name()).isPresent())
                .mapToInt(part -> part.bounds().bottom() + part.bounds().height())
                .max()
                .orElse(all.top() + 1);
        double bottom =
                waistUp ? Math.max(puppet.figure().hips().y(), faceBottom) : all.bottom() + MARGIN / 2 * all.height();
        double top = all.top() - MARGIN * (bottom - all.top());
        double scale = Math.min(size.height() / (bottom - top), size.width() / (all.width() * (1 + MARGIN)));
        return Affine.shift(waistUp ? -puppet.footing().x() : -all.centre().x(), -bottom)
                .then(Affine.scale(scale, scale))
                .then(Affine.shift(size.width() / 2.0, size.height()));
    }
}
