/**
 * Records as JSON, by the names of their components. Jackson reads and writes the text; its data binding is not used
 * here, because setting that up takes longer than the rest of opening a project.
 */
@NullMarked
package org.pegbar.io.json;

import org.jspecify.annotations.NullMarked;
