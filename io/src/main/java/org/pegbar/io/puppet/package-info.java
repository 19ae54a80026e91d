/**
 * Reads artwork for puppets: Animated Drawings characters, folders of cut-outs, layered SVG, and the bundled puppets.
 */
@NullMarked
package org.pegbar.io.puppet;

import org.jspecify.annotations.NullMarked;
