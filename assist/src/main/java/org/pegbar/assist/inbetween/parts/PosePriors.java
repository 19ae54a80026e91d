package org.pegbar.assist.inbetween.parts;

/**
 * What is unlikely in a move. Costs are lengths of line, in hundredths of the extent. The present ones were chosen on
 * generated figures whose true moves are known.
 */
record PosePriors(Moves moves, Unseen unseen, Contacts contacts, Joints joints, Depths depths) {
    static final PosePriors PRESENT = new PosePriors(
            new Moves(0.5, 2, 0.08, 0.75, 0.6),
            new Unseen(0.2, 0.4, 0.6, 0.5),
            new Contacts(1.8, 0.03, 2.2, 0.45, true),
            new Joints(18, 4, 4, 6),
            new Depths(1.5, 8, 0.25, 50));

    /** Projects of the first release are still matched by these. */
    static final PosePriors FIRST_RELEASE = new PosePriors(
            new Moves(0.6, 0, 0.12, 0.3, 0),
            new Unseen(0.5, 0, 0, 0),
            new Contacts(2.5, 0.1, 4, 1, false),
            new Joints(0, 0, 0, 0),
            new Depths(0, 0, 0, 0));

    /**
     * The costs for each length of a part's line.
     *
     * @param leap of the square of its travel
     * @param otherPaint of becoming a part of another colour
     */
    record Moves(double travel, double leap, double turning, double stretch, double otherPaint) {}

    /**
     * The costs of a line that only one drawing shows, where one that goes to bare paper costs 1.
     *
     * @param withinItself if it goes inside the part that its own has become
     * @param underLower if it goes inside a part that lies behind that one
     * @param fromPaper if it is the other drawing's, and comes from bare paper
     * @param fromUnderLower if it comes from inside its own part, or one behind that
     */
    record Unseen(double withinItself, double underLower, double fromPaper, double fromUnderLower) {}

    /**
     * The costs for two parts that touch.
     *
     * @param gap of pulling them apart
     * @param loose what a contact counts for that is not needed to hold the parts together
     * @param losingTouch of becoming parts that do not touch
     * @param hiddenHinges whether they may be pinned far behind the one in front
     */
    record Contacts(double gap, double loose, double bending, double losingTouch, boolean hiddenHinges) {}

    /**
     * The costs for a sure joint.
     *
     * @param broken of pulling it apart
     * @param lost if the other drawing has none between the same parts
     * @param gained if only the other drawing has it, and the parts do not even touch in this one
     * @param split of moving two pieces apart that become one part
     */
    record Joints(double broken, double lost, double gained, double split) {}

    /**
     * The costs for a part that lies in front of another.
     *
     * @param swap of coming to lie behind it
     * @param swapOfLike what that costs more if the two are alike and overlap in both drawings, as legs do in a walk
     * @param hidden for each length of its line that the other must then hide
     * @param changingSides in place of those, of crossing over if the two are limbs that lie side by side
     */
    record Depths(double swap, double swapOfLike, double hidden, double changingSides) {}

    boolean readsJoints() {
        return joints.broken > 0;
    }
}
