/**
 * What is put by for later: filed layers, frames and scenes, and named cycles of commands.
 */
@NullMarked
package org.pegbar.film.archive;

import org.jspecify.annotations.NullMarked;
