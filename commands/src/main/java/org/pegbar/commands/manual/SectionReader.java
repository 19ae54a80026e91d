package org.pegbar.commands.manual;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.CustomNode;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.pegbar.commands.manual.ManualSection.Mention;

/** Cuts a page of Markdown at its headings, and gathers the text and links under each. */
final class SectionReader extends AbstractVisitor {
    private final Path file;
    private final StringBuilder text = new StringBuilder();
    private final List<Mention> mentions = new ArrayList<>();

    private SectionReader(Path file) {
        this.file = file;
    }

    static List<ManualSection> sections(Path file, String source) {
        List<ManualSection> sections = new ArrayList<>();
        Map<String, Integer> anchors = new HashMap<>();
        Node node = Markdown.parse(source).getFirstChild();
        while (node != null) {
            int start = startOf(node);
            int level = node instanceof Heading heading ? heading.getLevel() : 1;
            SectionReader reader = new SectionReader(file);
            do {
                node.accept(reader);
                node = node.getNext();
            } while (node != null && !(node instanceof Heading));
            List<String> lines = reader.text
                    .toString()
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
            if (!lines.isEmpty()) {
                String heading = lines.getFirst();
                sections.add(new ManualSection(
                        new ManualLink(file, anchor(heading, anchors)),
                        sections.isEmpty() ? heading : sections.getFirst().heading(),
                        heading,
                        level,
                        source.substring(start, node == null ? source.length() : startOf(node)),
                        lines.subList(1, lines.size()),
                        List.copyOf(reader.mentions)));
            }
        }
        return List.copyOf(sections);
    }

    private static int startOf(Node block) {
        return block.getSourceSpans().getFirst().getInputIndex();
    }

    /** As GitHub names a heading, so that a link works there and here. */
    private static String anchor(String heading, Map<String, Integer> taken) {
        String name = heading.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} _-]", "")
                .replace(' ', '-');
        int earlier = taken.merge(name, 1, Integer::sum) - 1;
        return earlier == 0 ? name : name + "-" + earlier;
    }

    @Override
    public void visit(Text words) {
        text.append(words.getLiteral());
    }

    @Override
    public void visit(Code code) {
        text.append(code.getLiteral());
    }

    @Override
    public void visit(FencedCodeBlock code) {
        text.append(code.getLiteral());
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        text.append(' ');
    }

    @Override
    public void visit(Heading heading) {
        visitChildren(heading);
        text.append('\n');
    }

    @Override
    public void visit(Paragraph paragraph) {
        visitChildren(paragraph);
        text.append('\n');
    }

    @Override
    public void visit(Link link) {
        int start = text.length();
        visitChildren(link);
        ManualLink.from(file, link.getDestination())
                .ifPresent(target -> mentions.add(new Mention(text.substring(start), target)));
    }

    @Override
    public void visit(CustomNode node) {
        if (node instanceof TableCell && node.getPrevious() != null && node.getFirstChild() != null) {
            text.append(" · ");
        }
        visitChildren(node);
        if (node instanceof TableRow) {
            text.append('\n');
        }
    }
}
