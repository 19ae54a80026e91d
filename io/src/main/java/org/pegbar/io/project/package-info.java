/**
 * The project file: one SQLite database of parts, each stored once under the digest of its content. An edit adds only
 * the parts that it changed, in one transaction.
 */
@NullMarked
package org.pegbar.io.project;

import org.jspecify.annotations.NullMarked;
