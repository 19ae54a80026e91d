/**
 * The commands that add, arrange and delete layers and groups, and set how they show.
 */
@NullMarked
package org.pegbar.commands.layer;

import org.jspecify.annotations.NullMarked;
