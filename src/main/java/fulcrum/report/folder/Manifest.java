package fulcrum.report.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.joining;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that Fulcrum wrote in a folder, each with its checksum. One that has been edited since is the user's. */
record Manifest(List<Entry> entries) {
    static final String FILE = ".fulcrum-files";

    /** The format of {@code sha256sum}. A name can lead nowhere outside the folder. */
    private static final Pattern LINE = Pattern.compile("([0-9a-f]{64})  (\\w[\\w.-]*)");

    record Entry(String name, String checksum) {}

    static Manifest read(Path folder) throws IOException {
        Path file = folder.resolve(FILE);
        if (!Files.exists(file)) {
            return new Manifest(List.of());
        }
        return new Manifest(LINE.matcher(Files.readString(file))
                .results()
                .map(line -> new Entry(line.group(2), line.group(1)))
                .toList());
    }

    static Manifest of(Map<String, byte[]> files) {
        return new Manifest(files.entrySet().stream()
                .map(file -> new Entry(file.getKey(), checksum(file.getValue())))
                .toList());
    }

    Manifest plus(Manifest other) {
        return new Manifest(Stream.concat(entries.stream(), other.entries.stream())
                .distinct()
                .toList());
    }

    List<String> names() {
        return entries.stream().map(Entry::name).distinct().toList();
    }

    /** Whether the file is there, just as Fulcrum wrote it. */
    boolean vouchesFor(Path folder, String name) throws IOException {
        Path file = folder.resolve(name);
        return names().contains(name)
                && Files.isRegularFile(file, NOFOLLOW_LINKS)
                && entries.contains(new Entry(name, checksum(Files.readAllBytes(file))));
    }

    String text() {
        return entries.stream()
                .map(entry -> entry.checksum() + "  " + entry.name() + "\n")
                .collect(joining());
    }

    private static String checksum(byte[] content) {
        return Hashing.sha256().hashBytes(content).toString();
    }
}
