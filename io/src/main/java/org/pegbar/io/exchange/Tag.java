package org.pegbar.io.exchange;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.pegbar.cel.Numbers;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of XML from outside. Reading it fetches nothing, and entities and nesting are bounded. */
public record Tag(Element element) {
    /** The most XML in one document. */
    public static final int LIMIT_MB = 32;

    public static Tag parse(byte[] xml) throws IOException {
        return new Tag(root(DocumentBuilderFactory.newDefaultInstance(), new ByteArrayInputStream(xml)));
    }

    /** The root of a document whose names are in namespaces, as an SVG's are. */
    public static Element parseWithNamespaces(InputStream xml) throws IOException {
        return root(DocumentBuilderFactory.newDefaultNSInstance(), xml);
    }

    private static Element root(DocumentBuilderFactory factory, InputStream xml) throws IOException {
        try {
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            // Krita's files and many SVGs name a DTD on the web, which nothing needs.
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(xml).getDocumentElement();
        } catch (SAXException | ParserConfigurationException damage) {
            throw new IOException(
                    "its XML is damaged or refers to something outside it: " + damage.getMessage(), damage);
        }
    }

    public String name() {
        return element.getTagName();
    }

    public List<Tag> children() {
        List<Tag> children = new ArrayList<>();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(new Tag(child));
            }
        }
        return children;
    }

    public List<Tag> children(String name) {
        return children().stream().filter(child -> child.name().equals(name)).toList();
    }

    public boolean has(String attribute) {
        return element.hasAttribute(attribute);
    }

    /** Empty if it is absent. */
    public String text(String attribute) {
        return element.getAttribute(attribute);
    }

    public double number(String attribute, double otherwise) {
        return text(attribute).isBlank() ? otherwise : Numbers.parse(text(attribute));
    }

    public int whole(String attribute, int otherwise) {
        return (int) Math.rint(number(attribute, otherwise));
    }

    /** The elements that are reached through children of these names in turn. */
    public List<Tag> under(String... names) {
        List<Tag> reached = List.of(this);
        for (String name : names) {
            reached =
                    reached.stream().flatMap(tag -> tag.children(name).stream()).toList();
        }
        return reached;
    }

    public Optional<Tag> first(String... names) {
        return under(names).stream().findFirst();
    }
}
