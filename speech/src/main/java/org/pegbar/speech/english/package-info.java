/** Hears English better by knowing its words. It tells for itself where a recording is English, and leaves the rest alone. */
@NullMarked
package org.pegbar.speech.english;

import org.jspecify.annotations.NullMarked;
