package org.pegbar.studio.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.FocusEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;
import org.pegbar.studio.Driver;

class NumberBarTest {
    private static int afterTyping(String text, Consumer<JTextField> leave) {
        return Driver.ask(() -> {
            Watched<Integer> value = new Watched<>(1);
            NumberBar bar = NumberBar.whole("", value, 1, 100);
            bar.setSize(100, 24);
            bar.dispatchEvent(new MouseEvent(bar, MouseEvent.MOUSE_PRESSED, 0, 0, 5, 5, 2, false, MouseEvent.BUTTON1));
            JTextField field = (JTextField) bar.getComponent(0);
            field.setText(text);
            leave.accept(field);
            return value.get();
        });
    }

    private static void clickElsewhere(JTextField field) {
        Arrays.stream(field.getFocusListeners())
                .forEach(listener -> listener.focusLost(new FocusEvent(field, FocusEvent.FOCUS_LOST)));
    }

    @Test
    void aTypedValueIsKeptWithoutPressingEnter() {
        assertThat(afterTyping("12", NumberBarTest::clickElsewhere)).isEqualTo(12);
        assertThat(afterTyping("12", NumberBar::finishTyping)).isEqualTo(12);
    }

    @Test
    void whatIsNotANumberIsDropped() {
        assertThat(afterTyping("lots", NumberBarTest::clickElsewhere)).isEqualTo(1);
    }

    @Test
    void aDoubleClickMakesNoEditUntilAValueIsTypedAndAClickMakesOne() {
        List<Integer> edits = Driver.ask(() -> {
            List<Integer> made = new ArrayList<>();
            Watched<Integer> value = new Watched<>(1);
            NumberBar bar = NumberBar.whole("", value, 0, 100).whenFinished(() -> made.add(value.get()));
            bar.setSize(100, 24);
            click(bar, 1);
            click(bar, 2);
            JTextField field = (JTextField) bar.getComponent(0);
            field.setText("12");
            field.postActionEvent();
            click(bar, 1);
            bar.dispatchEvent(new MouseEvent(bar, MouseEvent.MOUSE_EXITED, 0, 0, 50, 30, 0, false));
            return made;
        });

        assertThat(edits).containsExactly(12, 50);
    }

    private static void click(NumberBar bar, int count) {
        for (int id : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
            bar.dispatchEvent(new MouseEvent(bar, id, 0, 0, 50, 5, count, false, MouseEvent.BUTTON1));
        }
    }
}
