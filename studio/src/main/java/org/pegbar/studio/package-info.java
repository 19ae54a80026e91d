/**
 * The studio's entry: the window, and the list of the features that are installed in it.
 */
@NullMarked
package org.pegbar.studio;

import org.jspecify.annotations.NullMarked;
