package org.pegbar.cel.compose;

import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/**
 * Marks a plan whose alpha fades slowly, as a blur's or a shadow's does. A {@link Pile} dithers what shows through it,
 * which over a dark ground would otherwise fall in bands.
 */
public record Softened(Plan plan) implements Plan {
    @Override
    public Patch patch(int left, int top) {
        return plan.patch(left, top);
    }
}
