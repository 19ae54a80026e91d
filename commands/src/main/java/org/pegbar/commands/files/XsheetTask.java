package org.pegbar.commands.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.io.FileNames;
import org.pegbar.io.exchange.XSheetPdf;

@Declared(
        help = "Prints the exposure sheet of every scene as a PDF.",
        examples = "pegbar xsheet examples/pilot.peg -o sheet.pdf")
public record XsheetTask(
        @Param(value = "a project, or anything else that 'render' reads", positional = true)
        Path input,

        @Param(value = "the PDF to write", role = Param.Role.OUTPUT)
        Path out)
        implements Task {
    public XsheetTask {
        if (!FileNames.extension(out).equals("pdf")) {
            throw new Misuse("a printed sheet's name ends in .pdf; for an XDTS sheet, use 'pegbar render'");
        }
    }

    @Override
    public Report run(Context context) throws IOException {
        try (Input opened = Input.open(input, Optional.empty(), context)) {
            XSheetPdf.write(opened.project(), out);
        }
        return Report.wrote(out);
    }
}
