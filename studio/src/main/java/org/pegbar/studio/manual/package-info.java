/** The manual's window: its contents, its search, and its pages with their pictures in the studio's colours. */
@NullMarked
package org.pegbar.studio.manual;

import org.jspecify.annotations.NullMarked;
