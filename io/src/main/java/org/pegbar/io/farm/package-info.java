/**
 * Rendering on a farm: the work order that its machines share, Slurm's commands, and the same job as an Open Job
 * Description template.
 */
@NullMarked
package org.pegbar.io.farm;

import org.jspecify.annotations.NullMarked;
