package org.pegbar.studio.layer;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JPopupMenu;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Values;
import org.pegbar.commands.layer.DeleteLayerCommand;
import org.pegbar.commands.layer.DuplicateLayerCommand;
import org.pegbar.commands.layer.GroupCommand;
import org.pegbar.commands.layer.HideCommand;
import org.pegbar.commands.layer.LayerCommand;
import org.pegbar.commands.layer.LockCommand;
import org.pegbar.commands.layer.MaskCommand;
import org.pegbar.commands.layer.MergeDownCommand;
import org.pegbar.commands.layer.OrderCommand;
import org.pegbar.commands.layer.OrderOptions;
import org.pegbar.commands.layer.SetLayerCommand;
import org.pegbar.commands.layer.ShowCommand;
import org.pegbar.commands.layer.TagCommand;
import org.pegbar.commands.layer.TimedLayerCommand;
import org.pegbar.commands.layer.TraceCommand;
import org.pegbar.commands.layer.UngroupCommand;
import org.pegbar.commands.layer.UnlockCommand;
import org.pegbar.commands.peg.FadeCommand;
import org.pegbar.film.scene.ColourTag;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.studio.inspector.InspectorFeature;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Frames;

/** The actions on layers. Each works on all the selected layers where that makes sense. */
public final class LayerFeature {
    private static final String MENU = "Layer";
    private static final String ARRANGE = "Layer/Group and order";
    private static final String TAGS = "Layer/Colour tag";

    private final Desk desk;
    private final ChosenLayers chosen;

    private LayerFeature(Desk desk) {
        this.desk = desk;
        chosen = chosenLayers(desk);
    }

    public static void install(Desk desk) {
        LayerFeature feature = new LayerFeature(desk);
        feature.addActions();
        feature.addArrangingActions();
        feature.addMarkingActions();
        InspectorFeature.inspector(desk).add(LayerRows::of);
    }

    /** The context menu of a layer. */
    public static JPopupMenu menu(Registry registry) {
        JPopupMenu menu = ActionButtons.popup(
                registry,
                "new-layer",
                "duplicate-layer",
                "new-layer-with-this-timing",
                "rename-layer",
                "merge-down",
                "delete-layer",
                "",
                "solo",
                "group-layers",
                "ungroup",
                "",
                "clip-to-the-layer-below",
                "mask-with-the-layer-above",
                "remove-the-mask",
                "tracing-layer",
                "pin-to-the-screen",
                "",
                "fade-in",
                "fade-out",
                "opacity-and-blend");
        menu.add(ActionButtons.submenu(registry, TAGS));
        return menu;
    }

    private void addActions() {
        SoloView solo = new SoloView(desk.document(), chosen, desk.state());
        desk.registry()
                .add(
                        UserAction.of(
                                        "new-layer",
                                        MENU,
                                        "New layer",
                                        () -> desk.document()
                                                .perform(new LayerCommand(
                                                        Optional.empty(),
                                                        desk.focus()
                                                                .layer()
                                                                .map(layer -> OrderOptions.above(layer.name()))
                                                                .orElse(OrderOptions.TOP))))
                                .withIcon("plus")
                                .withKeys("ctrl shift N"),
                        edit(
                                "new-layer-with-this-timing",
                                "New layer with this timing",
                                layer -> new TimedLayerCommand(layer.name(), Optional.empty())),
                        UserAction.of("trace-a-picture-or-video", MENU, "Trace a picture or video…", this::trace)
                                .withIcon("image-filter-center-focus-weak"),
                        edit(
                                        "duplicate-layer",
                                        "Duplicate layer",
                                        layer -> new DuplicateLayerCommand(layer.name(), Optional.empty(), false))
                                .withIcon("content-duplicate")
                                .withKeys("ctrl J"),
                        onLayer(
                                        "rename-layer",
                                        "Rename layer…",
                                        layer -> FormFeature.dialogs(desk)
                                                .askName("Rename layer", layer.name())
                                                .ifPresent(name ->
                                                        rename(desk.document(), desk.focus(), layer.name(), name)))
                                .withKeys("F2"),
                        onLayer(
                                        "merge-down",
                                        "Merge down",
                                        layer -> desk.document().start(new MergeDownCommand(layer.name())))
                                .enabledWhen(() -> sibling(-1).isPresent()),
                        edit("delete-layer", "Delete layer", _ -> new DeleteLayerCommand(chosen.names()))
                                .withIcon("trash-can-outline"),
                        trait(
                                        "hide-layer",
                                        "Hide layer",
                                        Look.Trait.HIDDEN,
                                        layer -> layer.is(Look.Trait.HIDDEN)
                                                ? new ShowCommand(chosen.names())
                                                : new HideCommand(chosen.names()))
                                .startingGroup(),
                        trait(
                                "lock-layer",
                                "Lock layer",
                                Look.Trait.LOCKED,
                                layer -> layer.is(Look.Trait.LOCKED)
                                        ? new UnlockCommand(chosen.names())
                                        : new LockCommand(chosen.names())),
                        solo,
                        solo.action(MENU),
                        trait(
                                "tracing-layer",
                                "Tracing layer",
                                Look.Trait.TRACING,
                                layer -> toggled(layer, Look.Trait.TRACING)),
                        trait(
                                "pin-to-the-screen",
                                "Pin to the screen",
                                Look.Trait.PINNED,
                                layer -> toggled(layer, Look.Trait.PINNED)),
                        trait(
                                "clip-to-the-layer-below",
                                "Clip to the layer below",
                                Look.Trait.CLIPPED,
                                layer -> toggled(layer, Look.Trait.CLIPPED)),
                        onLayer(
                                        "opacity-and-blend",
                                        "Opacity and blend…",
                                        _ -> InspectorFeature.inspector(desk).show(Inspectable.LAYER))
                                .withIcon("tune-variant")
                                .startingGroup(),
                        edit("fade-in", "Fade in", layer -> fade(layer, FadeCommand.Way.IN)),
                        edit("fade-out", "Fade out", layer -> fade(layer, FadeCommand.Way.OUT)));
    }

    private void addArrangingActions() {
        Stream.of(
                        edit("group-layers", "Group layers", _ -> new GroupCommand(chosen.names(), Optional.empty()))
                                .withIcon("folder-plus-outline")
                                .withKeys("ctrl G")
                                .startingGroup(),
                        edit("ungroup", "Ungroup", layer -> new UngroupCommand(layer.name()))
                                .withKeys("ctrl shift G")
                                .enabledWhen(() -> desk.focus()
                                        .layer()
                                        .filter(layer -> layer.content() instanceof Layer.Group)
                                        .isPresent()),
                        edit(
                                        "raise-layer",
                                        "Raise layer",
                                        layer -> new OrderCommand(
                                                layer.name(),
                                                OrderOptions.above(
                                                        sibling(1).orElseThrow().name())))
                                .withKeys("ctrl PAGE_UP")
                                .enabledWhen(() -> sibling(1).isPresent()),
                        edit(
                                        "lower-layer",
                                        "Lower layer",
                                        layer -> new OrderCommand(
                                                layer.name(),
                                                OrderOptions.below(sibling(-1)
                                                        .orElseThrow()
                                                        .name())))
                                .withKeys("ctrl PAGE_DOWN")
                                .enabledWhen(() -> sibling(-1).isPresent()),
                        edit(
                                        "layer-to-the-top",
                                        "Bring layer to the front",
                                        layer -> new OrderCommand(layer.name(), OrderOptions.TOP))
                                .withKeys("ctrl shift PAGE_UP"),
                        edit(
                                        "layer-to-the-bottom",
                                        "Send layer to the back",
                                        layer -> new OrderCommand(layer.name(), OrderOptions.BOTTOM))
                                .withKeys("ctrl shift PAGE_DOWN"),
                        onLayer("go-to-the-layer-above", "Go to the layer above", layer -> step(layer, 1))
                                .withKeys("UP")
                                .startingGroup(),
                        onLayer("go-to-the-layer-below", "Go to the layer below", layer -> step(layer, -1))
                                .withKeys("DOWN"))
                .forEach(action -> desk.registry().add(action.inMenu(ARRANGE)));
    }

    private void addMarkingActions() {
        for (ColourTag tag : ColourTag.values()) {
            desk.registry().add(tagging("tag-" + Values.format(tag), Widgets.title(tag), Optional.of(tag)));
        }
        desk.registry().add(tagging("tag-none", "No tag", Optional.empty()));
        desk.registry()
                .add(
                        onLayer("mask-with-the-layer-above", "Mask with the layer above", this::mask)
                                .inMenu(MaskFeature.MENU)
                                .enabledWhen(() -> sibling(1).isPresent()),
                        edit(
                                        "remove-the-mask",
                                        "Remove the mask",
                                        layer -> MaskCommand.of(layer.name(), 1, Optional.empty(), false))
                                .inMenu(MaskFeature.MENU)
                                .enabledWhen(() -> desk.focus()
                                        .layer()
                                        .flatMap(layer -> layer.look().mask())
                                        .isPresent()));
    }

    private UserAction tagging(String id, String name, Optional<ColourTag> tag) {
        return UserAction.of(id, TAGS, name, () -> desk.document().perform(new TagCommand(chosen.names(), tag)))
                .enabledWhen(() -> desk.focus().layer().isPresent())
                .tickedWhen(() -> desk.focus()
                        .layer()
                        .flatMap(layer -> ColourTag.of(layer.look()))
                        .equals(tag));
    }

    /** Renames a layer, which stays the current one. */
    public static void rename(Document document, Focus focus, String layer, String name) {
        if (!name.equals(layer) && document.perform(SetLayerCommand.rename(layer, name))) {
            focus.layerName().set(name.strip());
        }
    }

    static Edit toggled(Layer layer, Look.Trait trait) {
        return SetLayerCommand.restyle(layer, look -> look.with(trait, !look.is(trait)));
    }

    private UserAction onLayer(String id, String name, Consumer<Layer> action) {
        return UserAction.of(id, MENU, name, () -> desk.focus().layer().ifPresent(action))
                .enabledWhen(() -> !desk.document().scene().layers().isEmpty());
    }

    private UserAction edit(String id, String name, Function<Layer, Edit> edit) {
        return onLayer(id, name, layer -> desk.document().perform(edit.apply(layer)));
    }

    private UserAction trait(String id, String name, Look.Trait trait, Function<Layer, Edit> edit) {
        return edit(id, name, edit)
                .tickedWhen(() ->
                        desk.focus().layer().filter(layer -> layer.is(trait)).isPresent());
    }

    /** Over the selected frames, or else over a second from this one. */
    private Edit fade(Layer layer, FadeCommand.Way way) {
        int frame = desk.focus().frame().get();
        int second = (int) Math.ceil(desk.document().scene().rate().frames(1));
        int room = desk.document().scene().frames() > frame
                ? desk.document().scene().frames()
                : Frames.LIMIT;
        return new FadeCommand(
                layer.name(),
                way,
                desk.focus().range().get().orElse(new Frames(frame, Math.min(frame + second, room))));
    }

    private void trace() {
        FormFeature.choosers(desk)
                .open("Trace a picture or video")
                .ifPresent(path -> desk.document()
                        .start(TraceCommand.under(path, desk.focus().layer().map(Layer::name))));
    }

    /** The shape is hidden once it has served, since it would cover what it shows. */
    private void mask(Layer layer) {
        String shape = sibling(1).orElseThrow().name();
        Edit mask = new MaskCommand(
                layer.name(), Optional.of(shape), desk.focus().frame().get(), false, Optional.empty(), false, false);
        desk.document().perform("Mask", mask, new HideCommand(List.of(shape)));
    }

    private void step(Layer from, int way) {
        List<String> names =
                desk.document().scene().allLayers().stream().map(Layer::name).toList();
        chosen.choose(names.get(Math.clamp((long) names.indexOf(from.name()) + way, 0, names.size() - 1)));
    }

    /** The layer just above the current one, or below, in the same group. */
    private Optional<Layer> sibling(int way) {
        return desk.focus().layer().flatMap(layer -> desk.document().scene().sibling(layer, way));
    }

    public static ChosenLayers chosenLayers(Desk desk) {
        return desk.shared(ChosenLayers.class, _ -> new ChosenLayers(desk.document(), desk.focus(), desk.state()));
    }
}
