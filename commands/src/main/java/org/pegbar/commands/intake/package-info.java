/**
 * Commands that bring pictures, films and sound into a scene.
 */
@NullMarked
package org.pegbar.commands.intake;

import org.jspecify.annotations.NullMarked;
