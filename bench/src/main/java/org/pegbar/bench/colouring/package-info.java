/** Counts what colouring costs a painter, and renders the puppet shots that its networks are trained on. */
@NullMarked
package org.pegbar.bench.colouring;

import org.jspecify.annotations.NullMarked;
