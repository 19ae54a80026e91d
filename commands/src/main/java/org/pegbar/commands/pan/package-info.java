/**
 * Pans that are not one steady step: a vector for each frame, paths and circles, and reversing or dropping a pan.
 */
@NullMarked
package org.pegbar.commands.pan;

import org.jspecify.annotations.NullMarked;
