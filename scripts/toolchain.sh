# shellcheck shell=sh
# Sourced by the launcher and the other scripts: finds a JDK 25 and Maven, or says how to get them.

is_jdk_25() {
    [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
    while IFS= read -r line; do
        case $line in JAVA_VERSION=\"25*) return 0 ;; esac
    done <"$1/release"
    return 1
}

# Follows symbolic links, which readlink -f cannot do on older macOS.
real_path() {
    path=$1
    while [ -L "$path" ]; do
        link=$(readlink "$path")
        case $link in /*) path=$link ;; *) path=$(dirname "$path")/$link ;; esac
    done
    printf '%s\n' "$path"
}

find_jdk() {
    for jdk in "${JAVA_HOME:-}" /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
        /Library/Java/JavaVirtualMachines/*/Contents/Home "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
        /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* on-path; do
        if [ "$jdk" = on-path ]; then
            jdk=$(real_path "$(command -v javac)")
            jdk=${jdk%/bin/javac}
        fi
        if is_jdk_25 "$jdk"; then
            export JAVA_HOME="$jdk"
            return
        fi
    done
    echo "pegbar: needs a JDK 25. Install one (Temurin 25, or your system's openjdk-25-jdk)," \
        "and set JAVA_HOME if it is in an unusual place." >&2
    exit 1
}

find_maven() {
    command -v mvn >/dev/null && return
    echo "pegbar: needs Maven 3.8 or later to build itself. Install it with 'apt install maven' or 'brew install maven'." >&2
    exit 1
}

# Java reads file names in the locale's character set, so an ASCII locale would lose their accents.
use_utf8() {
    case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) export LC_ALL=C.UTF-8 ;;
    esac
}

# Usage: start_java CHECKOUT OPTIONS CACHE ARGUMENTS... Becomes Java, with the options and the cache that QuickStart made.
start_java() {
    home=$1 app=$1/cli/target/app options=$2 cache=$3
    shift 3
    for zstd in "$app"/native/*zstd-jni.*; do :; done
    # shellcheck disable=SC2086 # It holds several options.
    exec "$JAVA_HOME/bin/java" "@$app/$options.args" -XX:AOTCache="$app/$cache.aot" \
        -XX:CompilerDirectivesFile="$app/compiler.json" -Dorg.sqlite.lib.path="$app/native" -DZstdNativePath="$zstd" \
        -Dpegbar.home="$home" ${PEGBAR_JAVA_OPTIONS:-} "$@"
}
