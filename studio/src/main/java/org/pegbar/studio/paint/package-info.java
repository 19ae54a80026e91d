/**
 * Ink and paint in the window: the fill tool, the palette, and the marks on doubtful areas and bare specks.
 */
@NullMarked
package org.pegbar.studio.paint;

import org.jspecify.annotations.NullMarked;
