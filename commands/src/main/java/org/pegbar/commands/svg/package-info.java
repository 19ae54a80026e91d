/**
 * Writes a frame of anything that can be opened as SVG.
 */
@NullMarked
package org.pegbar.commands.svg;

import org.jspecify.annotations.NullMarked;
