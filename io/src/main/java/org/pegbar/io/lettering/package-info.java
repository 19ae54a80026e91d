/**
 * Setting words as outlines, in the bundled fonts, the dot font for boards, or any font of the system.
 */
@NullMarked
package org.pegbar.io.lettering;

import org.jspecify.annotations.NullMarked;
