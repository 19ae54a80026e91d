/**
 * The light table in the window: onion skins, flipping, and shift-and-trace. None of it changes the project.
 */
@NullMarked
package org.pegbar.studio.onion;

import org.jspecify.annotations.NullMarked;
