package org.pegbar.studio.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;

class WidgetsTest {
    @Test
    void aNameThatLooksLikeHtmlStaysTextInADropDownList() {
        String name = "<html><b>sky";
        JComboBox<String> box = Widgets.choice(List.of(name), Function.identity(), new Watched<>(name));

        JComponent row =
                (JComponent) box.getRenderer().getListCellRendererComponent(new JList<>(), name, 0, false, false);

        assertThat(row.getClientProperty(BasicHTML.propertyKey)).isNull();
    }

    @Test
    void aMessageKeepsItsMinusSignsAndHyphens() {
        assertThat(Widgets.capitalised("layer 'far-hills' is -3 px off")).isEqualTo("Layer 'far-hills' is -3 px off");
    }
}
