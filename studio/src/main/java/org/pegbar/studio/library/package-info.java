/**
 * The panels for what is put by: the library of layers, frames and scenes, and cycles of commands.
 */
@NullMarked
package org.pegbar.studio.library;

import org.jspecify.annotations.NullMarked;
