/**
 * A drawing's lines as a net of knots and springs, which can be pulled about and comes to rest as rigidly as it can.
 * Stored matches are drawn with {@code Bend}, {@code Pace}, {@code Triangle} and {@code LevelMap} too, so a change to
 * their sums changes finished films.
 */
@NullMarked
package org.pegbar.assist.inbetween.web;

import org.jspecify.annotations.NullMarked;
