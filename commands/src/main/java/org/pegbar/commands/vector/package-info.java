/**
 * The commands that make vector strokes, change them, and take them in and out as SVG.
 */
@NullMarked
package org.pegbar.commands.vector;

import org.jspecify.annotations.NullMarked;
