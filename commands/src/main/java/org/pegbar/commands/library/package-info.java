/**
 * The libraries of layers, frames and scenes: filing, searching, retrieving, and bringing things in from other
 * projects.
 */
@NullMarked
package org.pegbar.commands.library;

import org.jspecify.annotations.NullMarked;
