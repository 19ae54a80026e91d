/**
 * Commands that start scenes, choose among them and change their settings.
 */
@NullMarked
package org.pegbar.commands.scene;

import org.jspecify.annotations.NullMarked;
