package org.pegbar.commands.declare;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Makes a declared record, or one of shared options, from its parameters' values. Each kind is looked into once, and not
 * for every line of a script.
 *
 * @param shared for each component, the maker of the options that it holds, unless it is a parameter itself
 */
record RecordMaker(Constructor<?> constructor, List<Optional<RecordMaker>> shared) {
    private static final ClassValue<RecordMaker> KNOWN = new ClassValue<>() {
        @Override
        protected RecordMaker computeValue(Class<?> type) {
            RecordComponent[] components = type.getRecordComponents();
            Class<?>[] types =
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
            return new RecordMaker(
                    (Constructor<?>) Values.call(() -> type.getConstructor(types)),
                    Arrays.stream(components)
                            .map(component -> Optional.of(component)
                                    .filter(_ -> !component.isAnnotationPresent(Param.class))
                                    .map(_ -> of(component.getType())))
                            .toList());
        }
    };

    static RecordMaker of(Class<?> type) {
        return KNOWN.get(type);
    }

    /** Takes as many of the values as it has parameters, in their order. */
    Object make(Iterator<Object> values) {
        Object[] arguments = shared.stream()
                .map(options -> options.map(maker -> maker.make(values)).orElseGet(values::next))
                .toArray();
        return Values.call(() -> constructor.newInstance(arguments));
    }
}
