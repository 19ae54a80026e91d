package org.pegbar.film.effect;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Point;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Tracks;
import org.pegbar.film.track.Value;
import org.pegbar.timing.ChoiceNames;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Refusal;

/**
 * Effects in the order that they work, with the tracks that hold their keys. Tracks of other things pass through as
 * they are.
 */
public record EffectStack(List<Applied> effects, Tracks tracks) {
    /** No effects. */
    public static final EffectStack NONE = new EffectStack(List.of(), Tracks.NONE);

    /** The most effects on one layer. */
    public static final int MOST = 24;

    public EffectStack {
        effects = List.copyOf(effects);
        if (effects.size() > MOST) {
            throw new Refusal("a stack holds at most " + MOST + " effects");
        }
    }

    /** Those that are switched on, as they are on a frame. */
    public List<Effect> on(int frame) {
        return effects.isEmpty()
                ? List.of()
                : effects.stream()
                        .filter(Applied::on)
                        .map(applied -> applied.on(frame, tracks))
                        .toList();
    }

    /** Whether its pictures may change from frame to frame while the drawing does not. */
    public boolean changes() {
        return effects.stream()
                .filter(Applied::on)
                .anyMatch(applied -> applied.effect().pace() != Effect.Pace.STILL
                        || applied.effect().matte().isPresent()
                        || applied.properties()
                                .anyMatch(
                                        property -> tracks.get(property).keys().size() > 1));
    }

    /** The effect of this name, or a refusal that lists the right names. */
    public Applied named(String name) {
        if (effects.isEmpty()) {
            throw new Refusal("it has no effects");
        }
        return effects.get(
                ChoiceNames.indexOf(name, effects.stream().map(Applied::name).toList()));
    }

    /** With one more, which works last. */
    public EffectStack plus(Effect effect) {
        String name = EffectKind.of(effect).toString();
        Set<String> taken = effects.stream().map(Applied::name).collect(Collectors.toSet());
        for (int number = 2; taken.contains(name); number++) {
            name = EffectKind.of(effect) + "-" + number;
        }
        return new EffectStack(
                Stream.concat(effects.stream(), Stream.of(new Applied(name, effect, true)))
                        .toList(),
                tracks);
    }

    /** With its last effect moved before any shadow or glow, if it lights the edge of a shape and would take those for part of it. */
    public EffectStack withEdgeLightInPlace() {
        Applied last = effects.getLast();
        boolean lightsEdge = last.effect() instanceof RimLightEffect || last.effect() instanceof ShadingEffect;
        int widening = IntStream.range(0, effects.size())
                .filter(index -> switch (effects.get(index).effect()) {
                    case ShadowEffect _, CastShadowEffect _, GlowEffect _ -> true;
                    default -> false;
                })
                .findFirst()
                .orElse(-1);
        return lightsEdge && widening >= 0 ? moved(last, widening) : this;
    }

    /** With the effects of another after its own, and their keys. */
    public EffectStack plus(EffectStack other) {
        EffectStack stack = this;
        for (Applied source : other.effects) {
            stack = stack.plus(source.effect());
            Applied copy = stack.effects.getLast();
            Tracks keyed = stack.tracks;
            Iterator<String> from = source.properties().iterator();
            for (String property : copy.properties().toList()) {
                keyed = keyed.with(property, other.tracks.get(from.next()));
            }
            stack = new EffectStack(stack.effects, keyed).switched(copy, source.on());
        }
        return stack;
    }

    /** Without some effects and their keys. */
    public EffectStack without(Predicate<Applied> gone) {
        Set<String> properties =
                effects.stream().filter(gone).flatMap(Applied::properties).collect(Collectors.toSet());
        return new EffectStack(
                effects.stream().filter(gone.negate()).toList(),
                tracks.changeAll((property, track) -> properties.contains(property) ? Track.NONE : track));
    }

    /** With each effect changed for one of the same kind. */
    public EffectStack changeAll(UnaryOperator<Effect> change) {
        return new EffectStack(
                effects.stream()
                        .map(applied -> applied.with(change.apply(applied.effect())))
                        .toList(),
                tracks);
    }

    /** With every light and centre moved on the field, keys and all. */
    public EffectStack shifted(Point by) {
        EffectStack moved = this;
        for (Applied applied : effects) {
            for (Control control : applied.kind().controls()) {
                if (control.knob().place()) {
                    moved = moved.shifted(moved.named(applied.name()), control, by);
                }
            }
        }
        return moved;
    }

    private EffectStack shifted(Applied applied, Control place, Point by) {
        Point rest = (Point) applied.kind().value(applied.effect(), place);
        List<String> axes = place.properties(applied.name());
        return replacing(
                applied.with(applied.kind().with(applied.effect(), Map.of(place, rest.plus(by)))),
                tracks.change(axes.getFirst(), track -> Track.of(track.curve().raised(by.x())))
                        .change(axes.getLast(), track -> Track.of(track.curve().raised(by.y()))));
    }

    public EffectStack switched(Applied applied, boolean on) {
        return replacing(new Applied(applied.name(), applied.effect(), on), tracks);
    }

    /** With an effect at another index, or at the end if there are not so many. */
    public EffectStack moved(Applied applied, int index) {
        List<Applied> changed = new ArrayList<>(effects);
        changed.remove(applied);
        changed.add(Math.min(index, changed.size()), applied);
        return new EffectStack(changed, tracks);
    }

    /** With some settings the same on every frame, in place of any keys. */
    public EffectStack set(Applied applied, Map<Control, Object> values) {
        Tracks rest = tracks;
        for (Control control : values.keySet()) {
            for (String property : control.properties(applied.name())) {
                rest = rest.with(property, Track.NONE);
            }
        }
        return replacing(applied.with(applied.kind().with(applied.effect(), values)), rest);
    }

    /** With keys for some settings. */
    public EffectStack keyed(Applied applied, Map<Control, Object> values, int frame, Ease ease) {
        Tracks keyed = tracks;
        for (Map.Entry<Control, Object> setting : values.entrySet()) {
            setting.getKey().check(setting.getValue());
            Iterator<Value> parts = setting.getKey().keyed(setting.getValue()).iterator();
            for (String property : setting.getKey().properties(applied.name())) {
                keyed = keyed.change(property, track -> track.with(new Track.Key(frame, parts.next(), ease)));
            }
        }
        return new EffectStack(effects, keyed);
    }

    /** With those that work through a layer working through the one that it is now called. */
    public EffectStack following(Map<String, String> renamed) {
        return changeAll(effect -> effect.matte()
                .map(renamed::get)
                .map(name -> {
                    EffectKind kind = EffectKind.of(effect);
                    return kind.with(
                            effect,
                            kind.controls().stream()
                                    .filter(control -> control.type() == String.class)
                                    .collect(Collectors.toMap(control -> control, _ -> name)));
                })
                .orElse(effect));
    }

    /** The names of the layers that its effects work through. */
    public Stream<String> mattes() {
        return effects.stream().flatMap(applied -> applied.effect().matte().stream());
    }

    private EffectStack replacing(Applied changed, Tracks keyed) {
        return new EffectStack(
                effects.stream()
                        .map(old -> old.name().equals(changed.name()) ? changed : old)
                        .toList(),
                keyed);
    }
}
