package org.pegbar.studio.camera;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.pegbar.cel.Box;
import org.pegbar.commands.camera.SpreadLayersCommand;
import org.pegbar.film.Project;
import org.pegbar.film.camera.CameraFrame;
import org.pegbar.film.camera.Multiplane;
import org.pegbar.film.scene.ClipStack;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Viewport;
import org.pegbar.studio.inspector.Inspected;
import org.pegbar.studio.inspector.InspectorFeature;
import org.pegbar.studio.inspector.Row;
import org.pegbar.studio.inspector.RowGroup;
import org.pegbar.studio.peg.PegTool;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** The camera's tool, which turns the canvas into a layout view while it is in hand, and its side view in the inspector. */
public final class CameraFeature {
    private static final String SPREAD = "spread-the-layers-in-depth";

    private final Desk desk;
    private final CameraTool tool;
    private Optional<Viewport> viewBefore = Optional.empty();

    private CameraFeature(Desk desk) {
        this.desk = desk;
        tool = new CameraTool(desk.document(), desk.focus(), desk.viewer(), desk.state());
    }

    public static void install(Desk desk) {
        CameraFeature feature = new CameraFeature(desk);
        desk.registry()
                .add(
                        feature.tool,
                        UserAction.of(
                                        SPREAD,
                                        "Animate/Pegs and camera",
                                        "Spread the layers in depth",
                                        () -> desk.document().perform(new SpreadLayersCommand(Optional.empty())))
                                .withIcon("layers-triple-outline"));
        desk.kit().tool().watch(feature::toolChanged);
        feature.tool.throughTheLens().watch(feature::setView);
        desk.document().editor().watch(() -> {
            if (feature.isInHand()) {
                feature.tool.showEase();
            }
        });
        desk.focus().subject().watch(() -> {
            if (desk.focus().subject().get().equals(Inspectable.CAMERA)
                    && desk.kit().tool().get().orElse(null) instanceof PegTool) {
                desk.kit().tool().set(Optional.of(feature.tool));
            }
        });
        Supplier<JComponent> sideView = () -> desk.shared(
                SideView.class, _ -> new SideView(desk.document(), desk.focus(), desk.notices(), desk.state()));
        InspectorFeature.inspector(desk)
                .add(inspected -> inspected.isCamera() ? List.of(feature.depths(inspected, sideView)) : List.of());
    }

    private RowGroup depths(Inspected inspected, Supplier<JComponent> sideView) {
        List<Row> rows = new ArrayList<>(List.of(Row.custom("", sideView)));
        List<ClipStack> planes = Multiplane.planes(inspected.scene());
        if (planes.size() > 1
                && inspected.scene().allLayers().stream()
                        .allMatch(layer -> inspected.scene().pose(layer, 1).depth() == 0)) {
            rows.add(Row.custom(
                    "",
                    () -> Widgets.button(
                            "Spread the layers for parallax",
                            () -> desk.registry().run(desk.registry().action(SPREAD)))));
        }
        return new RowGroup("Side view", rows);
    }

    private boolean isInHand() {
        return desk.kit().tool().get().equals(Optional.of(tool));
    }

    private void toolChanged() {
        if (isInHand()) {
            tool.begin();
            tool.throughTheLens().set(false);
            InspectorFeature.inspector(desk).show(Inspectable.CAMERA);
        } else if (desk.focus().subject().get().equals(Inspectable.CAMERA)) {
            desk.focus().subject().set(Inspectable.LAYER);
        }
        setView();
    }

    /** Stands back to see the set, and afterwards returns to the view that the user had. */
    private void setView() {
        boolean layout = isInHand() && !tool.throughTheLens().get();
        Watched<Viewport> viewport = desk.viewer().viewport();
        if (layout && viewBefore.isEmpty()) {
            viewBefore = Optional.of(viewport.get());
            viewport.change(view -> view.showing(set(desk.document().project())));
        } else if (!layout) {
            viewBefore.ifPresent(before -> viewport.change(view -> before.on(view.canvas())));
            viewBefore = Optional.empty();
        }
        desk.viewer().showsSet().set(layout);
    }

    /** The field, the framings, and the drawings that reach beyond them, with room for the handles. */
    private static Box set(Project project) {
        Scene scene = project.scene();
        Box field = scene.field().size().box();
        Stream<Box> framed = Stations.of(project).frames().stream()
                .map(frame -> CameraFrame.of(scene, frame).toSet(scene.field()).apply(field));
        Stream<Box> drawn = scene.allLayers().stream()
                .filter(scene::exports)
                .flatMap(layer -> project.artwork(layer).on(1).stream()
                        .map(artwork -> scene.pose(layer, 1)
                                .transform()
                                .apply(project.library().cel(artwork, 1).placedBounds())));
        Box whole = Stream.concat(framed, drawn).reduce(field, Box::union);
        return whole.union(field.grown(field.height() / 12));
    }
}
