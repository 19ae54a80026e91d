/**
 * What the readers and writers of other programs' projects share, and the small formats: sprite sheets, printed
 * exposure sheets and look-up tables. Each larger format has a package of its own. Whatever cannot be kept is named.
 *
 * <p>The JDK reads their XML and ZIP, and Jackson their JSON.
 */
@NullMarked
package org.pegbar.io.exchange;

import org.jspecify.annotations.NullMarked;
