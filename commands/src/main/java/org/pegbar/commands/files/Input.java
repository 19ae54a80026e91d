package org.pegbar.commands.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.intake.ImportCommand;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.board.Board;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.project.Overflow;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.project.SavedProject;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Refusal;

/** A project, a script, a folder of pictures or any file that {@code import} reads, opened as a project. */
public final class Input implements AutoCloseable {
    private final Project project;
    private final Closeable source;

    private Input(Project project, Closeable source) {
        this.project = project;
        this.source = source;
    }

    /** Its drawings can be fetched until it is closed. {@code fps} is the rate of a folder or a single picture. */
    public static Input open(Path path, Optional<FrameRate> fps, Context context) throws IOException {
        return open(path, Board.PLAIN, fps, context);
    }

    /** {@code board} says how the lamps of an FSEQ file lie. */
    public static Input open(Path path, Board board, Optional<FrameRate> fps, Context context) throws IOException {
        if (isProject(path)) {
            SavedProject saved = SavedProject.open(path);
            saved.loss().ifPresent(loss -> context.notices().accept(path + " " + loss));
            if (saved.hasNewerWork()) {
                context.notices().accept(path + " has work that was not saved; this is its last saved version");
            }
            return new Input(saved.project(), saved::close).checked(path);
        }
        Overflow overflow = new Overflow();
        try {
            Project blank = Project.EMPTY.withBoard(board);
            Project project =
                    start(path).resolve(blank, context.withStore(overflow)).perform(blank);
            boolean retimed = fps.isPresent() && !isScript(path);
            return new Input(
                            retimed ? project.changeScene(scene -> scene.withRate(fps.get())) : project,
                            overflow::close)
                    .checked(path);
        } catch (IOException | RuntimeException failure) {
            overflow.close();
            throw failure;
        }
    }

    public static boolean isProject(Path path) {
        return FileNames.extension(path).equals(ProjectFile.EXTENSION) && !Files.isDirectory(path);
    }

    /** The command that makes a project out of a script, or out of anything that can be imported. */
    public static Command start(Path path) throws FileFault {
        return isScript(path) ? Script.read(path) : ImportCommand.of(path);
    }

    public static boolean isScript(Path path) {
        return FileNames.extension(path).equals(Script.EXTENSION) && !Files.isDirectory(path);
    }

    private Input checked(Path path) throws IOException {
        if (project.scenes().isEmpty()) {
            close();
            throw FileFault.of(path, new Refusal("has no scene").withHint("start one with: new --size 1920x1080"));
        }
        return this;
    }

    public Project project() {
        return project;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
