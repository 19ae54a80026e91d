/**
 * The checker: from where something was seen on each drawing, it splits the motion into rests, flights and straight
 * runs, judges each, and says where and when every drawing belongs.
 */
@NullMarked
package org.pegbar.timing.check;

import org.jspecify.annotations.NullMarked;
