/** Invents characters, moves them and inks them, to give runs of drawings whose paint is known. */
@NullMarked
package org.pegbar.assist.colouring.cast;

import org.jspecify.annotations.NullMarked;
