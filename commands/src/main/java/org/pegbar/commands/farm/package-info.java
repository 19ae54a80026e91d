/**
 * Rendering on a cluster: planning a run, submitting and watching it, and the work that each of its machines does.
 */
@NullMarked
package org.pegbar.commands.farm;

import org.jspecify.annotations.NullMarked;
