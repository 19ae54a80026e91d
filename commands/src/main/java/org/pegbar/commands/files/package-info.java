/**
 * Whole projects going in and out: any input opened as a project, a project written to any output, and the tasks that
 * do just that.
 */
@NullMarked
package org.pegbar.commands.files;

import org.jspecify.annotations.NullMarked;
