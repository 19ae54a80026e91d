package org.pegbar.commands.effect;

import java.util.List;
import java.util.Map;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.effect.Control;
import org.pegbar.film.effect.Effect;
import org.pegbar.film.effect.EffectKind;
import org.pegbar.film.effect.EffectStack;

@Declared(
        help =
                "Adds an effect to the end of a stack, except that a rim light or shading goes before any shadow or glow. It is named after its kind, with a number if the stack has one already. 'pegbar help effects' lists the kinds and their settings.",
        examples = {
            "effect hills blur --radius 6",
            "effect knight shadow --by 14,14 --radius 8 --color black --amount 0.5",
            "effect camera glow --radius 20 --amount 0.3 --threshold 0.6"
        })
public record EffectCommand(
        @Param(value = "a layer, a group, or camera for the whole picture", positional = true, role = Param.Role.PEG)
        String layer,

        @Param(value = "such as blur, glow or shadow", positional = true)
        EffectKind kind,

        @Param(
                value = "that kind's own options",
                positional = true,
                optional = true,
                takesOptions = true,
                label = "SETTING")
        List<String> settings,

        KeyTime time)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Map<Control, Object> given = EffectWords.read(kind, settings);
        Effect effect = EffectWords.make(kind, given, project, layer);
        return EffectCommands.change(project, layer, stack -> {
            EffectStack longer = stack.plus(effect);
            return time.set(longer, longer.effects().getLast().name(), given).withEdgeLightInPlace();
        });
    }
}
