package org.pegbar.body.augment;

import org.pegbar.body.pose.Pose;

/**
 * One frame of a performance. Both poses have a place for every joint; their confidences are those of the source.
 *
 * @param player the performer, steadied but not augmented
 * @param result the character, with the player's bone lengths
 * @param stretch how much taller, and so thinner, a drawing of the character should be: under 1 is a squash
 */
public record Acted(Pose player, Pose result, double stretch) {}
