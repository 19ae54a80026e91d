package org.pegbar.studio.effect;

import java.util.Optional;
import org.pegbar.commands.effect.AdjustmentCommand;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.CommandDialogs;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.studio.inspector.Inspector;
import org.pegbar.studio.inspector.InspectorFeature;

/** Light, focus and effects. */
public final class EffectsFeature {
    private static final String MENU = "Layer/Effects";

    private EffectsFeature() {}

    public static void install(Desk desk) {
        Inspector inspector = InspectorFeature.inspector(desk);
        CommandDialogs forms = FormFeature.forms(desk);
        FocusTool focusTool =
                new FocusTool(desk.document(), desk.focus(), desk.notices(), () -> inspector.show(Inspectable.CAMERA));
        EffectMenus menus = new EffectMenus(desk.document(), forms);
        inspector.add(inspected -> EffectRows.of(
                inspected, desk.document(), menus, () -> desk.kit().tool().set(Optional.of(focusTool))));
        desk.registry()
                .add(
                        focusTool,
                        new EffectSearch(desk.document(), desk.focus(), inspector),
                        UserAction.of(
                                        "layer-effects",
                                        MENU,
                                        "Effects on this layer…",
                                        () -> inspector.show(Inspectable.LAYER))
                                .withIcon("auto-fix"),
                        UserAction.of(
                                "camera-effects",
                                MENU,
                                "Effects on the whole picture…",
                                () -> inspector.show(Inspectable.CAMERA)),
                        UserAction.of("new-adjustment-layer", MENU, "New adjustment layer", () -> {
                            String name = desk.document().scene().unusedLayerName("Adjustment");
                            if (desk.document().perform(new AdjustmentCommand(name, false))) {
                                desk.focus().layerName().set(name);
                                inspector.show(Inspectable.LAYER);
                            }
                        }));
    }
}
