package org.pegbar.studio.desk;

import java.util.List;
import java.util.Optional;
import org.pegbar.commands.declare.Batch;
import org.pegbar.commands.draw.OnMask;
import org.pegbar.commands.layer.LayerCommand;
import org.pegbar.commands.layer.OrderOptions;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.studio.widget.Watched;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** Where the user is: the frame, the selected frames, the layer and the workspace. */
public final class Focus {
    private final Document document;
    private final Watched<Integer> frame;
    private final Watched<Optional<Frames>> range;
    private final Watched<String> layerName;
    private final Watched<Inspectable> subject;
    private final Watched<Boolean> onMask;
    private final Watched<Boolean> playing;
    private final Watched<String> workspace;

    Focus(Document document, WindowState state) {
        this.document = document;
        frame = state.value(1);
        range = state.value(Optional.empty());
        layerName = state.value(CurrentLayer.topmost(document.scene()));
        subject = state.value(Inspectable.LAYER);
        layerName.watch(() -> subject.set(Inspectable.LAYER));
        onMask = state.value(false);
        layerName.watch(() -> onMask.set(false));
        playing = state.value(false);
        workspace = state.value(Workspace.DRAW);
        CurrentLayer current = new CurrentLayer();
        document.beforeWatchers((before, now) -> {
            layerName.set(current.after(before, now, layerName.get()));
            if (now.scenes().size() > before.scenes().size()
                    && now.scene().layers().isEmpty()) {
                // The first drawing of a new scene would otherwise start wherever the last scene was left.
                frame.set(1);
                range.set(Optional.empty());
            }
            subject.change(picked -> Inspectable.exists(picked, now) ? picked : Inspectable.LAYER);
        });
    }

    /** The frame being worked on, from 1. It may lie beyond the scene's end. */
    public Watched<Integer> frame() {
        return frame;
    }

    /** The frames selected in the timeline. */
    public Watched<Optional<Frames>> range() {
        return range;
    }

    /** The selected frames, if they are more than one. */
    public Optional<Frames> severalFrames() {
        return range.get().filter(frames -> frames.count() > 1);
    }

    /** The selected frames, or else the current one. */
    public Frames frames() {
        return range.get().orElseGet(() -> Frames.of(frame.get()));
    }

    /** The current layer's name; empty in a scene with no layers. A layer that an edit adds becomes current. */
    public Watched<String> layerName() {
        return layerName;
    }

    public Optional<Layer> layer() {
        return document.scene().findLayer(layerName.get());
    }

    /** The current layer's column; empty if there is no layer, or it is a group. */
    public Optional<Column> column() {
        return layer().map(Layer::content).filter(Column.class::isInstance).map(Column.class::cast);
    }

    /** What is picked: the current layer, or else a peg, the camera, a sound or the scene until another layer is chosen. */
    public Watched<Inspectable> subject() {
        return subject;
    }

    /** Whether marks go on the current layer's mask, and not on its drawing. Choosing another layer ends this. */
    public Watched<Boolean> onMask() {
        return onMask;
    }

    /** The same, as commands take it. */
    public OnMask target() {
        return new OnMask(onMask.get());
    }

    public Watched<Boolean> playing() {
        return playing;
    }

    public Watched<String> workspace() {
        return workspace;
    }

    /** The name of the layer that a mark would go on, which is added if the scene has none. Refuses one that cannot take it. */
    public String layerToDrawOn() {
        if (document.scene().layers().isEmpty()) {
            document.editor().perform(Batch.of("New layer", new LayerCommand(Optional.empty(), OrderOptions.TOP)));
        }
        Layer layer = layer().orElseThrow(() -> new Refusal("choose a layer to draw on"));
        if (document.scene().lineage(layer).anyMatch(each -> each.is(Look.Trait.HIDDEN))) {
            throw new Refusal("layer '" + layer.name() + "' is hidden; show it to draw on it");
        }
        if (!onMask.get()) {
            var _ = layer.column();
        }
        document.scene().requireUnlocked(layer);
        return layer.name();
    }

    /** Goes to the first of some frames that is after this one, or round to the first of all; or says that there is none. */
    public void goToNextOf(List<Integer> frames, Runnable ifNone) {
        frames.stream()
                .filter(other -> other > frame().get())
                .findFirst()
                .or(() -> frames.stream().findFirst())
                .ifPresentOrElse(frame()::set, ifNone);
    }
}
