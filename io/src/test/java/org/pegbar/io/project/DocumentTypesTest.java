package org.pegbar.io.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Stored;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Sound;
import org.pegbar.film.scene.Layer;

/** The writer takes anything, so a type that the reader lacks would show only when someone reopened their work. */
class DocumentTypesTest {
    private static final Set<Class<?>> SIMPLE = Set.of(
            String.class,
            boolean.class,
            Boolean.class,
            short.class,
            Short.class,
            int.class,
            Integer.class,
            long.class,
            Long.class,
            float.class,
            Float.class,
            double.class,
            Double.class,
            OptionalInt.class,
            OptionalDouble.class,
            byte[].class,
            Plane.class);
    private static final Set<Class<?>> HOLDERS = Set.of(List.class, Set.class, Map.class, Optional.class, Stored.class);

    private final Set<Class<?>> seen = new HashSet<>();

    @Test
    void everyKindOfThingInAProjectIsOneThatTheFileCanGiveBack() {
        check(Project.class, "Project");

        assertThat(seen).contains(Artwork.Drawn.class, Layer.Group.class, Sound.class);
    }

    private void check(Type type, String route) {
        if (type instanceof ParameterizedType generic) {
            check(generic.getRawType(), route);
            Arrays.stream(generic.getActualTypeArguments()).forEach(argument -> check(argument, route));
            if (generic.getRawType() == Map.class) {
                assertThat((Class<?>) generic.getActualTypeArguments()[0])
                        .as("the keys of " + route)
                        .matches(key -> key.isEnum() || SIMPLE.contains(key));
            }
        } else if (type instanceof Class<?> plain
                && !SIMPLE.contains(plain)
                && !HOLDERS.contains(plain)
                && !plain.isEnum()
                && seen.add(plain)) {
            checkInside(plain, route);
        }
    }

    private void checkInside(Class<?> type, String route) {
        if (type.isArray()) {
            check(type.componentType(), route);
        } else if (type.isRecord()) {
            for (RecordComponent component : type.getRecordComponents()) {
                check(component.getGenericType(), route + "." + component.getName());
            }
        } else {
            assertThat(type.isSealed() && type.isInterface())
                    .as(route + " is a " + type)
                    .isTrue();
            assertThat(kinds(type).distinct().map(Class::getSimpleName))
                    .as(route)
                    .doesNotHaveDuplicates();
            kinds(type).forEach(kind -> check(kind, route));
        }
    }

    private static Stream<Class<?>> kinds(Class<?> type) {
        return type.isSealed() && type.isInterface()
                ? Arrays.stream(type.getPermittedSubclasses()).flatMap(DocumentTypesTest::kinds)
                : Stream.of(type);
    }
}
