package org.pegbar.body.space;

/** Two bones that meet at an elbow or knee, each given from its start to its end: inverse kinematics for one limb. */
public record Hinge(Vec upper, Vec lower) {
    private static final double TIGHTEST_BEND = Math.toRadians(150);

    /** A joint that stands out from the limb's line by less than this says little about which way it bends. */
    private static final double CLEAR_BEND = 0.03;

    /** The share of a limb's length over which a straight limb starts to bend. */
    private static final double EASING = 0.06;

    /** From the root to the end. */
    public Vec span() {
        return upper.plus(lower);
    }

    /** The span when straight. */
    public double length() {
        return upper.length() + lower.length();
    }

    /** How the joint stands out from the line between the ends. */
    public Vec bulge() {
        return upper.squareTo(span().unit());
    }

    /**
     * A span near to the one wanted that the limb can take with no snap. A joint moves infinitely fast for the last
     * bit of a limb's reach, so that bit is approached and left gently.
     */
    public double eased(double wanted) {
        double now = span().length();
        double slack = Math.max(0, length() - now);
        double change = wanted - now;
        if (change > 0) {
            return now + Ramp.limit(change, 0.9 * slack);
        }
        double stiffness = EASING * length() * Ramp.of(slack, EASING * length(), 0);
        return now - change * change / (stiffness - change + Double.MIN_NORMAL);
    }

    /**
     * The limb with its end as near to a new span as its lengths and its tightest bend allow. It stays bent to the
     * same side; one that was straight, or locked a little past it, bends towards the unit direction {@code natural}.
     */
    public Hinge reaching(Vec target, Vec natural) {
        double first = upper.length();
        double second = lower.length();
        Vec span = span();
        if (first * second == 0) {
            Rotation swing = Rotation.between(span, target);
            return new Hinge(swing.apply(upper), swing.apply(lower));
        }
        double tightest = Math.sqrt(first * first + second * second + 2 * first * second * Math.cos(TIGHTEST_BEND));
        double reach = Math.min(first + second, Math.max(target.length(), Math.min(tightest, span.length()) + 1e-12));
        double along = (first * first - second * second + reach * reach) / (2 * reach);
        double out = Math.sqrt(Math.max(0, first * first - along * along));

        Vec oldAxis = span.unitOr(upper.unit());
        Vec bulge = upper.squareTo(oldAxis);
        Vec usual = natural.squareTo(oldAxis).unitOr(oldAxis.cross(Vec.X).unitOr(Vec.Z));
        double clear = CLEAR_BEND * (first + second);
        double doubt = Ramp.of(bulge.length(), 2.5 * clear, clear)
                * Ramp.of(out - bulge.length(), 0, Math.min(clear, bulge.length()) + 1e-9);
        Vec side = bulge.unit().towards(usual, doubt).unitOr(usual);

        Vec axis = target.unitOr(oldAxis);
        Vec newUpper = axis.times(along).plus(Rotation.between(oldAxis, axis).apply(side), out);
        return new Hinge(newUpper, axis.times(reach).minus(newUpper));
    }

    /** The limb with its ends in place and its joint drawn round towards a pull; a pull of 1 turns it by up to 45 degrees. */
    public Hinge swivelled(Vec pull) {
        Vec span = span();
        Vec axis = span.unit();
        Vec bulge = upper.squareTo(axis);
        Vec side = bulge.unit();
        Vec drawn = side.plus(pull.squareTo(axis).squareTo(side)).unit();
        Vec newUpper = upper.minus(bulge).plus(drawn, bulge.length());
        return new Hinge(newUpper, span.minus(newUpper));
    }
}
