/** Reads and writes OpenRaster, the layered picture that paint programs share. */
@NullMarked
package org.pegbar.io.exchange.openraster;

import org.jspecify.annotations.NullMarked;
