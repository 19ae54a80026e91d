package org.pegbar.studio.shell;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import org.pegbar.studio.desk.Contribution;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.Pane.Dock;
import org.pegbar.studio.desk.Preferences;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Widgets;

/** Arranges the current workspace's panes around its centre, and remembers where the user puts them. */
final class Docks extends JPanel {
    private static final String LAYOUT = "docks.";
    private static final String HIDDEN = "hidden";
    private static final int WIDE_PX = 1660;
    private static final int HIGH_PX = 860;

    private final Focus focus;
    private final Registry registry;
    private final Preferences preferences;
    private final JComponent canvasAndTools;
    private final Map<Contribution, JComponent> made = new HashMap<>();
    /** The panes that have places, and have yet to be put in them. */
    private final SequencedMap<Pane, Runnable> unfilled = new LinkedHashMap<>();

    /** Whether the workspace has changed, and the docks have yet to follow. */
    private boolean turning;

    private boolean centreAlone;
    private boolean wide;
    private boolean high;

    Docks(Focus focus, Registry registry, Preferences preferences, JComponent canvasAndTools) {
        super(new BorderLayout());
        this.focus = focus;
        this.registry = registry;
        this.preferences = preferences;
        this.canvasAndTools = canvasAndTools;
        registry.onReveal(this::reveal);
        focus.workspace().watch(() -> {
            turning = true;
            SwingUtilities.invokeLater(this::turn);
        });
        arrange();
        registry.add(
                UserAction.of("hide-all-panels", "Window", "Hide all panels", () -> {
                            centreAlone = !centreAlone;
                            arrange();
                        })
                        .withKeys("TAB")
                        .tickedWhen(() -> centreAlone)
                        .startingGroup(),
                UserAction.of("reset-the-layout", "Window", "Reset the layout", () -> {
                    preferences.forget(LAYOUT);
                    arrange();
                }));
        for (Pane pane : registry.all(Pane.class)) {
            registry.add(
                    UserAction.of(pane.id() + "-panel", "Window/Panels", pane.title() + " panel", () -> reveal(pane))
                            .tickedWhen(() -> dock(pane).isPresent()));
        }
    }

    @Override
    public void doLayout() {
        if (wide != (getWidth() >= WIDE_PX) || high != (getHeight() >= HIGH_PX)) {
            wide = getWidth() >= WIDE_PX;
            high = getHeight() >= HIGH_PX;
            arrange();
        }
        super.doLayout();
    }

    /** The dock that shows another's panes in a window of this size. */
    private Dock shownIn(Dock dock) {
        return dock == Dock.SIDE && !wide
                ? Dock.UPPER_RIGHT
                : dock == Dock.MIDDLE_RIGHT && !high ? Dock.LOWER_RIGHT : dock;
    }

    private Optional<Pane> front(Dock dock) {
        List<Pane> panes = panes(dock);
        return panes.stream()
                .filter(pane -> preferences.get(key("front." + dock)).equals(Optional.of(pane.id())))
                .findFirst()
                .or(() -> panes.stream().findFirst());
    }

    /** Whether a pane of the side dock is in front at the upper right, where it takes the whole column. */
    private boolean sideFillsTheRight() {
        return front(Dock.UPPER_RIGHT).flatMap(this::dock).equals(Optional.of(Dock.SIDE));
    }

    private String key(String what) {
        return LAYOUT + focus.workspace().get() + "." + what;
    }

    private Optional<Dock> dock(Pane pane) {
        return preferences
                .get(
                        key(pane.id()),
                        place -> place.equals(HIDDEN) ? Optional.<Dock>empty() : Optional.of(Dock.valueOf(place)))
                .orElse(Optional.of(pane.dock())
                        .filter(_ ->
                                pane.workspaces().contains(focus.workspace().get())));
    }

    private void reveal(Pane pane) {
        turn();
        Optional.ofNullable(unfilled.remove(pane)).ifPresent(Runnable::run);
        if (isOnShow(pane)) {
            return;
        }
        centreAlone = false;
        move(pane, dock(pane).orElse(pane.dock()));
    }

    private boolean isOnShow(Pane pane) {
        return made.containsKey(pane) && made.get(pane).isShowing();
    }

    private void move(Pane pane, Dock dock) {
        preferences.put(key(pane.id()), dock);
        preferences.put(key("front." + shownIn(dock)), pane.id());
        if ((dock == Dock.MIDDLE_RIGHT || dock == Dock.LOWER_RIGHT) && sideFillsTheRight()) {
            preferences.forget(key("front." + Dock.UPPER_RIGHT));
        }
        arrange();
    }

    boolean isFilled() {
        return !turning && unfilled.isEmpty();
    }

    /** Making and painting all of a workspace at once would hold the window up, so its new panes come in one by one. */
    private void turn() {
        if (!turning) {
            return;
        }
        List<Pane> staying =
                registry.all(Pane.class).stream().filter(this::isOnShow).toList();
        divide();
        staying.stream().map(unfilled::remove).filter(Objects::nonNull).forEach(Runnable::run);
        validate();
        SwingUtilities.invokeLater(this::fillNext);
    }

    private void fillNext() {
        if (!unfilled.isEmpty()) {
            unfilled.pollFirstEntry().getValue().run();
            SwingUtilities.invokeLater(this::fillNext);
        }
    }

    private void arrange() {
        divide();
        unfilled.values().forEach(Runnable::run);
        unfilled.clear();
    }

    /** Divides the window into docks, and leaves their panes {@link #unfilled}. */
    private void divide() {
        turning = false;
        unfilled.clear();
        removeAll();
        Preferences remembered = preferences;
        boolean three = !panes(Dock.MIDDLE_RIGHT).isEmpty();
        Optional<JComponent> under = sideFillsTheRight()
                ? Optional.empty()
                : Split.of(
                        JSplitPane.VERTICAL_SPLIT,
                        tabs(Dock.MIDDLE_RIGHT),
                        tabs(Dock.LOWER_RIGHT),
                        remembered,
                        key("lowest"),
                        room -> room * 3 / 5);
        Optional<JComponent> right = Split.of(
                JSplitPane.VERTICAL_SPLIT,
                tabs(Dock.UPPER_RIGHT),
                under,
                remembered,
                key(three ? "middle" : "lower"),
                room -> room - (three ? 236 : Math.clamp(room * 2L / 5, 230, 340)));
        Optional<JComponent> left = Split.of(
                JSplitPane.VERTICAL_SPLIT,
                Optional.of(centre()),
                tabs(Dock.BOTTOM),
                remembered,
                key("bottom"),
                room -> Math.clamp(room * 3L / 10, 214, 300));
        JPanel middle = new JPanel(new BorderLayout());
        middle.add(left.orElseThrow());
        if (panes(Dock.BOTTOM).isEmpty()) {
            middle.add(strip(), BorderLayout.SOUTH);
        }
        add(Split.of(
                        JSplitPane.HORIZONTAL_SPLIT,
                        Split.of(
                                JSplitPane.HORIZONTAL_SPLIT,
                                Optional.of(middle),
                                tabs(Dock.SIDE),
                                remembered,
                                key("side"),
                                _ -> 292),
                        right,
                        remembered,
                        key("right"),
                        _ -> 300)
                .orElseThrow());
        revalidate();
        repaint();
        canvasAndTools.requestFocusInWindow();
    }

    private JComponent centre() {
        return registry.all(Workspace.class).stream()
                .filter(workspace -> workspace.id().equals(focus.workspace().get()))
                .flatMap(workspace -> workspace.centre().map(centre -> made(workspace, centre)).stream())
                .findFirst()
                .orElse(canvasAndTools);
    }

    private JComponent made(Contribution fitting, Supplier<JComponent> make) {
        if (!made.containsKey(fitting)) {
            made.put(fitting, make.get());
        }
        return Objects.requireNonNull(made.get(fitting));
    }

    /** Brings the parts that are out of sight into a new theme, too. */
    @Override
    public void updateUI() {
        super.updateUI();
        if (isDisplayable()) {
            made.values().forEach(SwingUtilities::updateComponentTreeUI);
            SwingUtilities.updateComponentTreeUI(canvasAndTools);
        }
    }

    private List<Pane> panes(Dock dock) {
        return registry.all(Pane.class).stream()
                .filter(pane -> !centreAlone && dock(pane).map(this::shownIn).equals(Optional.of(dock)))
                // Guests come after the dock's own panes.
                .sorted(Comparator.comparing(pane -> !dock(pane).equals(Optional.of(dock))))
                .toList();
    }

    private JComponent strip() {
        JPanel strip = Widgets.panel("insets 0 12 0 6, gap 12, filly");
        panes(Dock.STRIP).forEach(pane -> strip.add(made(pane, pane.content()), "pushx, growx"));
        return strip;
    }

    private Optional<JComponent> tabs(Dock dock) {
        List<Pane> panes = panes(dock);
        if (panes.isEmpty()) {
            return Optional.empty();
        }
        JTabbedPane tabs = new JTabbedPane(SwingConstants.TOP, JTabbedPane.SCROLL_TAB_LAYOUT);
        tabs.setFocusable(false);
        tabs.setOpaque(true);
        tabs.setMinimumSize(new Dimension(60, 60));
        tabs.putClientProperty(
                FlatClientProperties.TABBED_PANE_SCROLL_BUTTONS_POLICY, FlatClientProperties.TABBED_PANE_POLICY_NEVER);
        // The tabs' own rule is a smoothed shape as large as the pane, which is slow to paint.
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_SHOW_CONTENT_SEPARATOR, false);
        for (Pane pane : panes) {
            JPanel place = new JPanel(new BorderLayout());
            place.setBorder(Widgets.rule(1, 0, 0, 0));
            tabs.addTab(pane.title(), place);
        }
        if (dock == Dock.BOTTOM) {
            tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, strip());
        }
        String front = key("front." + dock);
        tabs.setSelectedIndex(panes.indexOf(front(dock).orElseThrow()));
        Runnable fill = () -> {
            Pane pane = panes.get(tabs.getSelectedIndex());
            JPanel place = (JPanel) tabs.getSelectedComponent();
            place.add(made(pane, pane.content()));
            place.revalidate();
            place.repaint();
        };
        unfilled.put(panes.get(tabs.getSelectedIndex()), fill);
        tabs.addChangeListener(_ -> {
            boolean filled = sideFillsTheRight();
            preferences.put(front, panes.get(tabs.getSelectedIndex()).id());
            fill.run();
            if (filled != sideFillsTheRight()) {
                // Later, since a right-click is about to open its menu on these tabs.
                SwingUtilities.invokeLater(this::arrange);
            }
        });
        tabs.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int index = tabs.indexAtLocation(event.getX(), event.getY());
                if (index >= 0 && SystemInput.asksForMenu(event)) {
                    java.awt.Point at = SwingUtilities.convertPoint(tabs, event.getPoint(), Docks.this);
                    placesFor(panes.get(index)).show(Docks.this, at.x, at.y);
                }
            }
        });
        return Optional.of(tabs);
    }

    private JPopupMenu placesFor(Pane pane) {
        JPopupMenu menu = new JPopupMenu();
        for (Dock dock : EnumSet.complementOf(EnumSet.of(dock(pane).orElseThrow(), Dock.STRIP))) {
            menu.add("Move to the " + Widgets.title(dock).toLowerCase(Locale.ROOT))
                    .addActionListener(_ -> move(pane, dock));
        }
        menu.add("Hide").addActionListener(_ -> {
            preferences.put(key(pane.id()), HIDDEN);
            arrange();
        });
        return menu;
    }
}
