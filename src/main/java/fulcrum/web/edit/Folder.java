package fulcrum.web.edit;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import fulcrum.game.GameReader;
import fulcrum.game.Games;
import fulcrum.input.FileTrouble;
import fulcrum.input.Refusal;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one folder whose scenarios and rules files the workbench may read and write. */
public final class Folder {
    private static final Pattern SCENARIO = Pattern.compile("(?i)[^./\\\\:][^/\\\\:]*\\.ya?ml");
    private static final Pattern RULES =
            Pattern.compile("(?i)([^./\\\\:][^/\\\\:]*/)*[^./\\\\:][^/\\\\:]*\\.rules(\\.txt)?");
    private static final Pattern SHEET = Pattern.compile("(?i)[^./\\\\:][^/\\\\:]*\\.(csv|tsv|xlsx)");
    private static final int MOST_LISTED = 500;
    private static final int MOST_RECENT = 8;

    private final Path root;
    private final Optional<String> chosen;

    /** The chosen scenario's text until it is first saved, if the user named only a rules file. */
    private final Optional<String> unsaved;

    private Folder(Path root, Optional<String> chosen, Optional<String> unsaved) {
        this.unsaved = unsaved;
        this.root = root;
        this.chosen = chosen;
    }

    public static Folder of(Path root) {
        return new Folder(root, Optional.empty(), Optional.empty());
    }

    /** The folder that this file is in. The file itself is a scenario, unless it is a rules file: that gets a new one. */
    public static Folder around(Path file) {
        Source.file(file);
        Path root = Optional.ofNullable(file.getParent()).orElse(Path.of(""));
        String name = file.getFileName().toString();
        if (GameReader.reads(name)) {
            Games.read(Source.file(file, root));
            String stem = name.replaceFirst("(?i)\\.rules.*", "");
            String free = Stream.iterate(1, number -> number + 1)
                    .map(number -> stem + (number == 1 ? "" : "-" + number) + ".yaml")
                    .filter(other -> !Files.exists(root.resolve(other), NOFOLLOW_LINKS))
                    .findFirst()
                    .orElseThrow();
            return new Folder(root, Optional.of(free), Optional.of(Games.twoWithDefaults(name)));
        }
        Folder folder = new Folder(root, Optional.of(name), Optional.empty());
        folder.chosen.ifPresent(folder::read);
        return folder;
    }

    /** The file that the user named, if any. */
    public Optional<String> chosen() {
        return chosen;
    }

    public List<String> names() {
        try (Stream<Path> files = Files.list(root)) {
            Stream<String> scenarios = files.filter(Files::isRegularFile)
                    .map(file -> file.getFileName().toString())
                    .filter(SCENARIO.asMatchPredicate())
                    .limit(MOST_LISTED);
            return Stream.concat(chosen.stream(), scenarios).distinct().sorted().toList();
        } catch (IOException unlistable) {
            return chosen.stream().toList();
        }
    }

    /** The scenarios that were saved last, the latest first. */
    public List<String> recent() {
        Map<String, Long> saved = names().stream()
                .collect(Collectors.toMap(
                        name -> name, name -> root.resolve(name).toFile().lastModified()));
        return saved.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_RECENT)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Where it is, for the user to find it by. */
    public String place() {
        return root.toAbsolutePath().normalize().toString();
    }

    /** What the page calls a file that was read from here: its path from this folder. A shipped one keeps its name. */
    public String nameOf(String read) {
        if (Games.isShipped(read)) {
            return read;
        }
        return Path.of(place())
                .relativize(Path.of(read).toAbsolutePath().normalize())
                .toString()
                .replace(File.separatorChar, '/');
    }

    /** A message, without this folder's path before any file that starts a line. */
    public String shortened(String message) {
        return root.toString().isEmpty()
                ? message
                : message.replaceAll("(?m)^" + Pattern.quote(root + File.separator), "");
    }

    public String read(String name) {
        return isUnsaved(name)
                ? unsaved.orElseThrow()
                : Source.file(path(name), root).text();
    }

    private boolean isUnsaved(String name) {
        return unsaved.isPresent() && chosen.equals(Optional.of(name)) && !Files.exists(path(name), NOFOLLOW_LINKS);
    }

    /** This text, as it would be read if it were saved under this name. */
    public Source source(String name, String text, List<EditedRules> rules) {
        Map<Path, String> edited = new HashMap<>();
        rules.forEach(file -> edited.put(path(file.name()).normalize(), file.text()));
        return Source.text(text, path(name), root, edited);
    }

    /** Whether the file holds just this text. */
    boolean holds(String name, String text) {
        try {
            return !isUnsaved(name) && read(name).equals(text);
        } catch (Refusal unreadable) {
            return false;
        }
    }

    /** Writes a new file, whole or not at all. */
    public synchronized Original create(String name, String text) {
        if (GameReader.reads(name) && holds(name, text)) {
            // Another scenario of the same example has put it there.
            return new Original(name, text, null);
        }
        if (name.contains("/")) {
            throw new Refusal(Words.quoted(name) + " will not do. Give a name with no folder.");
        }
        write(name, text, fresh -> {
            if (Files.exists(path(name), NOFOLLOW_LINKS)) {
                throw new Refusal(name + " is already there. Choose another name.");
            }
            Files.move(fresh, path(name));
        });
        return new Original(name, text, null);
    }

    /** Puts a spreadsheet in the folder, unless the same one is there. It replaces nothing. */
    public synchronized void addSheet(String name, byte[] content) {
        if (!SHEET.matcher(name).matches()) {
            throw new Refusal(Words.quoted(name) + " is not a sheet. Use a CSV, TSV or XLSX file.");
        }
        try {
            Path file = root.resolve(name);
            if (!Files.exists(file, NOFOLLOW_LINKS)) {
                Files.write(file, content, CREATE_NEW, WRITE, SYNC);
            } else if (!Files.isRegularFile(file, NOFOLLOW_LINKS)
                    || Files.size(file) != content.length
                    || !Arrays.equals(Files.readAllBytes(file), content)) {
                throw new Refusal(
                        "Another " + name + " is already in " + place() + ". Rename one, or replace it there.");
            }
        } catch (InvalidPathException invalid) {
            throw new Refusal(Words.quoted(name) + " is not a file name.");
        } catch (IOException failure) {
            throw new Refusal("Cannot save " + name + ": " + FileTrouble.of(failure) + ".");
        }
    }

    /** Replaces a file, whole or not at all, and only if it still holds the text that was read from it. */
    public synchronized Original replace(Original original, String text) {
        if (original.game() != null) {
            throw new Refusal("A shipped scenario is saved as a file of your own. Give it a name.");
        }
        String name = original.name();
        if (isUnsaved(name)) {
            return create(name, text);
        }
        write(name, text, fresh -> {
            if (!holds(name, original.text())) {
                throw new Refusal(name + " has changed on disk since it was opened here, so it was not overwritten.");
            }
            Path file = path(name).toRealPath();
            if (!Files.isWritable(file)) {
                throw new Refusal(name + " is read-only.");
            }
            if (Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(fresh, Files.getPosixFilePermissions(file));
            }
            Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
        });
        return new Original(name, text, null);
    }

    private interface Placing {
        void place(Path fresh) throws IOException;
    }

    private void write(String name, String text, Placing placing) {
        // Refuses a name or a length that could not be read again.
        source(name, text, List.of());
        Path fresh = root.resolve(".fulcrum-" + UUID.randomUUID());
        try {
            try {
                Files.writeString(fresh, text, CREATE_NEW, WRITE, SYNC);
                placing.place(fresh);
            } finally {
                Files.deleteIfExists(fresh);
            }
        } catch (IOException failure) {
            throw new Refusal("Cannot save " + name + ": " + FileTrouble.of(failure) + ".");
        }
    }

    private Path path(String name) {
        try {
            if (SCENARIO.matcher(name).matches() || RULES.matcher(name).matches() || chosen.equals(Optional.of(name))) {
                return root.resolve(name);
            }
        } catch (InvalidPathException invalid) {
            throw new Refusal(Words.quoted(name) + " is not a file name.");
        }
        throw new Refusal(Words.quoted(name)
                + " will not do. Give a name that ends in .yaml, or .rules for rules, with no folder.");
    }
}
