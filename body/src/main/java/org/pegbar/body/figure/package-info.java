/**
 * The two ends of every principle: a reading of what the player is doing, and the adjustment that is made of it and
 * then drawn as a solid body.
 */
@NullMarked
package org.pegbar.body.figure;

import org.jspecify.annotations.NullMarked;
