package org.pegbar.studio.layer;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.cel.compose.Blend;
import org.pegbar.commands.layer.SetLayerCommand;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.studio.inspector.Dial;
import org.pegbar.studio.inspector.Inspected;
import org.pegbar.studio.inspector.Row;
import org.pegbar.studio.inspector.RowGroup;
import org.pegbar.studio.widget.Widgets;

/** The inspector's section for how a layer shows. */
final class LayerRows {
    private LayerRows() {}

    static List<RowGroup> of(Inspected inspected) {
        return inspected.layer().map(layer -> new RowGroup("Layer", rows(layer))).stream()
                .toList();
    }

    private static List<Row> rows(Layer layer) {
        Look look = layer.look();
        List<Row> rows = new ArrayList<>(List.of(
                Row.number(
                        "Opacity",
                        look.opacity(),
                        Dial.SHARE,
                        opacity -> SetLayerCommand.restyle(layer, now -> now.withOpacity(opacity))),
                Row.choice(
                        "Blend",
                        look.blend(),
                        List.of(Blend.values()),
                        Widgets::title,
                        blend -> SetLayerCommand.restyle(layer, now -> now.withBlend(blend))),
                trait(layer, "Clip to the layer below", Look.Trait.CLIPPED, "It shows only on the layer below"),
                trait(layer, "Mix in linear light", Look.Trait.LINEAR, "Its soft edges and blends mix as light does"),
                trait(layer, "Tracing only", Look.Trait.TRACING, "It shows here and is left out of exports"),
                trait(
                        layer,
                        "Pin to the screen",
                        Look.Trait.PINNED,
                        "It keeps its place on the screen whatever the camera does")));
        if (layer.content() instanceof Layer.Group) {
            rows.add(trait(
                    layer, "Pass through", Look.Trait.PASS_THROUGH, "Its layers blend with what is under the group"));
        }
        return rows;
    }

    private static Row trait(Layer layer, String label, Look.Trait trait, String tip) {
        return Row.toggle(label, layer.is(trait), on -> SetLayerCommand.restyle(layer, look -> look.with(trait, on)))
                .withTip(tip);
    }
}
