package org.pegbar.film.rework;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Rig;
import org.pegbar.film.scene.Scene;

/** Takes a layer from one scene to another with all the pegs that move it, giving those names there. */
public final class NamedPegs {
    private final Rig from;
    private final List<String> reserved = new ArrayList<>(List.of(Rig.CAMERA));
    private final List<String> notices = new ArrayList<>();
    private Rig into;

    /** {@code layers} are all those of the scene that the pegs go to, since a peg may not have a layer's name. */
    public NamedPegs(Rig from, Rig into, List<Layer> layers) {
        this.from = from;
        this.into = into;
        layers.forEach(layer -> reserved.add(layer.name()));
    }

    /** A scene like the layer's own with just that layer, which moves as it did. Its groups' pegs become named ones. */
    public static Scene alone(Layer layer, Scene scene) {

        Scene empty = Scene.of(layer.name(), scene.field(), scene.rate());
        NamedPegs pegs =
                new NamedPegs(scene.rig(), empty.rig(), layer.flattened().toList());
        Optional<String> carrier = Optional.empty();
        for (Layer group : scene.groupsOf(layer).reversed()) {
            carrier = pegs.hang(group.peg().parent(), carrier);
            Peg own = group.peg().withoutEffects().withParent(Optional.empty());
            if (!own.equals(Peg.at(own.pivot()))) {
                carrier = Optional.of(pegs.add(group.name(), own.withParent(carrier)));
            }
        }
        Layer loose = pegs.layer(layer, carrier)
                .with(Look.Trait.HIDDEN, false)
                .with(Look.Trait.LOCKED, false)
                .with(Look.Trait.PINNED, scene.lineage(layer).anyMatch(each -> each.is(Look.Trait.PINNED)));
        return empty.withRig(pegs.rig()).add(loose);
    }

    /** The rig that has taken every peg so far. */
    public Rig rig() {
        return into;
    }

    /** A sentence for each peg that has been renamed. */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** The layer, and any inside it, hanging on their pegs in the other rig. */
    public Layer layer(Layer layer) {
        return layer(layer, Optional.empty());
    }

    private Layer layer(Layer layer, Optional<String> carrier) {
        return layer.withPeg(layer.peg().withParent(hang(layer.peg().parent(), carrier)))
                .changeMembers(this::layer);
    }

    /** The name there of a peg, once it and those above it hang from a carrier. */
    private Optional<String> hang(Optional<String> name, Optional<String> carrier) {
        return name.flatMap(known -> Optional.ofNullable(from.pegs().get(known))
                        .map(peg -> add(known, peg.withParent(hang(peg.parent(), carrier)))))
                .or(() -> carrier);
    }

    /** A peg that is there already, with the same name and the same moves, is shared. */
    private String add(String wanted, Peg peg) {
        List<String> passed = new ArrayList<>();
        String name = wanted;
        while (!peg.equals(into.pegs().get(name)) && taken(name)) {
            passed.add(name);
            passed.addAll(from.pegs().keySet());
            name = Names.unused(wanted, passed);
        }
        into = into.withPeg(name, peg);
        String notice = "the name '" + wanted + "' is taken here, so that peg is now '" + name + "'";
        if (!name.equals(wanted) && !notices.contains(notice)) {
            notices.add(notice);
        }
        return name;
    }

    private boolean taken(String name) {
        return !Names.unused(
                        name,
                        Stream.concat(reserved.stream(), into.pegs().keySet().stream())
                                .toList())
                .equals(name);
    }
}
