package org.pegbar.studio;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.pegbar.commands.declare.Context;
import org.pegbar.studio.desk.Easel;

/**
 * Runs the studio as a program of its own, and says where things are on the screen. It only looks: each line that it
 * reads is a question, and it answers with a line, which is empty for "not now".
 */
final class Onlooker {
    private Onlooker() {}

    public static void main(String[] none) throws IOException {
        Thread.ofPlatform().daemon().start(() -> {
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                    .lines()
                    .forEach(question -> System.out.println(Driver.ask(() -> answer(question))));
            Runtime.getRuntime().halt(1);
        });
        Studio.run(Optional.empty(), Context.QUIET);
        System.exit(0);
    }

    private static String answer(String question) {
        if (question.equals("title")) {
            return Arrays.stream(JFrame.getFrames())
                    .filter(Component::isShowing)
                    .map(frame -> frame.getTitle())
                    .findFirst()
                    .orElse("");
        }
        if (question.equals("focus")) {
            Component focused =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
            return switch (focused == null ? null : SwingUtilities.getRoot(focused)) {
                case JFrame window when window.isEnabled() -> window.getTitle();
                case JDialog dialog -> dialog.getTitle();
                case null, default -> "";
            };
        }
        return Driver.showing(question)
                .filter(part -> !(part instanceof Easel easel) || easel.isUpToDate())
                .map(part -> part.getLocationOnScreen().x + " " + part.getLocationOnScreen().y + " " + part.getWidth()
                        + " " + part.getHeight())
                .findFirst()
                .orElse("");
    }
}
