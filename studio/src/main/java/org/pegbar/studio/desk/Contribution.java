package org.pegbar.studio.desk;

/** Something that a feature adds to the window with {@link Registry#add}. */
public sealed interface Contribution
        permits UserAction, Tool, Pane, Workspace, Overlay, LayerDisplay, Opener, Findable {}
