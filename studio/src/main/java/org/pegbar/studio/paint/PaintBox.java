package org.pegbar.studio.paint;

import java.util.Optional;
import org.pegbar.commands.paint.GapOption;
import org.pegbar.commands.paint.ModelOptions;
import org.pegbar.commands.paint.Walls;
import org.pegbar.film.Project;
import org.pegbar.film.paint.FillBounds;
import org.pegbar.film.paint.Paint;
import org.pegbar.film.paint.Surface;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Watched;
import org.pegbar.timing.Frames;

/** The settings that filling and colouring share. */
final class PaintBox {
    /** How the fill tool chooses areas. */
    enum Mode {
        AREAS,
        LASSO,
        SCRIBBLE,
        /** An area, and the same part on the other drawings. */
        MEND
    }

    final Watched<Mode> mode;
    final Watched<Boolean> usualGap;
    final Watched<Integer> gapPx;

    /** The layer whose lines stop paint; empty for the painted layer's own. */
    final Watched<String> linesLayer;

    final Watched<ModelOptions> model;
    final Watched<Boolean> everyFrame;
    final Watched<Boolean> showSpecks;
    final Watched<Boolean> showDoubts;

    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;

    PaintBox(Document document, Focus focus, DrawingKit kit, WindowState state) {
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        mode = state.value(Mode.AREAS);
        usualGap = state.setting("fill.usual-gap", true, Boolean::parseBoolean);
        gapPx = state.setting("fill.gap", 12, Integer::parseInt);
        linesLayer = kit.linesLayer();
        model = state.value(ModelOptions.NONE);
        everyFrame = state.value(false);
        showSpecks = state.value(false);
        showDoubts = state.value(true);
    }

    /** The swatch in hand, or else the plain colour. */
    Paint paint() {
        return kit.paint(document.project().library());
    }

    Walls walls() {
        return new Walls(
                document.scene().findLayer(linesLayer.get()).map(Layer::name),
                new GapOption(usualGap.get() ? Optional.empty() : Optional.of((double) gapPx.get())));
    }

    /** The frames that are selected in the timeline, if there are several. */
    Optional<Frames> range() {
        return focus.severalFrames();
    }

    boolean hasDrawings() {
        return focus.layer().filter(layer -> layer.content() instanceof Column).isPresent();
    }

    /** What the areas under the pointer depend on, taken now for work in the background. */
    Optional<Subject> subject() {
        return hasDrawings() && !focus.playing().get()
                ? Optional.of(new Subject(
                        document.project(),
                        focus.layerName().get(),
                        focus.frame().get(),
                        walls().bounding()))
                : Optional.empty();
    }

    /** One drawing of a project, and what bounds its paint. */
    record Subject(Project project, String layer, int frame, FillBounds bounding) {
        /** The same drawing in a later state of the project. */
        Subject in(Project later) {
            return new Subject(later, layer, frame, bounding);
        }

        /** The tint and the fill ask at the same moment, so the second waits for what the first finds. */
        Surface surface() {
            synchronized (Subject.class) {
                return Surface.of(project, layer, frame, bounding);
            }
        }
    }
}
