package org.pegbar.cli.install;

import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** The system that packages are built on, and so for. */
enum Platform {
    LINUX("linux(?!-musl|-android)", "deb", "png", "Pegbar/lib/app"),
    WINDOWS("win", "msi", "ico", "Pegbar/app"),
    MAC("mac|darwin|osx", "dmg", "icns", "Pegbar.app/Contents/app");

    private static final Pattern NATIVE_LIBRARY = Pattern.compile(".*\\.(so|dll|dylib|jnilib)");
    private static final Pattern ANY_SYSTEM = Pattern.compile("linux|\\bwin|mac|darwin|osx|bsd|aix");

    private final Pattern own;
    private final String installer;
    private final String icon;
    private final String jars;

    Platform(String own, String installer, String icon, String jars) {
        this.own = Pattern.compile("\\b(" + own + ")");
        this.installer = installer;
        this.icon = icon;
        this.jars = jars;
    }

    static Platform current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }

    String installerType() {
        return installer;
    }

    String iconExtension() {
        return icon;
    }

    /** Where jpackage puts the jars, inside the folder that it makes an application in. */
    Path jars(Path destination) {
        return destination.resolve(jars);
    }

    Path application(Path destination) {
        return destination.resolve(Path.of(jars).getName(0));
    }

    /** Whether an entry of a jar is a native library for another system or processor. */
    boolean isForeign(String entry, String architecture) {
        String path = entry.toLowerCase(Locale.ROOT);
        if (!NATIVE_LIBRARY.matcher(path).matches() || !ANY_SYSTEM.matcher(path).find()) {
            return false;
        }
        String processor = architecture.equals("aarch64") ? "aarch64|arm64" : "x86_64|amd64";
        return !(own.matcher(path).find()
                && Pattern.compile(processor).matcher(path).find());
    }
}
