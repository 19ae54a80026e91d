package org.pegbar.io.psd;

import java.util.Arrays;
import java.util.Optional;
import org.pegbar.cel.compose.Blend;

/** Photoshop's four-letter names for blends. */
final class BlendKeys {
    static final String PASS_THROUGH = "pass";

    private BlendKeys() {}

    static Optional<String> key(Blend blend) {
        return Optional.of(
                        switch (blend) {
                            case NORMAL -> "norm";
                            case MULTIPLY -> "mul ";
                            case SCREEN -> "scrn";
                            case OVERLAY -> "over";
                            case DARKEN -> "dark";
                            case LIGHTEN -> "lite";
                            case COLOR_DODGE -> "div ";
                            case COLOR_BURN -> "idiv";
                            case HARD_LIGHT -> "hLit";
                            case SOFT_LIGHT -> "sLit";
                            case DIFFERENCE -> "diff";
                            case EXCLUSION -> "smud";
                            case LINEAR_BURN -> "lbrn";
                            case LINEAR_DODGE, ADD -> "lddg";
                            case SUBTRACT -> "fsub";
                            case DIVIDE -> "fdiv";
                            case VIVID_LIGHT -> "vLit";
                            case LINEAR_LIGHT -> "lLit";
                            case PIN_LIGHT -> "pLit";
                            case HUE -> "hue ";
                            case SATURATION -> "sat ";
                            case COLOR -> "colr";
                            case LUMINOSITY -> "lum ";
                            case DARKER_COLOR -> "dkCl";
                            case LIGHTER_COLOR -> "lgCl";
                            case STENCIL, ERASE, ATOP, BEHIND -> "";
                        })
                .filter(key -> !key.isEmpty());
    }

    static Optional<Blend> blend(String key) {
        return Arrays.stream(Blend.values())
                .filter(blend -> key(blend).equals(Optional.of(key)))
                .findFirst();
    }
}
