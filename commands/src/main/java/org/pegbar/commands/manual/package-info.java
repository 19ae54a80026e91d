/** The manual that comes with Pegbar, read from its Markdown pages: its contents, its sections and a search of them. */
@NullMarked
package org.pegbar.commands.manual;

import org.jspecify.annotations.NullMarked;
