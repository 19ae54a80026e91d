/**
 * The storyboard on paper: a PDF of the film's scenes as panels, with their captions and durations.
 */
@NullMarked
package org.pegbar.io.storyboard;

import org.jspecify.annotations.NullMarked;
