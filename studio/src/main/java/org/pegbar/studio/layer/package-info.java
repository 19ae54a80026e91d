/**
 * The Layer menu and panel, and which layers the user has selected.
 */
@NullMarked
package org.pegbar.studio.layer;

import org.jspecify.annotations.NullMarked;
