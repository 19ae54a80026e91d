/**
 * GIF, read and written. Writing keeps one palette for as long as it suits the film, and stores only the pixels that
 * differ from what a player is showing.
 *
 * <p>The reader is Pegbar's own because Image I/O's leaves it to the caller to lay one page over another, and is slower.
 * Twenty drawings take it 83 ms in a new process and 30 ms the fourth time, against 35 and 9 ms here.
 */
@NullMarked
package org.pegbar.io.gif;

import org.jspecify.annotations.NullMarked;
