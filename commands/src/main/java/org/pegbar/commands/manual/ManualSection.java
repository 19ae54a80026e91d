package org.pegbar.commands.manual;

import java.util.List;

/**
 * A heading of the manual, and what follows it up to the next heading.
 *
 * @param level 1 for a page's title
 * @param markdown its source, with the heading
 * @param passages its paragraphs, rows and lines of code as plain text, without the heading
 */
public record ManualSection(
        ManualLink link,
        String pageTitle,
        String heading,
        int level,
        String markdown,
        List<String> passages,
        List<Mention> mentions) {
    /** A link in the text. */
    public record Mention(String text, ManualLink link) {}

    /** The page's title, and then the heading if that is another. */
    public String title() {
        return level == 1 ? pageTitle : pageTitle + " › " + heading;
    }
}
