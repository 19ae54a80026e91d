package org.pegbar.commands.speech;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.MouthChart;
import org.pegbar.film.dialogue.Speaker;
import org.pegbar.film.scene.Names;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.film.speech.Speakers;
import org.pegbar.film.speech.Swappable;
import org.pegbar.speech.mouth.MouthShape;

@Declared(
        help = "Pairs mouth shapes with the drawings of a layer that speaks. With no pairs, it guesses them all again.",
        examples = {"mouth-chart mouth A=1 X=1 B=2 D=3", "mouth-chart knight D=shout"})
public record MouthChartCommand(
        @Param(value = "the layer that speaks", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(
                value = "a shape's letter and a drawing's label",
                positional = true,
                optional = true,
                label = "SHAPE=DRAWING")
        List<String> pairs)
        implements Edit {
    public MouthChartCommand {
        pairs = List.copyOf(pairs);
    }

    @Override
    public Project apply(Project project) {
        Speaker speaker = Speakers.named(project, layer);
        Swappable mouth = Swappable.mouthOf(project, speaker).orElseThrow();
        MouthChart chart =
                pairs.isEmpty() && mouth.names().size() > 1 ? Speakers.chart(mouth, _ -> {}) : speaker.chart();
        for (String pair : pairs) {
            MouthShape shape = Optional.of(pair)
                    .filter(text -> text.indexOf('=') == 1)
                    .flatMap(text -> MouthShape.ofLetter(text.charAt(0)))
                    .orElseThrow(() -> new Misuse("'" + pair
                            + "' is not a pair; write a letter from A to H or X, then = and a drawing's label"));
            chart = chart.with(shape, Names.pick("drawing", pair.substring(2), mouth.names(), name -> name));
        }
        return Dialogue.recast(project, speaker.with(chart), UnaryOperator.identity());
    }
}
