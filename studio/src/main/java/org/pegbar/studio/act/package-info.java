/**
 * The Act workspace: the performer beside the puppet, recording, the acting's controls, and the tools that rig and
 * pose.
 */
@NullMarked
package org.pegbar.studio.act;

import org.jspecify.annotations.NullMarked;
