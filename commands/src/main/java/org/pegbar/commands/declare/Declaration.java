package org.pegbar.commands.declare;

import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.Spelling;

/** What a {@link Declared} record says about itself. Nothing is looked into until it is asked for. */
public final class Declaration<T> {
    private static final ClassValue<Declaration<?>> KNOWN = new ClassValue<>() {
        @Override
        protected Declaration<?> computeValue(Class<?> type) {
            return new Declaration<>(type);
        }
    };

    private final Class<T> type;
    private final String name;
    private volatile @Nullable List<Parameter> parameters;

    private Declaration(Class<T> type) {
        this.type = type;
        String whole = Spelling.hyphenated(type.getSimpleName());
        name = whole.substring(0, Math.max(0, whole.lastIndexOf('-')));
    }

    @SuppressWarnings("unchecked") // Each declaration is kept under its own type.
    public static <T> Declaration<T> of(Class<T> type) {
        return (Declaration<T>) KNOWN.get(type);
    }

    public Class<T> type() {
        return type;
    }

    /** The word that runs it. */
    public String name() {
        return name;
    }

    /** The name as a menu or the history shows it. */
    public String title() {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1).replace('-', ' ');
    }

    public String help() {
        return type.getAnnotation(Declared.class).help();
    }

    /** The first sentence of the help. */
    public String summary() {
        return help().split("(?<=\\.)\\s", 2)[0];
    }

    public List<String> examples() {
        return List.of(type.getAnnotation(Declared.class).examples());
    }

    public List<Parameter> parameters() {
        List<Parameter> known = parameters;
        if (known == null) {
            known = parametersOf(type, List.of()).toList();
            parameters = known;
        }
        return known;
    }

    /** Makes one from the words given for each parameter, refusing wrong ones with a {@link Misuse}. */
    public T make(Function<Parameter, List<String>> given, Path folder) {
        Iterator<Object> values = parameters().stream()
                .map(parameter -> parameter.read(given.apply(parameter), folder))
                .toList()
                .iterator();
        try {
            return type.cast(RecordMaker.of(type).make(values));
        } catch (Refusal refusal) {
            throw new Misuse(refusal);
        }
    }

    private static Stream<Parameter> parametersOf(Class<?> record, List<RecordComponent> route) {
        return Arrays.stream(record.getRecordComponents()).flatMap(component -> {
            List<RecordComponent> longer =
                    Stream.concat(route.stream(), Stream.of(component)).toList();
            return component.isAnnotationPresent(Param.class)
                    ? Stream.of(Parameter.of(longer))
                    : parametersOf(component.getType(), longer);
        });
    }

    /** The words that would make this command again, its name first. */
    public List<String> words(Object command) {
        List<String> placed = new ArrayList<>();
        List<String> options = new ArrayList<>();
        List<String> passedOn = new ArrayList<>();
        for (Parameter parameter : parameters()) {
            (parameter.declared().takesOptions() ? passedOn : parameter.positional() ? placed : options)
                    .addAll(parameter.words(command));
        }
        List<List<String>> parts = placed.stream().anyMatch(Parameter::passesForOption)
                ? List.of(List.of(name), options, List.of(Syntax.END_OF_OPTIONS), placed, passedOn)
                : List.of(List.of(name), placed, passedOn, options);
        return parts.stream().flatMap(List::stream).toList();
    }
}
