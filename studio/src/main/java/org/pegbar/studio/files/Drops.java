package org.pegbar.studio.files;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;

/** Takes files that are dropped on the window. */
public final class Drops extends TransferHandler {
    private final Consumer<Path> taker;

    public Drops(Consumer<Path> taker) {
        this.taker = taker;
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        boolean files = drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
        // Accepting a move would let the file manager delete the original.
        if (files && drop.isDrop()) {
            drop.setDropAction(COPY);
        }
        return files;
    }

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            for (Object file : (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor)) {
                SwingUtilities.invokeLater(() -> taker.accept(((File) file).toPath()));
            }
            return true;
        } catch (IOException | UnsupportedFlavorException _) {
            return false;
        }
    }
}
