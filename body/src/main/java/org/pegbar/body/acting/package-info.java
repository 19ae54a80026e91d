/**
 * What a director asks of a performance, as plain values: a style, the strength of each principle, props, and key
 * poses.
 */
@NullMarked
package org.pegbar.body.acting;

import org.jspecify.annotations.NullMarked;
