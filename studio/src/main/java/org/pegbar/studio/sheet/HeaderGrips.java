package org.pegbar.studio.sheet;

import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPopupMenu;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.layer.HideCommand;
import org.pegbar.commands.layer.LockCommand;
import org.pegbar.commands.layer.OrderCommand;
import org.pegbar.commands.layer.OrderOptions;
import org.pegbar.commands.layer.ShowCommand;
import org.pegbar.commands.layer.UnlockCommand;
import org.pegbar.commands.sheet.TrackCommand;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.layer.ChosenLayers;
import org.pegbar.studio.layer.LayerFeature;
import org.pegbar.studio.peg.PegTool;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.timing.Frames;

/** The pointer on a track's header: its switches, its name, and dragging a layer to another place. */
record HeaderGrips(
        Document document,
        Focus focus,
        Registry registry,
        ChosenLayers chosenLayers,
        PegTool pegTool,
        SheetView view,
        Consumer<String> fold) {
    Grip at(MouseEvent event, Grid.Lane lane) {
        Heading heading = Heading.of(view.grid(), lane);
        if (heading.opener().contains(event.getPoint())) {
            return button(
                    "Show or hide a row for each keyed property",
                    () -> lane.track().moves().ifPresent(owner -> view.sheet().toggle(owner.name())));
        }
        return switch (lane.track()) {
            case SheetRow.OfKeys each ->
                button(
                        "Click to select all its keys",
                        () -> view.sheet().selected().set(KeyBox.around(List.of(each), Frames.ALL)));
            case SheetRow.OfLayer each -> onLayer(event, each.layer(), heading);
            case SheetRow.OfPeg each -> button("Click to move it on the canvas", () -> pegTool.take(each.name()));
            case SheetRow.OfSounds each -> onSounds(event, each, heading);
            case SheetRow.OfMouths each ->
                button(
                        "The mouth shapes of " + each.title(),
                        () -> focus.layerName()
                                .set(each.speakerNearest(focus.frame().get())));
            case SheetRow.OfNotes _ -> button("Dialogue and notes: double-click a frame to write on it", () -> {});
        };
    }

    private Grip onSounds(MouseEvent event, SheetRow.OfSounds row, Heading heading) {
        if (heading.eye().contains(event.getPoint())) {
            Edit[] muting = row.clips().stream()
                    .map(clip -> TrackCommand.muting(clip.name(), !row.isMuted()))
                    .toArray(Edit[]::new);
            return button(
                    row.isShared() ? "Mute or unmute every sound in this row" : "Mute or unmute",
                    () -> document.perform(row.isMuted() ? "Unmute" : "Mute", muting));
        }
        SoundClip nearest =
                row.nearest(view.grid(), view.grid().start(focus.frame().get()));
        return row.isShared()
                ? button(
                        "Click to inspect the sound that is nearest to the current frame",
                        () -> focus.subject().set(new Inspectable.OfSound(nearest.number())))
                : SoundGrip.onHeader(document, focus, registry, view, nearest);
    }

    private Grip onLayer(MouseEvent event, Layer layer, Heading heading) {
        List<String> it = List.of(layer.name());
        if (heading.eye().contains(event.getPoint())) {
            return button(
                    "Show or hide",
                    () -> document.perform(layer.is(Look.Trait.HIDDEN) ? new ShowCommand(it) : new HideCommand(it)));
        }
        if (heading.lock().contains(event.getPoint())) {
            return button(
                    "Lock or unlock",
                    () -> document.perform(layer.is(Look.Trait.LOCKED) ? new UnlockCommand(it) : new LockCommand(it)));
        }
        if (heading.icon().contains(event.getPoint()) && layer.content() instanceof Layer.Group) {
            return button("Fold or unfold", () -> fold.accept(layer.name()));
        }
        return new LayerGrip(
                document,
                focus,
                registry,
                chosenLayers,
                view,
                layer,
                heading.name(),
                event.isShiftDown() || event.isControlDown() || event.isMetaDown());
    }

    private static Grip button(String tip, Runnable action) {
        return new Grip() {
            @Override
            public String tip() {
                return tip;
            }

            @Override
            public void press() {
                action.run();
            }
        };
    }

    private static final class LayerGrip implements Grip {
        private final Document document;
        private final Focus focus;
        private final Registry registry;
        private final ChosenLayers chosenLayers;
        private final SheetView view;
        private final Layer layer;
        private final Rectangle name;
        private final boolean adding;
        private Optional<OrderOptions> place = Optional.empty();

        LayerGrip(
                Document document,
                Focus focus,
                Registry registry,
                ChosenLayers chosenLayers,
                SheetView view,
                Layer layer,
                Rectangle name,
                boolean adding) {
            this.document = document;
            this.focus = focus;
            this.registry = registry;
            this.chosenLayers = chosenLayers;
            this.view = view;
            this.layer = layer;
            this.name = name;
            this.adding = adding;
        }

        @Override
        public String tip() {
            return SystemInput.worded("Drag to reorder, double-click to rename, Ctrl-click to select several");
        }

        @Override
        public void press() {
            ChosenLayers chosen = chosenLayers;
            focus.subject().set(Inspectable.LAYER);
            if (adding) {
                chosen.extend(document.scene().allLayers().stream()
                        .map(Layer::name)
                        .filter(each -> chosen.includes(each) != each.equals(layer.name()))
                        .toList());
            } else {
                chosen.choose(layer.name());
            }
        }

        @Override
        public void drag(MouseEvent event) {
            Grid grid = view.grid();
            int at = grid.across(event);
            Optional<Grid.Lane> nearest = grid.lanes().stream()
                    .filter(lane -> lane.track() instanceof SheetRow.OfLayer)
                    .min(Comparator.comparingInt(lane -> Math.abs(lane.middle() - at)))
                    .filter(lane -> layer.flattened()
                            .noneMatch(own -> own.name().equals(lane.track().title())));
            place = Optional.empty();
            view.markDrop(Optional.empty());
            nearest.ifPresent(lane -> {
                String other = lane.track().title();
                boolean above = at < lane.middle();
                boolean inside = !above && lane.track().column().isEmpty() && at < lane.to();
                int edge = above ? lane.from() : lane.to();
                place = Optional.of(
                        above
                                ? OrderOptions.above(other)
                                : inside ? OrderOptions.into(other) : OrderOptions.below(other));
                view.markDrop(Optional.of(
                        inside
                                ? grid.area(0, grid.header(), lane.from(), lane.to())
                                : grid.area(0, grid.length(), edge - 1, edge + 1)));
            });
        }

        @Override
        public void drop() {
            view.markDrop(Optional.empty());
            place.ifPresent(where -> document.perform(new OrderCommand(layer.name(), where)));
        }

        @Override
        public void doubleClick() {
            view.type(name, layer.name(), typed -> LayerFeature.rename(document, focus, layer.name(), typed));
        }

        @Override
        public Optional<JPopupMenu> menu() {
            if (!chosenLayers.includes(layer.name())) {
                press();
            }
            return Optional.of(LayerFeature.menu(registry));
        }
    }
}
