package org.pegbar.studio.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.FocusEvent;
import java.awt.event.MouseEvent;
import java.util.Arrays;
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
}
