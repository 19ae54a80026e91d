/**
 * Spacing charts: where each drawing of a move belongs, worked out from a rule of thumb or from physics, and what
 * perspective, squash and stretch do to it.
 */
@NullMarked
package org.pegbar.timing.chart;

import org.jspecify.annotations.NullMarked;
