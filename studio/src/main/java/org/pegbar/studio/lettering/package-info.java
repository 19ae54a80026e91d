/**
 * The tool that sets words on the picture and edits them there.
 */
@NullMarked
package org.pegbar.studio.lettering;

import org.jspecify.annotations.NullMarked;
