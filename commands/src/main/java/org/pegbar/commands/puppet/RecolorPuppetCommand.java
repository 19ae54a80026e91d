package org.pegbar.commands.puppet;

import java.util.List;
import java.util.OptionalInt;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.select.SameColour;
import org.pegbar.film.Project;
import org.pegbar.film.library.Library;
import org.pegbar.film.paint.Paint;
import org.pegbar.film.puppet.Costume;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.select.ColourChange;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Changes one colour of a puppet, in all its parts and views, and in every scene that has the same puppet on a layer of that name.",
        examples = {
            "recolor-puppet knight --from '#2f6fd0' --color '#2e8b57'",
            "recolor-puppet fox --from '#1fa99a' --color jumper --this-scene"
        })
public record RecolorPuppetCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the swatch or colour to replace", label = "PAINT")
        Paint from,

        @Param(value = "the new swatch or colour", label = "PAINT")
        Paint color,

        @Param("leave the other scenes as they are") boolean thisScene)
        implements Edit {

    @Override
    public Project apply(Project project) {
        Library library = project.library();
        if (color.pixel(library) == 0) {
            throw new Refusal("a puppet's paint cannot be taken away; choose a colour");
        }
        ColourChange change = new ColourChange(
                OptionalInt.of(from.pixel(library)),
                color.pixel(library),
                SameColour.USUAL_TOLERANCE,
                library.swatches(),
                false);
        Project changed = project.changeScenes(
                thisScene ? List.of(project.current()) : Costume.scenesWith(project, layer),
                each -> Costume.recoloured(each, layer, change));
        if (from.pixel(library) != color.pixel(library)
                && PuppetLayer.named(changed, layer)
                        .role()
                        .equals(PuppetLayer.named(project, layer).role())) {
            throw new Refusal("the puppet on layer '" + layer + "' has no " + from + " in it");
        }
        return changed;
    }
}
