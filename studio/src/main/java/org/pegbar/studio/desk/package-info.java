/**
 * What every part of the window shares: the {@link org.pegbar.studio.desk.Desk} with the open project on it, and the
 * kinds of fitting that a feature can add to it.
 */
@NullMarked
package org.pegbar.studio.desk;

import org.jspecify.annotations.NullMarked;
