/**
 * Turning captured movement into animation: the augment task, and the options that say how a take is acted.
 */
@NullMarked
package org.pegbar.commands.motion;

import org.jspecify.annotations.NullMarked;
