/**
 * Reads a drawing as flat parts that overlap, like a cut-out puppet, and poses them to make another drawing. Any gaps
 * in its outlines have been bridged already.
 */
@NullMarked
package org.pegbar.assist.inbetween.parts;

import org.jspecify.annotations.NullMarked;
