package org.pegbar.commands.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pegbar.commands.edit.Installation;
import org.pegbar.commands.manual.ManualSection.Mention;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;

/** The pages of the manual, each as its sections. */
public final class Manual {
    private static final String CONTENTS = "README.md";

    private final Path folder;
    private final Map<Path, List<ManualSection>> pages;

    private Manual(Path folder, Map<Path, List<ManualSection>> pages) {
        this.folder = folder;
        this.pages = pages;
    }

    /** The manual that came with this copy of Pegbar. */
    public static Manual installed() throws IOException {
        return in(Installation.folder("docs"));
    }

    public static Manual in(Path top) throws IOException {
        Path folder = top.toAbsolutePath().normalize();
        if (!Files.isRegularFile(folder.resolve(CONTENTS))) {
            throw new FileFault(folder, "the manual is missing from this folder; install Pegbar again");
        }
        Map<Path, List<ManualSection>> pages = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(each -> FileNames.extension(each).equals("md")).toList()) {
                pages.put(file, SectionReader.sections(file, Files.readString(file)));
            }
        }
        return new Manual(folder, pages);
    }

    public Path folder() {
        return folder;
    }

    /** The contents page. Each of its sections links to the pages of one part of the manual. */
    public List<ManualSection> contents() {
        return page(folder.resolve(CONTENTS));
    }

    /** The sections of a page, or none if the file is no page. */
    public List<ManualSection> page(Path file) {
        return pages.getOrDefault(file, List.of());
    }

    public List<ManualSection> sections() {
        return pages.values().stream().flatMap(List::stream).toList();
    }

    public Optional<ManualSection> section(ManualLink link) {
        return page(link.file()).stream()
                .filter(section -> link.anchor().isEmpty() || section.link().equals(link))
                .findFirst();
    }

    /** A section with those under its lower headings. */
    public List<ManualSection> withSubsections(ManualSection section) {
        List<ManualSection> page = page(section.link().file());
        return Stream.concat(
                        Stream.of(section),
                        page.stream().skip(page.indexOf(section) + 1).takeWhile(next -> next.level() > section.level()))
                .toList();
    }

    /** Where the list of tools sends the reader for the tool of this name. */
    public Optional<ManualLink> onTool(String name) {
        return page(folder.resolve("reference/tools.md")).stream()
                .flatMap(section -> section.mentions().stream())
                .filter(mention -> mention.text().equalsIgnoreCase(name))
                .map(Mention::link)
                .findFirst();
    }

    /** What the command line calls a section, such as {@code guides/fill#gaps}. */
    public String address(ManualSection section) {
        Path file = section.link().file();
        String page = folder.relativize(file.resolveSibling(FileNames.stem(file)))
                .toString()
                .replace('\\', '/');
        return section.level() == 1 ? page : page + "#" + section.link().anchor();
    }
}
