package org.pegbar.studio.effect;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.effect.EffectCommand;
import org.pegbar.commands.effect.EffectCommands;
import org.pegbar.commands.effect.KeyTime;
import org.pegbar.commands.effect.LookCommand;
import org.pegbar.commands.effect.Looks;
import org.pegbar.film.effect.EffectKind;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Rig;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Findable;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.inspector.Inspector;
import org.pegbar.studio.widget.Widgets;

/** The effects and looks that the command search can add to the current layer, or to the camera if that is picked. */
record EffectSearch(Document document, Focus focus, Inspector inspector) implements Findable {
    @Override
    public List<UserAction> actions() {
        Optional<Layer> layer = focus.layer().filter(_ -> !focus.subject().get().equals(Inspectable.CAMERA));
        String owner = layer.map(Layer::name).orElse(Rig.CAMERA);
        Inspectable subject = layer.isPresent() ? Inspectable.LAYER : Inspectable.CAMERA;
        Stream<UserAction> effects = EffectKind.all().stream()
                .filter(kind -> EffectCommands.suits(kind, layer) && needsNoChoice(kind))
                .map(kind -> adding(
                        Widgets.sentence(kind.toString()),
                        "Effect on " + owner,
                        new EffectCommand(owner, kind, List.of(), KeyTime.ALWAYS),
                        subject));
        Stream<UserAction> looks = Looks.names(document.project()).stream()
                .map(look -> adding(look, "Look for " + owner, new LookCommand(owner, look), subject));
        return Stream.concat(effects, looks).toList();
    }

    /** The others need a file or another layer, which the inspector's menu asks for. */
    private static boolean needsNoChoice(EffectKind kind) {
        return kind.typed() && kind.controls().stream().noneMatch(control -> control.type() == String.class);
    }

    private UserAction adding(String name, String place, Edit edit, Inspectable subject) {
        return UserAction.of("add-effect", place, name, () -> {
            if (document.perform(edit)) {
                inspector.show(subject);
            }
        });
    }
}
