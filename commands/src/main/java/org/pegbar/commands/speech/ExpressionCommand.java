package org.pegbar.commands.speech;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.Expression;
import org.pegbar.film.dialogue.Speaker;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.film.speech.Speakers;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Sets how a speaker's face goes with the voice: stress nods the head and lifts the brows, and the eyes blink in pauses. Each strength is 0 for none, and 1 as a rule.",
        examples = {
            "expression knight --nod 1.5 --blinks 0",
            "expression mouth --nod 1 --blinks 1 --head face eyes mouth --eye-layer eyes"
        })
public record ExpressionCommand(
        @Param(value = "the layer that speaks", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "how deep the nods are", min = 0, max = STRONGEST)
        Optional<Double> nod,

        @Param(value = "how much and how often the brows rise", min = 0, max = STRONGEST)
        Optional<Double> brows,

        @Param(value = "how often the eyes blink", min = 0, max = STRONGEST)
        Optional<Double> blinks,

        @Param(
                value = "the layers or the group of a drawn head; found by their names unless given",
                optional = true,
                label = "LAYER")
        List<String> head,

        @Param(value = "a drawn head's eyes, which have a drawing labelled closed", label = "LAYER")
        Optional<String> eyeLayer,

        @Param(value = "a drawn head's brows", label = "LAYER")
        Optional<String> browLayer)
        implements Edit {
    /** The greatest strength. */
    public static final int STRONGEST = 3;

    public ExpressionCommand {
        head = List.copyOf(head);
    }

    @Override
    public Project apply(Project project) {
        Speaker speaker = Speakers.named(project, layer);
        if (speaker.part().isPresent() && (!head.isEmpty() || eyeLayer.isPresent() || browLayer.isPresent())) {
            throw new Refusal("a puppet nods and blinks with its own parts, and not with other layers");
        }
        Expression old = speaker.expression();
        Expression found = speaker.part().isPresent()
                ? old
                : Speakers.face(project.scene(), project.scene().layer(speaker.layer()));
        UnaryOperator<String> exact = name -> project.scene().layer(name).name();
        Speaker changed = speaker.with(new Expression(
                nod.orElse(old.nod()),
                brows.orElse(old.brows()),
                blinks.orElse(old.blinks()),
                !head.isEmpty() ? head.stream().map(exact).toList() : old.nod() == 0 ? found.head() : old.head(),
                eyeLayer.map(exact).or(old::eyeLayer).or(found::eyeLayer),
                browLayer.map(exact).or(old::browLayer).or(found::browLayer)));
        if (blinks.orElse(0.0) > 0 && !Speakers.canBlink(project, changed)) {
            throw new Refusal("to blink, '" + speaker.layer() + "' needs eyes with a drawing named closed");
        }
        if (brows.orElse(0.0) > 0 && !Speakers.canRaiseBrows(project, changed)) {
            throw new Refusal("to lift its brows, '" + speaker.layer()
                    + "' needs a layer of brows, or eyes with a drawing named raised");
        }
        return Dialogue.recast(project, changed, UnaryOperator.identity());
    }
}
