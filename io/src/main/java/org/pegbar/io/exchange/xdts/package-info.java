/** Reads and writes XDTS exposure sheets, with the cels that lie beside them. */
@NullMarked
package org.pegbar.io.exchange.xdts;

import org.jspecify.annotations.NullMarked;
