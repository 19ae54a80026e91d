/** What lies within an area besides its flat paint: shades, gradients and textures, and how they move with it. */
@NullMarked
package org.pegbar.assist.colouring.shading;

import org.jspecify.annotations.NullMarked;
