package org.pegbar.studio.manual;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.pegbar.commands.files.Input;
import org.pegbar.commands.manual.Manual;
import org.pegbar.commands.manual.ManualLink;
import org.pegbar.commands.manual.ManualSearch.Hit;
import org.pegbar.commands.manual.ManualSection;
import org.pegbar.commands.manual.Markdown;

/** Writes a page of the manual, or what a search found, as the HTML that a {@link PageView} shows. */
final class PageHtml {
    /** Swing takes seconds to lay out a page as long as the list of commands, so that is shown a part at a time. */
    private static final int MOST_SECTIONS = 60;

    private final Manual manual;

    PageHtml(Manual manual) {
        this.manual = manual;
    }

    /** The page that a link leads to. Each heading's id is its anchor. */
    String page(ManualLink link) {
        List<ManualSection> sections = manual.page(link.file());
        if (sections.size() <= MOST_SECTIONS) {
            return html(sections);
        }
        List<ManualSection> parts =
                sections.stream().filter(section -> section.level() == 2).toList();
        List<ManualSection> part = parts.stream()
                .map(manual::withSubsections)
                .filter(each -> each.stream().map(ManualSection::link).anyMatch(link::equals))
                .findFirst()
                .orElse(List.of());
        StringBuilder menu = new StringBuilder();
        HtmlWriter writer = new HtmlWriter(menu);
        writer.tag("ul");
        for (ManualSection each : parts) {
            writer.tag("li");
            link(writer, "#" + each.link().anchor(), each.heading());
            writer.tag("/li");
        }
        writer.tag("/ul");
        return html(sections.subList(0, 1)) + menu + html(part);
    }

    /** Its links start from the manual's folder. */
    String hits(List<Hit> hits) {
        StringBuilder page = new StringBuilder(hits.isEmpty() ? "<p>Nothing in the manual has those words.</p>" : "");
        HtmlWriter writer = new HtmlWriter(page);
        for (Hit hit : hits) {
            ManualLink link = hit.section().link();
            writer.tag("h3");
            link(
                    writer,
                    manual.folder().relativize(link.file()) + "#" + link.anchor(),
                    hit.section().title());
            writer.raw("</h3><p class='excerpt'>");
            int written = 0;
            for (MatchResult mark : hit.marks()) {
                writer.text(hit.excerpt().substring(written, mark.start()));
                writer.tag("b");
                writer.text(mark.group());
                writer.tag("/b");
                written = mark.end();
            }
            writer.text(hit.excerpt().substring(written));
            writer.tag("/p");
        }
        return page.toString();
    }

    private static void link(HtmlWriter writer, String destination, String text) {
        writer.tag("a", Map.of("href", destination));
        writer.text(text);
        writer.tag("/a");
    }

    private String html(List<ManualSection> sections) {
        return sections.stream()
                .map(section -> renderer(section).render(Markdown.parse(section.markdown())))
                .collect(Collectors.joining());
    }

    private HtmlRenderer renderer(ManualSection section) {
        return Markdown.html()
                .attributeProviderFactory(_ -> (node, tag, attributes) -> adjust(section, node, tag, attributes))
                .build();
    }

    private void adjust(ManualSection section, Node node, String tag, Map<String, String> attributes) {
        if (tag.matches("h\\d")) {
            attributes.put("id", section.link().anchor());
        } else if (tag.equals("table")) {
            attributes.putAll(Map.of("width", "100%", "cellspacing", "0"));
        } else if (tag.equals("td")) {
            attributes.put("valign", "top");
        } else if (node instanceof Link link
                && ManualLink.from(section.link().file(), link.getDestination())
                        .filter(this::opens)
                        .isEmpty()) {
            attributes.remove("href");
            attributes.put("class", "unlinked");
        }
    }

    /** Only a page or an example can be opened from here. */
    private boolean opens(ManualLink link) {
        return manual.section(link).isPresent() || Input.isScript(link.file());
    }
}
