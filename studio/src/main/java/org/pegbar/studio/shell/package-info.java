/**
 * The window around a desk: its menus and keys, the toolbox, the docks, the workspaces and the status bar.
 */
@NullMarked
package org.pegbar.studio.shell;

import org.jspecify.annotations.NullMarked;
