/**
 * Moving whole layers by hand: translating, select points, and pans that run live until they are kept or dropped.
 */
@NullMarked
package org.pegbar.studio.pan;

import org.jspecify.annotations.NullMarked;
