package org.pegbar.io.exchange;

import java.io.ByteArrayOutputStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An XML file as it is written. Attributes are given as names and values in turn. */
public final class XmlWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final XMLStreamWriter xml;

    public XmlWriter() throws XMLStreamException {
        xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, "UTF-8");
        xml.writeStartDocument("UTF-8", "1.0");
    }

    /** One that declares its type, without which Krita refuses a document. */
    public XmlWriter(String type) throws XMLStreamException {
        this();
        xml.writeDTD("<!DOCTYPE " + type + ">");
    }

    public XmlWriter open(String element, Object... attributes) throws XMLStreamException {
        xml.writeStartElement(element);
        attributes(attributes);
        return this;
    }

    public void attributes(Object... attributes) throws XMLStreamException {
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(
                    attributes[i].toString(), attributes[i + 1].toString().replaceAll("\\p{Cc}", " "));
        }
    }

    public XmlWriter close() throws XMLStreamException {
        xml.writeEndElement();
        return this;
    }

    /** Closes whatever is still open. */
    public byte[] bytes() throws XMLStreamException {
        xml.writeEndDocument();
        xml.close();
        return bytes.toByteArray();
    }
}
