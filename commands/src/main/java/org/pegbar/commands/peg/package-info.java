/**
 * Commands that move layers and the camera: pans, keys, and pegs that hang on other pegs.
 */
@NullMarked
package org.pegbar.commands.peg;

import org.jspecify.annotations.NullMarked;
