/**
 * The brush, the eraser, the shape tools and the eyedropper, with the user's brushes and the colour wheel.
 */
@NullMarked
package org.pegbar.studio.draw;

import org.jspecify.annotations.NullMarked;
