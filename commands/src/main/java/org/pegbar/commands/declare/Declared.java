package org.pegbar.commands.declare;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a public record as a {@link Command} or a {@link Task}. Its name is the record's, less that ending: {@code
 * AddPegCommand} is {@code add-peg}. Every component carries a {@link Param}, or else is a public record of options
 * that several commands share.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Declared {
    /** What it does: one short sentence, then any more. */
    String help();

    /** Whole lines as a user would type them. */
    String[] examples();
}
