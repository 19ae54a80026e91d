/**
 * A project being edited: its history, its file kept up to date in the background, and the jobs that run beside it.
 */
@NullMarked
package org.pegbar.commands.edit;

import org.jspecify.annotations.NullMarked;
