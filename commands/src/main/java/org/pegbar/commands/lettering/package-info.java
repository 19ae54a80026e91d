/**
 * Commands that set words on layers and edit them afterwards.
 */
@NullMarked
package org.pegbar.commands.lettering;

import org.jspecify.annotations.NullMarked;
