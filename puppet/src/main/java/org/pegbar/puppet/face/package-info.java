/** Finds the eyes and mouth in a puppet of one drawing, and makes parts of them that can blink and talk. */
@NullMarked
package org.pegbar.puppet.face;

import org.jspecify.annotations.NullMarked;
