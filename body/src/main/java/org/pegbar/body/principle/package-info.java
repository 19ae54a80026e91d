/**
 * The principles of animation, each a small stage that reads the player and adds to an adjustment. Amounts are those
 * of strength 1, in metres, radians and seconds.
 */
@NullMarked
package org.pegbar.body.principle;

import org.jspecify.annotations.NullMarked;
