package org.pegbar.studio.onion;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.pegbar.cel.Affine;
import org.pegbar.film.onion.Neighbour;
import org.pegbar.film.onion.OnionSkins;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.transport.Transport;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** The user's onion skins, shown with the current layer's drawing except while frames go by. */
public final class LightTable {

    private static final int MOST_SKINS = 8;

    private final Document document;
    private final Focus focus;
    private final Registry registry;
    private final Transport transport;
    final Watched<Boolean> lit;
    private final Watched<Integer> before;
    private final Watched<Integer> after;
    private final Watched<Double> opacity;
    private final Watched<Boolean> keysOnly;
    final Watched<Boolean> onTop;
    final Watched<Map<Integer, Affine>> shifts;
    final Flipping flipping;

    LightTable(Document document, Focus focus, Registry registry, WindowState state, Transport transport) {
        this.document = document;
        this.focus = focus;
        this.registry = registry;
        this.transport = transport;
        lit = state.setting("onion.lit", true, Boolean::parseBoolean);
        before = state.setting("onion.before", OnionSkins.USUAL.before(), Integer::parseInt);
        after = state.setting("onion.after", OnionSkins.USUAL.after(), Integer::parseInt);
        opacity = state.setting("onion.opacity", OnionSkins.USUAL.opacity(), Double::parseDouble);
        keysOnly = state.setting("onion.keys", false, Boolean::parseBoolean);
        onTop = state.setting("onion.top", false, Boolean::parseBoolean);
        shifts = state.value(Map.of());
        flipping = new Flipping(focus, state, transport);
    }

    /** The settings, for a panel. */
    public JComponent controls() {
        JPanel controls = Widgets.panel("insets 0, wrap 2, gap 6, fillx");
        controls.add(Widgets.header("Onion skins", ActionButtons.button(registry, "onion-skins")), "span, growx");
        controls.add(NumberBar.whole("Before", before, 0, MOST_SKINS), "width 0:96, growx");
        controls.add(NumberBar.whole("After", after, 0, MOST_SKINS), "width 0:96, growx");
        controls.add(NumberBar.percent("Strength", opacity, 1), "width 0:96, growx");
        controls.add(Widgets.checkBox("Keys only", keysOnly), "width 0:96, growx");
        controls.add(Widgets.checkBox("Over the drawing and its paint", onTop), "span, width 0:96, growx");
        return controls;
    }

    OnionSkins onion() {
        return new OnionSkins(before.get(), after.get(), opacity.get(), keysOnly.get(), shifts.get());
    }

    /** The drawings that show through now, nearest first. */
    List<Neighbour> skins() {
        return inHand().filter(layer -> layer.content() instanceof Column)
                .map(layer -> onion().skins(
                                layer,
                                document.shown().library(),
                                focus.frame().get(),
                                transport.loopRange().get()))
                .orElse(List.of());
    }

    void shift(int drawing, Affine shift) {
        shifts.set(onion().withShift(drawing, shift).shifts());
    }

    void light() {
        lit.set(true);
    }

    private Optional<Layer> inHand() {
        return document.shown()
                .scene()
                .findLayer(focus.layerName().get())
                .filter(_ -> lit.get() && !focus.playing().get() && !flipping.isAway());
    }

    Optional<Viewing.Dresser> dresser() {
        return inHand().map(document.shown()::artwork)
                .map(layer -> onTop.get() ? onion().over(layer, skins()) : onion().under(layer, skins()));
    }
}
