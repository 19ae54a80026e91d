/** Reads Pencil2D's projects. */
@NullMarked
package org.pegbar.io.exchange.pencil;

import org.jspecify.annotations.NullMarked;
