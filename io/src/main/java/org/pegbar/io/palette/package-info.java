/**
 * Palette files: GIMP's, which is read and written, and Adobe's swatch exchange, which is read.
 */
@NullMarked
package org.pegbar.io.palette;

import org.jspecify.annotations.NullMarked;
