/**
 * Lengths, times, speeds, gravities and scales as people type them, and the beat that turns frames into drawings.
 */
@NullMarked
package org.pegbar.timing.units;

import org.jspecify.annotations.NullMarked;
