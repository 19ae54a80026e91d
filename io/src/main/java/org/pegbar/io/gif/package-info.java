/**
 * GIF, read and written. Writing keeps one palette for as long as it suits the film, and stores only the pixels that
 * differ from what a player is showing.
 */
@NullMarked
package org.pegbar.io.gif;

import org.jspecify.annotations.NullMarked;
