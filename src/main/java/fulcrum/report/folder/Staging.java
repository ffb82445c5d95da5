package fulcrum.report.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The hidden folder in which a report's files wait to be renamed into place. Its name holds the id of its process, so
 * that the next report can remove one whose process was killed.
 */
record Staging(Path path) implements Closeable {
    static final String NEW_FILES = "new";
    static final String OLD_FILES = "old";
    static final String MANIFEST_DURING = "during";
    static final String MANIFEST_AFTER = "after";

    private static final String PREFIX = ".fulcrum-";

    /** Older folders have no process id. */
    private static final Pattern NAME = Pattern.compile(Pattern.quote(PREFIX) + "(?:([0-9]{1,18})-)?[0-9]+");

    static Staging in(Path folder) throws IOException {
        for (Path other : list(folder)) {
            if (isAbandoned(other)) {
                new Staging(other).close();
            }
        }
        return new Staging(Files.createTempDirectory(
                folder, PREFIX + ProcessHandle.current().pid() + "-"));
    }

    @Override
    public void close() throws IOException {
        MoreFiles.deleteRecursively(path, RecursiveDeleteOption.ALLOW_INSECURE);
    }

    private static boolean isAbandoned(Path path) throws IOException {
        Matcher name = NAME.matcher(path.getFileName().toString());
        if (!name.matches() || !Files.isDirectory(path, NOFOLLOW_LINKS) || !Files.isWritable(path)) {
            return false;
        }
        // In a container every run may have the same id, so this process's own is no sign of life.
        boolean inUse = name.group(1) != null
                && ProcessHandle.of(Long.parseLong(name.group(1)))
                        .filter(process -> !process.equals(ProcessHandle.current()))
                        .isPresent();
        Set<String> ours = Set.of(NEW_FILES, OLD_FILES, MANIFEST_DURING, MANIFEST_AFTER);
        return !inUse
                && list(path).stream()
                        .allMatch(part -> ours.contains(part.getFileName().toString()));
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
