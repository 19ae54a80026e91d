package org.pegbar.io.puppet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.io.exchange.Tag;
import org.pegbar.io.read.Pictures;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.assembly.Assembly;
import org.pegbar.puppet.assembly.NamedCutOut;
import org.pegbar.puppet.figure.Figure;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSOutput;

/** An SVG whose named groups are a puppet's parts. Circles in a group called "joints" place the joints. */
final class LayeredSvg {
    private static final int MOST_PARTS = 200;
    private static final Set<String> UNDRAWN = Set.of("defs", "style");

    private int parts;

    private LayeredSvg() {}

    /** The puppet, unless the drawing has too few groups to be in parts. */
    static Optional<Puppet> read(InputStream in) throws IOException {
        LayeredSvg svg = new LayeredSvg();
        List<Element> groups = children(Tag.parseWithNamespaces(in), "g");
        Optional<Element> joints = groups.stream()
                .filter(group -> name(group).equalsIgnoreCase("joints"))
                .findFirst();
        if (groups.size() < 2) {
            return Optional.empty();
        }
        List<NamedCutOut> members = new ArrayList<>();
        for (Element group : groups) {
            if (!joints.equals(Optional.of(group))) {
                members.add(svg.clipping(group));
            }
        }
        Optional<Figure> figure = joints.isPresent() ? Optional.of(figure(joints.get())) : Optional.empty();
        return Optional.of(Assembly.of(NamedCutOut.group("puppet", members), figure, Swatches.NONE));
    }

    private NamedCutOut clipping(Element group) throws IOException {
        if (++parts > MOST_PARTS) {
            throw new IOException("over the limit of " + MOST_PARTS + " groups for a puppet");
        }
        boolean view = NamedCutOut.isView(name(group));
        if (view) {
            // Views lie over the front, so whoever draws them keeps them hidden.
            group.removeAttribute("display");
            group.setAttribute("style", group.getAttribute("style").replaceAll("display\\s*:\\s*none;?", ""));
        }
        List<Element> inner = children(group, "g");
        if (inner.size() < (view ? 1 : 2)
                || inner.size() < children(group, "*").size()
                || inner.stream().anyMatch(member -> name(member).matches("g?\\d*"))) {
            return NamedCutOut.of(name(group), Cel.of(drawAlone(group)));
        }
        List<NamedCutOut> members = new ArrayList<>();
        for (Element member : inner) {
            members.add(clipping(member));
        }
        return NamedCutOut.group(name(group), members);
    }

    /** Draws a copy of the document that has just this group, inside bare copies of those around it. */
    private static Raster drawAlone(Element group) throws IOException {
        Node copy = group.cloneNode(true);
        for (Node around = group.getParentNode(); around instanceof Element; around = around.getParentNode()) {
            Node shell = around.cloneNode(false);
            children((Element) around, "*").stream()
                    .filter(child -> UNDRAWN.contains(child.getLocalName()))
                    .forEach(child -> shell.appendChild(child.cloneNode(true)));
            shell.appendChild(copy);
            copy = shell;
        }
        return Pictures.readSvg(saved(copy));
    }

    /** An element as a file of its own. */
    static InputStream saved(Node element) {
        DOMImplementationLS saving =
                (DOMImplementationLS) element.getOwnerDocument().getImplementation();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        LSOutput output = saving.createLSOutput();
        output.setByteStream(bytes);
        saving.createLSSerializer().write(element, output);
        return new ByteArrayInputStream(bytes.toByteArray());
    }

    private static Figure figure(Element group) throws IOException {
        List<Element> circles = children(group, "circle");
        List<Point> centres = SvgJoints.centres(group, circles);
        Map<String, Point> joints = new HashMap<>();
        for (int i = 0; i < circles.size(); i++) {
            joints.put(name(circles.get(i)), centres.get(i));
        }
        return Figure.named(joints);
    }

    /** Inkscape keeps the name that a person gave in a label, and makes up the id. */
    private static String name(Element element) {
        String label = element.getAttribute("inkscape:label");
        return label.isEmpty() ? element.getAttribute("id") : label;
    }

    private static List<Element> children(Element parent, String tag) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNextSibling)
                .filter(node -> node instanceof Element && (tag.equals("*") || tag.equals(node.getLocalName())))
                .map(Element.class::cast)
                .toList();
    }
}
