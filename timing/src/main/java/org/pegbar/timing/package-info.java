/**
 * Time as an animator counts it: exact frame rates, ranges of frames, and keyed curves.
 */
@NullMarked
package org.pegbar.timing;

import org.jspecify.annotations.NullMarked;
