package org.pegbar.commands.manual;

import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** The dialect that the manual is written in: CommonMark with tables. */
public final class Markdown {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder()
            .extensions(EXTENSIONS)
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .build();

    private Markdown() {}

    public static Node parse(String source) {
        return PARSER.parse(source);
    }

    /** The start of a renderer that leaves any HTML in the source as text. */
    public static HtmlRenderer.Builder html() {
        return HtmlRenderer.builder().extensions(EXTENSIONS).escapeHtml(true);
    }
}
