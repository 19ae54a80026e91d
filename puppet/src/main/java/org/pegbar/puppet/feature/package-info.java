/** The features of a face: knowing them by their names, and bending their drawings as a player's face moves. */
@NullMarked
package org.pegbar.puppet.feature;

import org.jspecify.annotations.NullMarked;
