package org.pegbar.io.exchange.openraster;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Blend;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.io.exchange.Bundle;
import org.pegbar.io.exchange.InheritedAlpha;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.exchange.Tag;
import org.pegbar.timing.FrameRate;

/** Reads OpenRaster as a scene of one frame. */
public record OpenRasterReader(Bundle bundle, Intake intake, Size size) {
    public static Project read(Intake intake) throws IOException {
        try (Bundle bundle = Bundle.zip(intake.file())) {
            Tag image = Tag.parse(bundle.read("stack.xml", Tag.LIMIT_MB)
                    .orElseThrow(() -> new IOException("not OpenRaster: it has no stack.xml")));
            OpenRasterReader reader =
                    new OpenRasterReader(bundle, intake, new Size(image.whole("w", 0), image.whole("h", 0)));
            List<Layer> layers = new ArrayList<>();
            for (Tag root : image.children("stack")) {
                layers.addAll(reader.members(root));
            }
            return intake.project(List.of(intake.scene(reader.size, Colour.CLEAR, FrameRate.FILM, layers)));
        }
    }

    /** The file lists the top layer first. */
    private List<Layer> members(Tag stack) throws IOException {
        List<Layer> layers = new ArrayList<>();
        for (Tag tag : stack.children().reversed()) {
            switch (tag.name()) {
                case "stack" ->
                    layers.add(intake.layer(tag.text("name"), new Layer.Group(members(tag)), groupLook(tag), size));
                case "layer" -> layers.add(intake.layer(tag.text("name"), pixels(tag), look(tag), size));
                default -> intake.lose("the " + tag.name() + " '" + tag.text("name") + "' is left out");
            }
        }
        return InheritedAlpha.asClipping(layers, true, intake, size);
    }

    private Column pixels(Tag layer) throws IOException {
        String source = layer.text("src");
        Raster raster = bundle.picture(source, intake)
                .orElseThrow(() -> new IOException("the picture '" + source + "' is not in it"));
        return Column.holding(intake.drawing("1", raster, layer.whole("x", 0), layer.whole("y", 0)));
    }

    /** A stack that is not isolated still is, if it is faded or blended. */
    private Look groupLook(Tag stack) {
        Look look = look(stack);
        return look.with(
                Look.Trait.PASS_THROUGH,
                stack.text("isolation").equals("auto") && look.opacity() == 1 && look.blend() == Blend.NORMAL);
    }

    private Look look(Tag tag) {
        Optional<Blend> blend = CompositeOps.blend(tag.text("composite-op"));
        if (blend.isEmpty()) {
            intake.lose("the blend " + tag.text("composite-op") + " of '" + tag.text("name") + "' becomes normal");
        }
        return Look.PLAIN
                .withOpacity(Math.clamp(tag.number("opacity", 1), 0, 1))
                .withBlend(blend.orElse(Blend.NORMAL))
                .with(Look.Trait.HIDDEN, tag.text("visibility").equals("hidden"))
                .with(Look.Trait.LOCKED, tag.text("edit-locked").equals("true"))
                .with(Look.Trait.CLIPPED, inheritsAlpha(tag));
    }

    private static boolean inheritsAlpha(Tag tag) {
        return tag.text("alpha-preserve").equals("true");
    }
}
