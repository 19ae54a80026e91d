package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the libraries to the types that {@code docs/reference/library.md} supports. */
class LibrarySurfaceTest {
    private static final String ROOT = "org.pegbar.";
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `([a-z.]+)` \\| ([A-Z][\\w, ]+) \\|$");
    private static final JavaClasses LIBRARIES =
            new ClassFileImporter().importPackages(ROOT + "timing", ROOT + "body", ROOT + "cel", ROOT + "film");

    private final String manual = Files.readString(Path.of("docs/reference/library.md"));
    private final List<String> supported = ROW.matcher(manual)
            .results()
            .flatMap(row -> Arrays.stream(row.group(2).split(", ", -1)).map(type -> ROOT + row.group(1) + "." + type))
            .toList();

    LibrarySurfaceTest() throws IOException {}

    private static String outermost(JavaClass type) {
        return type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
    }

    private static boolean isPublic(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(LibrarySurfaceTest::isPublic).orElse(true);
    }

    private static Stream<JavaClass> mentionedBy(JavaClass type) {
        return Stream.of(
                        type.getRawInterfaces().stream(),
                        type.getRawSuperclass().stream(),
                        type.getMembers().stream()
                                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                                .flatMap(member -> member.getAllInvolvedRawTypes().stream()))
                .flatMap(Function.identity());
    }

    @Test
    void everySupportedTypeIsThereAndPublic() {
        assertThat(supported).isNotEmpty().allMatch(name -> LIBRARIES.contain(name) && isPublic(LIBRARIES.get(name)));
    }

    @Test
    void theirSignaturesMentionOnlyEachOtherAndWhatTheStudioCarries() {
        String carried = manual.replaceFirst("(?s).*?also carries (.*?)\\. .*", "$1");
        assertThat(LIBRARIES.stream()
                        .filter(type -> isPublic(type) && supported.contains(outermost(type)))
                        .flatMap(LibrarySurfaceTest::mentionedBy)
                        .map(LibrarySurfaceTest::outermost)
                        .filter(name -> name.contains(".") && !name.startsWith("java.") && !supported.contains(name))
                        .map(name -> name.replaceFirst(".*\\.", ""))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(Pattern.compile("`(\\w+)`")
                        .matcher(carried)
                        .results()
                        .map(name -> name.group(1))
                        .toList());
    }

    @Test
    void theJavadocCoversJustThoseTypes() throws IOException {
        assertThat(Pattern.compile("<sourceFileInclude>%regex\\[([\\w/]+)\\(package-info\\|([\\w|]+)\\)")
                        .matcher(Files.readString(Path.of("pom.xml")))
                        .results()
                        .flatMap(include -> Arrays.stream(include.group(2).split("\\|", -1))
                                .map(type -> include.group(1).replace('/', '.') + type)))
                .containsExactlyInAnyOrderElementsOf(supported);
    }
}
