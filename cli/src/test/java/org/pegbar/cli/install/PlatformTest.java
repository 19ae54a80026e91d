package org.pegbar.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlatformTest {
    @ParameterizedTest
    @CsvSource({
        "/org/sqlite/native/Linux/x86_64/libsqlitejdbc.so,LINUX",
        "/linux/amd64/libzstd-jni-1.5.7-9.so,LINUX",
        "/darwin/x86_64/libzstd-jni-1.5.7-9.dylib,MAC",
        "/com/formdev/flatlaf/natives/flatlaf-windows-x86_64.dll,WINDOWS",
        "/native/osx-x86_64/libjlibdeflate.dylib,MAC",
        "/org/sqlite/native/Linux-Musl/x86_64/libsqlitejdbc.so,",
        "/win/x86/libzstd-jni-1.5.7-9.dll,",
        "/linux/aarch64/libzstd-jni-1.5.7-9.so,",
        "/freebsd/amd64/libzstd-jni-1.5.7-9.so,"
    })
    void aNativeLibraryIsShippedOnlyToItsOwnPlatform(String entry, Platform owner) {
        assertThat(Stream.of(Platform.values()).filter(platform -> !platform.isForeign(entry, "amd64")))
                .containsExactlyElementsOf(Stream.ofNullable(owner).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"/libstylus.so", "/org/sqlite/native/Mac/Readme.class"})
    void whatNamesNoPlatformOrIsNotNativeIsKept(String entry) {
        assertThat(Platform.LINUX.isForeign(entry, "amd64")).isFalse();
    }
}
