package org.pegbar.io.read;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLEventFactory;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.StartElement;
import javax.xml.stream.events.XMLEvent;
import javax.xml.stream.util.EventReaderDelegate;

/**
 * Reads an SVG as if each faded group had a filter that fades it. A group fades as one picture, but the library fades
 * its shapes one by one, so that they show through each other, unless a filter makes it draw them together first.
 */
final class SvgFades extends EventReaderDelegate {
    private static final String SHARE = "\\s*(0?\\.\\d+)\\s*";
    private static final Pattern STATED = Pattern.compile(SHARE);
    private static final Pattern STYLED = Pattern.compile("(?:^|;)\\s*opacity\\s*:" + SHARE + "(?=;|$)");

    /** Each filter costs as much as drawing the whole page, so further groups are left to the library. */
    private static final int MOST_FILTERS = 32;

    /** The filter's region. The usual one would cut off wide strokes. */
    private static final Map<String, String> EVERYWHERE =
            Map.of("filterUnits", "userSpaceOnUse", "x", "-1e6", "y", "-1e6", "width", "2e6", "height", "2e6");

    private final XMLEventFactory events = XMLEventFactory.newDefaultFactory();
    private final Deque<XMLEvent> added = new ArrayDeque<>();
    private int filters;

    SvgFades(XMLEventReader document) {
        super(document);
    }

    @Override
    public XMLEvent nextEvent() throws XMLStreamException {
        if (!added.isEmpty()) {
            return added.remove();
        }
        XMLEvent event = super.nextEvent();
        return event instanceof StartElement element
                        && element.getName().getLocalPart().equals("g")
                ? faded(element)
                : event;
    }

    private StartElement faded(StartElement group) {
        String style = value(group, "style");
        Matcher styled = STYLED.matcher(style);
        Matcher stated = STATED.matcher(value(group, "opacity"));
        Optional<Matcher> opacity = styled.find()
                ? Optional.of(styled)
                : Optional.of(stated).filter(_ -> !style.contains("opacity") && stated.matches());
        if (opacity.isEmpty()
                || filters == MOST_FILTERS
                || style.contains("filter")
                || !value(group, "filter").isEmpty()) {
            return group;
        }
        String id = "pegbar-fade-" + ++filters;
        addFilter(group.getName(), id, opacity.get().group(1));
        List<Attribute> attributes = new ArrayList<>();
        group.getAttributes().forEachRemaining(attributes::add);
        attributes.removeIf(
                old -> List.of("opacity", "style").contains(old.getName().toString()));
        attributes.add(events.createAttribute("style", styled.replaceAll("")));
        attributes.add(events.createAttribute("filter", "url(#" + id + ")"));
        return events.createStartElement(group.getName(), attributes.iterator(), group.getNamespaces());
    }

    private void addFilter(QName group, String id, String opacity) {
        QName filter = new QName(group.getNamespaceURI(), "filter", group.getPrefix());
        QName matrix = new QName(group.getNamespaceURI(), "feColorMatrix", group.getPrefix());
        List<Attribute> settings = new ArrayList<>(List.of(events.createAttribute("id", id)));
        EVERYWHERE.forEach((name, value) -> settings.add(events.createAttribute(name, value)));
        List<Attribute> fading = List.of(
                events.createAttribute("color-interpolation-filters", "sRGB"),
                events.createAttribute("values", "1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 " + opacity + " 0"));
        added.add(events.createStartElement(filter, settings.iterator(), null));
        added.add(events.createStartElement(matrix, fading.iterator(), null));
        added.add(events.createEndElement(matrix, null));
        added.add(events.createEndElement(filter, null));
    }

    private static String value(StartElement element, String name) {
        Attribute attribute = element.getAttributeByName(new QName(name));
        return attribute == null ? "" : attribute.getValue();
    }
}
