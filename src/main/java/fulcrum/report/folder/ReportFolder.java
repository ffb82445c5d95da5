package fulcrum.report.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import fulcrum.input.FileTrouble;
import fulcrum.input.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/**
 * The folder that a report goes to. It never overwrites or deletes a file that Fulcrum did not write, and any failure
 * leaves the previous report whole: the new files are all written aside first, and then only renamed.
 */
public record ReportFolder(Path folder) {
    private static final String HOME = "fulcrum-reports";

    private record Move(Path from, Path to) {}

    /** Where a report goes unless the user says otherwise. */
    public static ReportFolder named(String name) {
        return new ReportFolder(Path.of(HOME, Names.slug(name)));
    }

    /** Refuses, before a long job is begun, a folder that plainly could not take its page. */
    public void check(Page page) {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing)) {
            throw refusal(existing + " is a file, not a folder");
        }
        if (!Files.isWritable(existing)) {
            throw refusal(existing + " is read-only");
        }
        try {
            requireFree(List.of(page.file()), Manifest.read(folder));
        } catch (IOException failure) {
            throw refusal(FileTrouble.of(failure));
        }
    }

    /** Replaces the previous report, if there is one, with these files. */
    public void write(Map<String, byte[]> files) {
        try {
            Files.createDirectories(folder);
            Manifest previous = Manifest.read(folder);
            requireFree(files.keySet(), previous);
            try (Staging staging = Staging.in(folder)) {
                replace(files, previous, staging.path());
            }
        } catch (IOException failure) {
            throw refusal(FileTrouble.of(failure));
        }
    }

    private void requireFree(Collection<String> names, Manifest manifest) throws IOException {
        for (String name : names) {
            if (Files.exists(folder.resolve(name), NOFOLLOW_LINKS) && !manifest.vouchesFor(folder, name)) {
                throw refusal(name
                        + (manifest.names().contains(name)
                                ? " has been changed since Fulcrum wrote it"
                                : " is already there, and Fulcrum did not write it"));
            }
        }
    }

    private void replace(Map<String, byte[]> files, Manifest previous, Path staging) throws IOException {
        Path fresh = Files.createDirectory(staging.resolve(Staging.NEW_FILES));
        Path retired = Files.createDirectory(staging.resolve(Staging.OLD_FILES));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(fresh.resolve(file.getKey()), file.getValue());
        }
        Manifest next = Manifest.of(files);
        Path during = Files.writeString(
                staging.resolve(Staging.MANIFEST_DURING), previous.plus(next).text());
        Path after = Files.writeString(staging.resolve(Staging.MANIFEST_AFTER), next.text());

        // While the files change places the manifest lists both sets, so even a killed process strands none.
        Files.move(during, folder.resolve(Manifest.FILE), ATOMIC_MOVE);
        Deque<Move> done = new ArrayDeque<>();
        try {
            for (String name : previous.names()) {
                if (previous.vouchesFor(folder, name)) {
                    done.push(move(folder.resolve(name), retired.resolve(name)));
                }
            }
            for (String name : files.keySet()) {
                done.push(move(fresh.resolve(name), folder.resolve(name)));
            }
            Files.move(after, folder.resolve(Manifest.FILE), ATOMIC_MOVE);
        } catch (IOException failure) {
            for (Move move : done) {
                Files.move(move.to(), move.from());
            }
            throw failure;
        }
    }

    /** Fails if something is in the way. */
    private static Move move(Path from, Path to) throws IOException {
        return new Move(from, Files.move(from, to));
    }

    private Refusal refusal(String cause) {
        return new Refusal("Cannot write the report in " + folder + ": " + cause
                + ". Nothing there was changed. Put that right, or choose another folder with --out.");
    }
}
