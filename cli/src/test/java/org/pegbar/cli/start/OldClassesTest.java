package org.pegbar.cli.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class OldClassesTest {
    @Test
    void everyUpgradedClassOfPicocliIsNewEnoughAndVerifies(@TempDir Path folder) throws Exception {
        Path jar = Files.copy(
                Path.of(CommandLine.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()),
                folder.resolve("picocli.jar"));
        ClassFile format = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(
                ClassHierarchyResolver.ofClassLoading(CommandLine.class.getClassLoader())));

        OldClasses.upgrade(jar);

        try (ZipFile zip = new ZipFile(jar.toFile())) {
            List<? extends ZipEntry> classes = Collections.list(zip.entries()).stream()
                    .filter(entry -> entry.getName().startsWith("picocli/")
                            && entry.getName().endsWith(".class"))
                    .toList();
            assertThat(classes).hasSizeGreaterThan(100);
            for (ZipEntry entry : classes) {
                byte[] bytes = zip.getInputStream(entry).readAllBytes();
                assertThat(format.parse(bytes).majorVersion()).isEqualTo(ClassFile.JAVA_8_VERSION);
                assertThat(format.verify(bytes)).as(entry.getName()).isEmpty();
            }
        }
    }
}
