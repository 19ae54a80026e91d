/**
 * Plans that belong to the showing of a film rather than to its drawings: the lamps of a display board, and the
 * mattes of wipes and dissolves.
 */
@NullMarked
package org.pegbar.cel.effect;

import org.jspecify.annotations.NullMarked;
