package org.pegbar.io.project;

import com.github.luben.zstd.ZstdException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.pegbar.cel.tile.Digest;
import org.pegbar.io.FileFault;
import org.pegbar.io.project.Database.Access;
import org.pegbar.io.project.migration.Migrations;
import org.pegbar.timing.Refusal;

/** Tells a project file that is whole from one that has pages of two different moments. It reads the file alone. */
final class Soundness {
    private Soundness() {}

    private interface Check {
        boolean passes(Parts parts) throws FileFault;
    }

    /**
     * Whether a file in today's format was copied in the midst of changes. For one that its editor closed, that is known
     * at once. Any other, as after a crash, has all its pages read.
     */
    static boolean isTorn(Path file) throws FileFault {
        ProjectHeader header = ProjectHeader.read(file);
        if (header.format() != Migrations.FORMAT || header.writesAhead()) {
            return false;
        }
        boolean rightLength = header.promisedBytes() == file.toFile().length();
        return !passes(file, parts -> (rightLength && parts.isSealed()) || tablesAgree(parts));
    }

    /** Whether the tables agree with each other, and every part has its checksum. */
    static boolean isWhole(Path file) throws FileFault {
        return passes(file, parts -> tablesAgree(parts) && allUnpack(parts));
    }

    private static boolean passes(Path file, Check check) throws FileFault {
        try (Database database = new Database(file, Access.UNLOCKED)) {
            return check.passes(new Parts(database));
        } catch (FileFault fault) {
            if (Database.isDamage(fault)) {
                return false;
            }
            throw fault;
        }
    }

    /** Whether the tables agree with their indexes, and every use is counted. */
    private static boolean tablesAgree(Parts parts) throws FileFault {
        if (!parts.tablesAreSound()) {
            return false;
        }
        Map<Digest, Integer> counted = parts.uses();
        Map<Digest, Integer> found = new HashMap<>();
        counted.keySet().forEach(part -> found.put(part, 0));
        Versions versions = parts.versions();
        for (Parts.Root root : Parts.Root.values()) {
            versions.at(root).ifPresent(digest -> found.merge(digest, 1, Integer::sum));
        }
        parts.allNeeds().forEach(need -> found.merge(need, 1, Integer::sum));
        return found.equals(counted);
    }

    private static boolean allUnpack(Parts parts) throws FileFault {
        try {
            for (Digest part : parts.uses().keySet()) {
                var _ = Compression.unpack(parts.content(part));
            }
            return true;
        } catch (ZstdException | Refusal _) {
            return false;
        }
    }
}
