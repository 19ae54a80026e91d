package org.pegbar.io.json;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pegbar.timing.Refusal;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;

/**
 * Reads what {@link RecordWriter} wrote. A component that is missing is empty, if it is an optional or a collection, so
 * one of those can be added to a record with no change of format.
 */
public final class RecordReader {
    static final String KIND = "@kind";

    /** Looking a constructor up costs more than reading a small record, of which a take has thousands. */
    private static final ClassValue<Constructor<?>> CANONICAL = new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> type) {
            try {
                Constructor<?> canonical = type.getDeclaredConstructor(Arrays.stream(type.getRecordComponents())
                        .map(RecordComponent::getType)
                        .toArray(Class<?>[]::new));
                canonical.trySetAccessible();
                return canonical;
            } catch (NoSuchMethodException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
    };

    private final JsonParser in;
    private final StandIns standIns;

    /** Turns back what was written in place of a value. */
    @FunctionalInterface
    public interface StandIns {
        /** Empty if values of this shape are written as they are. {@code written} is at what stands there. */
        Optional<Object> restore(ResolvedType shape, RecordReader written);
    }

    private RecordReader(JsonParser in, StandIns standIns) {
        this.in = in;
        this.standIns = standIns;
    }

    /** Fails with an unchecked exception if the text is not of that shape. */
    public static Object read(byte[] json, ResolvedType shape, StandIns standIns) {
        try (JsonParser in = RecordWriter.FACTORY.createParser(ObjectReadContext.empty(), json)) {
            in.nextToken();
            return new RecordReader(in, standIns).plain(shape);
        }
    }

    private @Nullable Object inner(ResolvedType shape) {
        if (in.hasToken(JsonToken.VALUE_NULL)) {
            return empty(shape.raw());
        }
        return standIns.restore(shape, this).orElseGet(() -> plain(shape));
    }

    /** Whether the value to be read is a string. */
    public boolean atText() {
        return in.hasToken(JsonToken.VALUE_STRING);
    }

    /** Whether the value to be read is a JSON object. */
    public boolean atRecord() {
        return in.hasToken(JsonToken.START_OBJECT);
    }

    /** Reads the value as this shape, with no stand-in for the value itself. */
    public Object plain(ResolvedType shape) {
        Class<?> raw = shape.raw();
        if (raw.isRecord() || (raw.isSealed() && raw.isInterface() && atRecord())) {
            return record(shape);
        }
        if (raw == Optional.class) {
            return Optional.ofNullable(inner(shape.argument(0)));
        }
        if (raw == Map.class) {
            return entries(shape);
        }
        if (raw == List.class || raw == Set.class) {
            return raw == List.class ? items(shape.argument(0)) : new LinkedHashSet<>(items(shape.argument(0)));
        }
        if (raw.isArray()) {
            return raw == byte[].class ? in.getBinaryValue() : array(raw.componentType());
        }
        return raw == double.class && in.hasToken(JsonToken.VALUE_NUMBER_FLOAT)
                ? in.getDoubleValue()
                : simple(raw, in.getString());
    }

    private static Object simple(Class<?> raw, String text) {
        return switch (raw.getSimpleName()) {
            case "String" -> text;
            case "boolean", "Boolean" -> Boolean.valueOf(text);
            case "short", "Short" -> Short.valueOf(text);
            case "int", "Integer" -> Integer.valueOf(text);
            case "long", "Long" -> Long.valueOf(text);
            case "float", "Float" -> Float.valueOf(text);
            case "double", "Double" -> Double.valueOf(text);
            case "OptionalInt" -> OptionalInt.of(Integer.parseInt(text));
            case "OptionalDouble" -> OptionalDouble.of(Double.parseDouble(text));
            default ->
                constants(raw)
                        .filter(choice -> ((Enum<?>) choice).name().equals(text))
                        .findFirst()
                        .orElseThrow(() -> new UnknownName(text, raw));
        };
    }

    private static Stream<?> constants(Class<?> raw) {
        if (raw.isEnum()) {
            return Arrays.stream(raw.getEnumConstants());
        }
        return raw.isSealed()
                ? Arrays.stream(raw.getPermittedSubclasses()).flatMap(RecordReader::constants)
                : Stream.empty();
    }

    private static @Nullable Object empty(Class<?> raw) {
        return switch (raw.getSimpleName()) {
            case "Optional" -> Optional.empty();
            case "OptionalInt" -> OptionalInt.empty();
            case "OptionalDouble" -> OptionalDouble.empty();
            case "List" -> List.of();
            case "Set" -> Set.of();
            case "Map" -> Map.of();
            default -> null;
        };
    }

    private List<@Nullable Object> items(ResolvedType item) {
        List<@Nullable Object> items = new ArrayList<>();
        while (in.nextToken() != JsonToken.END_ARRAY) {
            items.add(inner(item));
        }
        return items;
    }

    private Object array(Class<?> item) {
        List<@Nullable Object> items = items(ResolvedType.of(item));
        Object array = Array.newInstance(item, items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private Map<Object, @Nullable Object> entries(ResolvedType shape) {
        Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
        for (String key = in.nextName(); key != null; key = in.nextName()) {
            in.nextToken();
            entries.put(simple(shape.argument(0).raw(), key), inner(shape.argument(1)));
        }
        return entries;
    }

    private Object record(ResolvedType expected) {
        ResolvedType shape = expected.raw().isRecord() ? expected : kindOf(expected);
        List<RecordComponent> components = shape.components();
        Class<?>[] types = new Class<?>[components.size()];
        @Nullable Object[] values = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = components.get(i).getType();
            values[i] = empty(types[i]);
        }
        for (String name = in.nextName(); name != null; name = in.nextName()) {
            int index = 0;
            while (index < types.length && !components.get(index).getName().equals(name)) {
                index++;
            }
            if (index == types.length) {
                throw new UnknownName(name, shape.raw());
            }
            in.nextToken();
            values[index] = inner(shape.shapeOf(components.get(index).getGenericType()));
        }
        try {
            return CANONICAL.get(shape.raw()).newInstance(values);
        } catch (ReflectiveOperationException refusal) {
            throw new Refusal("not a valid " + shape.raw().getSimpleName(), refusal);
        }
    }

    private ResolvedType kindOf(ResolvedType sealed) {
        if (!KIND.equals(in.nextName())) {
            throw new Refusal("a " + sealed.raw().getSimpleName() + " does not begin with its kind");
        }
        String name = in.nextStringValue();
        return sealed.kind(name).orElseThrow(() -> new UnknownName(name, sealed.raw()));
    }
}
