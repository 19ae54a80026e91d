/**
 * Moving through the scene: stepping, scrubbing and playing, with the buttons and keys for them.
 */
@NullMarked
package org.pegbar.studio.transport;

import org.jspecify.annotations.NullMarked;
