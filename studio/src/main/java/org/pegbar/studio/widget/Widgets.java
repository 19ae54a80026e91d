package org.pegbar.studio.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import javax.swing.ScrollPaneConstants;
import javax.swing.Scrollable;
import javax.swing.border.AbstractBorder;
import javax.swing.border.Border;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.DefaultCaret;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;
import org.pegbar.timing.Ease;

/** The common controls. None but those that are typed in takes the keyboard from the canvas. */
public final class Widgets {
    /** Words of the script that would mean nothing in a list. */
    private static final Map<String, String> PLAINER = Map.of("chai", "Fall by halves");

    private Widgets() {}

    /** A flat button that shows only an icon. */
    public static JButton iconButton(String icon, String tip, Runnable action) {
        JButton button = flat(new JButton(Icons.of(icon)), tip);
        button.addActionListener(_ -> action.run());
        return button;
    }

    public static JToggleButton iconToggle(String icon, String tip, Watched<Boolean> on) {
        return bound(flat(new JToggleButton(Icons.of(icon)), tip), on);
    }

    public static JButton button(String text, Runnable action) {
        JButton button = new JButton(text);
        button.setName(text);
        button.setFocusable(false);
        button.addActionListener(_ -> action.run());
        return button;
    }

    /** The button that a panel or dialog is for. */
    public static JButton mainButton(String text, Runnable action) {
        JButton button = button(text, action);
        button.putClientProperty(
                FlatClientProperties.STYLE,
                "background: $Button.default.background; foreground: $Button.default.foreground; borderWidth: 0");
        return button;
    }

    public static JCheckBox checkBox(String text, Watched<Boolean> on) {
        JCheckBox box = new JCheckBox(text);
        box.setName(text);
        box.setFocusable(false);
        return bound(box, on);
    }

    /** A drop-down list. */
    public static <T> JComboBox<String> choice(List<T> choices, Function<T, String> name, Watched<T> chosen) {
        JComboBox<String> box = new JComboBox<>();
        box.setRenderer(literal(new DefaultListCellRenderer()));
        choices.stream().map(name).forEach(box::addItem);
        box.setFocusable(false);
        box.setMaximumRowCount(20);
        ListKeys.addTo(box);
        chosen.follow(value -> box.setSelectedIndex(choices.indexOf(value)));
        box.addActionListener(_ -> {
            if (box.getSelectedIndex() >= 0) {
                chosen.set(choices.get(box.getSelectedIndex()));
            }
        });
        return box;
    }

    /** A drop-down list of the named eases. */
    public static JComboBox<String> eases(Watched<Ease> chosen) {
        return choice(Ease.names().stream().map(Ease::parse).toList(), ease -> sentence(ease.toString()), chosen);
    }

    /** Adds an item for each of the named eases. */
    public static void addEases(JPopupMenu menu, Consumer<Ease> chosen) {
        Ease.names().forEach(name -> menu.add(sentence(name)).addActionListener(_ -> chosen.accept(Ease.parse(name))));
    }

    /** A few choices side by side, one of them pressed. */
    public static <T> JPanel segments(List<T> choices, Function<T, String> name, Watched<T> chosen) {
        JPanel row = panel("insets 0, gap 2");
        for (T choice : choices) {
            JToggleButton button = flat(new JToggleButton(name.apply(choice)), name.apply(choice));
            button.setToolTipText(null);
            button.setMargin(new Insets(3, 10, 3, 10));
            chosen.follow(value -> button.setSelected(value.equals(choice)));
            button.addActionListener(_ -> {
                chosen.set(choice);
                button.setSelected(chosen.get().equals(choice));
            });
            row.add(button);
        }
        return row;
    }

    /** An enum constant as a control shows it: {@code SLOW_IN} is "Slow in". */
    public static String title(Enum<?> constant) {
        return sentence(constant.name().toLowerCase(Locale.ROOT));
    }

    /** A name such as {@code clear-paper} as a label: "Clear paper". */
    public static String sentence(String name) {
        return PLAINER.getOrDefault(name, capitalised(name.replaceAll("[-_]", " ")));
    }

    /** A message with a capital, and otherwise as it is. */
    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Makes a component show its text as it is. Swing would read text that looks like HTML, and fetch its pictures. */
    public static <C extends JComponent> C literal(C component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    /** Runs when a field loses the keyboard. */
    public static void onLeaving(JComponent field, Runnable action) {
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                action.run();
            }
        });
    }

    /** A {@link #literal} label. */
    public static JLabel label(String text) {
        JLabel label = literal(new JLabel());
        label.setText(text);
        return label;
    }

    public static JLabel faint(String text) {
        return styled(label(text), "foreground: $Pegbar.faint");
    }

    /** The heading of a part of a panel. */
    public static JLabel heading(String text) {
        return styled(label(text.toUpperCase(Locale.ROOT)), "foreground: $Pegbar.faint; font: bold -2");
    }

    /** Faint text that wraps. */
    public static JTextArea paragraph(String text) {
        JTextArea area = new JTextArea();
        // A caret that followed new text would scroll the panel to the paragraph's end.
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setText(text);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setMargin(new Insets(0, 0, 0, 0));
        area.setMinimumSize(new Dimension(40, 16));
        return styled(area, "foreground: $Pegbar.faint; inactiveBackground: $Panel.background");
    }

    /** A heading with buttons at its right. */
    public static JPanel header(String text, JComponent... buttons) {
        JPanel header = panel("insets 0, gap 0, aligny center");
        header.add(heading(text), "pushx");
        Arrays.stream(buttons).forEach(header::add);
        return header;
    }

    /** Controls side by side, as a tool's options are. */
    public static JPanel row(JComponent... controls) {
        JPanel row = panel("insets 0, gap 8, aligny center, hidemode 3");
        Arrays.stream(controls).forEach(row::add);
        return row;
    }

    /** Controls one under another at full width, with a panel's margins. */
    public static JPanel column(JComponent... controls) {
        JPanel column = new JPanel(new MigLayout("insets 8 10 8 10, wrap, gap 6, hidemode 3", "[0:0,grow,fill]"));
        Arrays.stream(controls).forEach(column::add);
        return column;
    }

    /** An empty panel with these MigLayout constraints. */
    public static JPanel panel(String layout) {
        JPanel panel = new JPanel(new MigLayout(layout));
        panel.setOpaque(false);
        return panel;
    }

    /** Scrolls up and down, with no border; the content is kept to the width there is. */
    public static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = new JScrollPane(content instanceof Scrollable ? content : new ScrollingColumn(content));
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        return pane;
    }

    /** A hairline of the theme's colour on each side that is given as 1. */
    public static Border rule(int top, int left, int bottom, int right) {
        return new AbstractBorder() {
            @Override
            public Insets getBorderInsets(Component owner, Insets insets) {
                insets.set(top, left, bottom, right);
                return insets;
            }

            @Override
            public void paintBorder(Component owner, Graphics graphics, int x, int y, int width, int height) {
                BorderFactory.createMatteBorder(top, left, bottom, right, Theme.line())
                        .paintBorder(owner, graphics, x, y, width, height);
            }
        };
    }

    /** Runs after every change to a field's text. */
    public static void onTyping(JTextComponent field, Runnable watcher) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                watcher.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                watcher.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** With a FlatLaf style, whose colours follow the theme. */
    public static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE, style);
        return component;
    }

    /** Makes a button flat. Its tip is also its name for screen readers and tests. */
    public static <B extends AbstractButton> B flat(B button, String tip) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.setFocusable(false);
        button.setMargin(new Insets(4, 4, 4, 4));
        button.setToolTipText(tip);
        button.setName(tip);
        button.getAccessibleContext().setAccessibleName(tip);
        return button;
    }

    private static <B extends AbstractButton> B bound(B button, Watched<Boolean> on) {
        on.follow(button::setSelected);
        button.addActionListener(_ -> on.set(button.isSelected()));
        return button;
    }
}
