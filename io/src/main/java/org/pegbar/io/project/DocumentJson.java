package org.pegbar.io.project;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Box;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Stored;
import org.pegbar.cel.tile.Tiling;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonSerialize;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * The document's records as JSON. A sealed type is tagged with the simple name of its kind. Scenes, layers and
 * whatever lies behind a {@link Stored} handle are parts of their own, and appear here as their digests.
 */
final class DocumentJson {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .annotationIntrospector(new SealedKinds())
            .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .addMixIn(Project.class, SeparateScenes.class)
            .addMixIn(Scene.class, SeparateLayers.class)
            .addMixIn(Layer.Group.class, SeparateLayers.class)
            .addModule(new SimpleModule()
                    .addSerializer(Plane.class, new PlaneWriter())
                    .addDeserializer(Plane.class, new PlaneReader())
                    .addSerializer(Stored.class, new PartWriter())
                    .addDeserializer(Stored.class, new HandleReader(Object.class)))
            .build();

    private DocumentJson() {}

    static byte[] write(Object value, Type type, Packing.Parent parent) {
        return MAPPER.writerFor(MAPPER.constructType(type))
                .withAttribute(Packing.Parent.class, parent)
                .writeValueAsBytes(value);
    }

    static Object read(byte[] json, Type type, Vault vault) {
        return MAPPER.readerFor(MAPPER.constructType(type))
                .withAttribute(Vault.class, vault)
                .readValue(json);
    }

    private static Packing.Parent parent(SerializationContext context) {
        return (Packing.Parent) context.getAttribute(Packing.Parent.class);
    }

    private static Vault vault(DeserializationContext context) {
        return (Vault) context.getAttribute(Vault.class);
    }

    private static Type held(JavaType handle) {
        JavaType type = handle;
        while (!type.hasRawClass(Stored.class)) {
            type = type.getContentType();
        }
        JavaType held = type.containedType(0);
        return held.hasRawClass(short[].class) ? short[].class : held;
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "@kind")
    private interface Tagged {}

    private static final class SealedKinds extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(MapperConfig<?> config, Annotated annotated) {
            if (annotated instanceof AnnotatedClass type && tagged(type.getRawType())) {
                return JsonTypeInfo.Value.from(Tagged.class.getAnnotation(JsonTypeInfo.class));
            }
            return null;
        }

        private static boolean tagged(Class<?> type) {
            return (type.isInterface() && type.isSealed())
                    || (type.isRecord() && Arrays.stream(type.getInterfaces()).anyMatch(Class::isSealed));
        }
    }

    interface SeparateScenes {
        @JsonSerialize(contentUsing = PartWriter.class)
        @JsonDeserialize(contentUsing = SceneReader.class)
        List<Scene> scenes();
    }

    interface SeparateLayers {
        @JsonSerialize(contentUsing = PartWriter.class)
        @JsonDeserialize(contentUsing = LayerReader.class)
        List<Layer> layers();
    }

    static final class PartWriter extends ValueSerializer<Object> {
        private final @Nullable JavaType declared;

        PartWriter() {
            this(null);
        }

        private PartWriter(@Nullable JavaType declared) {
            this.declared = declared;
        }

        @Override
        public ValueSerializer<?> createContextual(SerializationContext context, BeanProperty property) {
            return new PartWriter(property.getType());
        }

        @Override
        public void serialize(Object value, JsonGenerator out, SerializationContext context) {
            Digest digest = value instanceof Stored<?> handle
                    ? parent(context).handle(handle, held(Objects.requireNonNull(declared)))
                    : parent(context).record(value);
            out.writeString(digest.toString());
        }
    }

    static final class SceneReader extends ValueDeserializer<Scene> {
        @Override
        public Scene deserialize(JsonParser in, DeserializationContext context) {
            return vault(context).record(Digest.parse(in.getString()), Scene.class);
        }
    }

    static final class LayerReader extends ValueDeserializer<Layer> {
        @Override
        public Layer deserialize(JsonParser in, DeserializationContext context) {
            return vault(context).record(Digest.parse(in.getString()), Layer.class);
        }
    }

    private static final class HandleReader extends ValueDeserializer<Stored<?>> {
        private final Type held;

        HandleReader(Type held) {
            this.held = held;
        }

        @Override
        public ValueDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
            return new HandleReader(held(property.getType()));
        }

        @Override
        public Stored<?> deserialize(JsonParser in, DeserializationContext context) {
            return vault(context).handle(Digest.parse(in.getString()), held);
        }
    }

    record PlaneEntry(int ground, Box bounds, String tiles) {}

    private static final class PlaneWriter extends ValueSerializer<Plane> {
        @Override
        public void serialize(Plane plane, JsonGenerator out, SerializationContext context) {
            context.writeValue(
                    out,
                    new PlaneEntry(
                            plane.ground(),
                            plane.bounds(),
                            parent(context).plane(plane).toString()));
        }
    }

    private static final class PlaneReader extends ValueDeserializer<Plane> {
        @Override
        public Plane deserialize(JsonParser in, DeserializationContext context) {
            PlaneEntry entry = context.readValue(in, PlaneEntry.class);
            Digest digest = Digest.parse(entry.tiles());
            return new Plane(
                    entry.ground(), entry.bounds(), digest, vault(context).handle(digest, Tiling.class));
        }
    }
}
