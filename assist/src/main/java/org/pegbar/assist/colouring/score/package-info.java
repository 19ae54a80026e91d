/** The small networks that weigh colouring's clues, and the tables of clues that they are given. */
@NullMarked
package org.pegbar.assist.colouring.score;

import org.jspecify.annotations.NullMarked;
