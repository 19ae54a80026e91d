package org.pegbar.io.exchange.oca;

import java.util.Map;
import org.pegbar.cel.compose.Blend;
import org.pegbar.film.scene.Look;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.exchange.krita.KritaBlends;

/** OCA's names for blends, which are Krita's but for a few. */
final class OcaBlends {
    private static final Map<Blend, String> OWN = Map.of(
            Blend.LUMINOSITY,
            "luminosity",
            Blend.SOFT_LIGHT,
            "soft_light",
            Blend.DIFFERENCE,
            "difference",
            Blend.STENCIL,
            "stencil_alpha",
            Blend.DARKER_COLOR,
            "darker_color",
            Blend.LIGHTER_COLOR,
            "lighter_color",
            Blend.LINEAR_LIGHT,
            "linear_light");

    private OcaBlends() {}

    static Look nearest(Look look) {
        return look.withBlend(look.blend() == Blend.BEHIND ? Blend.NORMAL : KritaBlends.nearest(look.blend()))
                .with(Look.Trait.LINEAR, false);
    }

    static String name(Blend blend) {
        return OWN.getOrDefault(blend, KritaBlends.name(blend));
    }

    static Blend read(String name, String layer, Intake intake) {
        return OWN.keySet().stream()
                .filter(blend -> name(blend).equals(name))
                .findAny()
                .orElseGet(() -> KritaBlends.read(name, layer, intake));
    }
}
