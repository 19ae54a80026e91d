package org.pegbar.io.vmc;

import com.illposed.osc.BufferBytesReceiver;
import com.illposed.osc.OSCBundle;
import com.illposed.osc.OSCMessage;
import com.illposed.osc.OSCPacket;
import com.illposed.osc.OSCParseException;
import com.illposed.osc.OSCParser;
import com.illposed.osc.OSCSerializeException;
import com.illposed.osc.OSCSerializerAndParserBuilder;
import com.illposed.osc.argument.ArgumentHandler;
import com.illposed.osc.argument.handler.StringArgumentHandler;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** OSC packets as lists of messages, with text in UTF-8. */
final class Osc {
    /** The most that one UDP packet holds. */
    static final int LARGEST_PACKET = 65_536;

    private final OSCSerializerAndParserBuilder codec = new OSCSerializerAndParserBuilder();
    private final OSCParser parser;
    private final ByteBuffer written = ByteBuffer.allocate(LARGEST_PACKET);

    @SuppressWarnings("rawtypes") // The library's own signature is raw.
    Osc() {
        Map<String, Object> utf8 = Map.of(StringArgumentHandler.PROP_NAME_CHARSET, StandardCharsets.UTF_8);
        codec.setProperties(utf8);
        Map<Character, ArgumentHandler> types =
                new HashMap<>(codec.buildParser().getIdentifierToTypeMapping());
        // VMC has no blobs, and the library would allocate whatever size one claims.
        types.remove('b');
        parser = new OSCParser(types, utf8);
    }

    /** The messages of a packet; none if it is not OSC. */
    List<OSCMessage> read(ByteBuffer packet) {
        List<OSCMessage> messages = new ArrayList<>();
        unpack(packet, messages);
        return messages;
    }

    /** Bundles are opened here, so that a bad message costs only itself, and nesting costs no stack. */
    private void unpack(ByteBuffer packet, List<OSCMessage> messages) {
        Deque<ByteBuffer> pending = new ArrayDeque<>(List.of(packet.slice()));
        while (!pending.isEmpty()) {
            ByteBuffer next = pending.removeFirst();
            if (next.hasRemaining() && next.get(0) == '#') {
                elements(next).reversed().forEach(pending::addFirst);
            } else {
                try {
                    if (parser.convert(next) instanceof OSCMessage message) {
                        messages.add(message);
                    }
                } catch (OSCParseException | RuntimeException _) {
                    // The protocol has receivers drop what they do not understand.
                }
            }
        }
    }

    /** A bundle is a name and a time, then each element after its size. */
    private static List<ByteBuffer> elements(ByteBuffer bundle) {
        List<ByteBuffer> elements = new ArrayList<>();
        int at = 2 * Long.BYTES;
        while (at + Integer.BYTES <= bundle.limit()) {
            int size = bundle.getInt(at);
            at += Integer.BYTES;
            if (size < 0 || size > bundle.limit() - at) {
                break;
            }
            elements.add(bundle.slice(at, size));
            at += size;
        }
        return elements;
    }

    /** One bundle of messages, good until the next call. */
    ByteBuffer write(List<OSCMessage> messages) throws IOException {
        try {
            codec.buildSerializer(new BufferBytesReceiver(written.clear()))
                    .write(new OSCBundle(List.<OSCPacket>copyOf(messages)));
            return written.flip();
        } catch (OSCSerializeException failure) {
            throw new IOException("cannot write a VMC message", failure);
        }
    }
}
