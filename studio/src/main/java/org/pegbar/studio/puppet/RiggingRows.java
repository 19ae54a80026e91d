package org.pegbar.studio.puppet;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Batch;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Syntax;
import org.pegbar.commands.declare.Values;
import org.pegbar.commands.rigging.BindCommand;
import org.pegbar.commands.rigging.DialCommand;
import org.pegbar.commands.rigging.JointRuleCommand;
import org.pegbar.commands.rigging.OrderBoneCommand;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.track.RigTracks;
import org.pegbar.film.track.Track;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.JointRule;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Rigging;
import org.pegbar.studio.inspector.Dial;
import org.pegbar.studio.inspector.Inspected;
import org.pegbar.studio.inspector.Row;
import org.pegbar.studio.inspector.RowGroup;
import org.pegbar.studio.widget.Widgets;

/** The inspector's sections for a puppet's dials, and for the joint that was last clicked. */
record RiggingRows(PuppetLayer cast, int frame) {
    static List<RowGroup> of(Inspected at, Optional<String> joint) {
        return at.layer().flatMap(layer -> PuppetLayer.find(at.project(), layer)).stream()
                .map(cast -> new RiggingRows(cast, at.frame()))
                .flatMap(rows -> Stream.of(joint.flatMap(rows::joint), joint.flatMap(rows::parts), rows.dials()))
                .flatMap(Optional::stream)
                .toList();
    }

    private String layer() {
        return cast.layer().name();
    }

    private Optional<RowGroup> dials() {
        List<Row> rows = cast.role().puppet().byHand().dials().entrySet().stream()
                .filter(dial -> dial.getValue().driver().isEmpty())
                .map(dial -> dial(dial.getKey()))
                .toList();
        return rows.isEmpty() ? Optional.empty() : Optional.of(new RowGroup("Dials", rows));
    }

    private Row dial(String name) {
        Track keys = cast.tracks().tracks().get(RigTracks.dial(name));
        double setting = Math.clamp(keys.number(frame, 0), 0, 1);
        Function<Double, Edit> key = to -> keys.isEmpty() && frame > 1
                ? Batch.of(
                        "Turn a dial", new DialCommand(layer(), name, 0, 1), new DialCommand(layer(), name, to, frame))
                : new DialCommand(layer(), name, to, frame);
        return Row.number(name, setting, Dial.SHARE, key)
                .keyed(layer(), List.of(RigTracks.dial(name)), () -> key.apply(setting));
    }

    private Optional<RowGroup> joint(String joint) {
        if (new Armature(cast.role().puppet()).indexOf(joint) == Armature.NONE) {
            return Optional.empty();
        }
        JointRule rule = cast.role().puppet().byHand().rule(joint);
        return Optional.of(new RowGroup(
                "Joint: " + joint,
                List.of(
                        Row.number(
                                        "Least turn",
                                        rule.least(),
                                        Dial.DEGREES.within(-180, 0),
                                        to -> rule(joint, "--least", to))
                                .withTip("The furthest that the bone turns anticlockwise"),
                        Row.number(
                                        "Most turn",
                                        rule.most(),
                                        Dial.DEGREES.within(0, 180),
                                        to -> rule(joint, "--most", to))
                                .withTip("The furthest that the bone turns clockwise"),
                        Row.choice(
                                "Bend side",
                                rule.side(),
                                List.of(JointRule.BendSide.values()),
                                Widgets::title,
                                to -> rule(joint, "--side", to)),
                        Row.number(
                                        "Chain",
                                        rule.chain(),
                                        Dial.of(" bones", 1).within(0, 200),
                                        to -> rule(joint, "--chain", Math.round(to)))
                                .withTip("How many bones bend when this joint is dragged; 0 for all up to a fork"),
                        Row.toggle("Pinned", rule.pinned(), to -> rule(joint, "--pin", to)),
                        Row.number(
                                        "Spring",
                                        rule.springFrames(),
                                        Dial.of(" frames", 1).within(0, 48),
                                        to -> rule(joint, "--spring", Math.round(to)))
                                .withTip("How long one swing of its chain takes; 0 for no spring"),
                        Row.choice(
                                "Order",
                                new RigTracks(cast.tracks().tracks()).stacking(joint, frame),
                                List.of(RigTracks.Stacking.values()),
                                Widgets::title,
                                to -> new OrderBoneCommand(layer(), joint, to, frame)))));
    }

    /** Which parts a bone that was drawn by hand moves. A person's own bones find their parts by name. */
    private Optional<RowGroup> parts(String joint) {
        Puppet puppet = cast.role().puppet();
        if (!puppet.byHand().isDrawn(joint) || puppet.parts().size() < 2) {
            return Optional.empty();
        }
        return Optional.of(new RowGroup(
                "Its bone moves",
                puppet.parts().stream()
                        .map(part -> Row.toggle(part.name(), part.bendsWith(joint), on -> bind(part, joint, on)))
                        .toList()));
    }

    private Edit bind(PuppetPart part, String joint, boolean moves) {
        List<String> joints = new Armature(cast.role().puppet())
                .links().stream()
                        .map(Armature.Link::name)
                        .filter(each -> each.equals(joint) ? moves : part.bendsWith(each))
                        .toList();
        return new BindCommand(layer(), part.name(), joints.isEmpty() ? List.of(Rigging.ROOT) : joints);
    }

    private Edit rule(String joint, String option, Object value) {
        return new Syntax<>(Declaration.of(JointRuleCommand.class))
                .read(List.of(layer(), joint, option, Values.format(value)), Path.of(""));
    }
}
