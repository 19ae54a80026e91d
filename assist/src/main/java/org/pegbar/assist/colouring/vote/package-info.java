/** Decides the paint of every area of a run together, from the links between its drawings and what was painted by hand. */
@NullMarked
package org.pegbar.assist.colouring.vote;

import org.jspecify.annotations.NullMarked;
