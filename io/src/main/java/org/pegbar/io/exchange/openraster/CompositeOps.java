package org.pegbar.io.exchange.openraster;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.pegbar.cel.compose.Blend;

/** OpenRaster's names for blends. Those that it lacks go by Krita's. */
final class CompositeOps {
    private CompositeOps() {}

    static String name(Blend blend) {
        String own = blend.name().toLowerCase(Locale.ROOT);
        return switch (blend) {
            case NORMAL -> "svg:src-over";
            case ADD -> "svg:plus";
            case STENCIL -> "svg:dst-in";
            case ERASE -> "svg:dst-out";
            case ATOP -> "svg:src-atop";
            case BEHIND -> "svg:dst-atop";
            case EXCLUSION, LINEAR_BURN, LINEAR_DODGE, SUBTRACT, DIVIDE, VIVID_LIGHT, PIN_LIGHT -> "krita:" + own;
            case DARKER_COLOR, LIGHTER_COLOR, LINEAR_LIGHT -> "krita:" + own.replace('_', ' ');
            default -> "svg:" + own.replace('_', '-');
        };
    }

    static Optional<Blend> blend(String operation) {
        return operation.isEmpty()
                ? Optional.of(Blend.NORMAL)
                : Arrays.stream(Blend.values())
                        .filter(blend -> name(blend).equals(operation))
                        .findAny();
    }
}
