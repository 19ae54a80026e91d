/**
 * Describing a board of lights, and playing on it: a show from the command line, or a mirror of the studio's canvas.
 */
@NullMarked
package org.pegbar.commands.board;

import org.jspecify.annotations.NullMarked;
