package fulcrum.scenario;

import fulcrum.input.FileTrouble;
import fulcrum.input.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** A scenario's text, and the way to the files that it includes. */
public final class Source {
    private static final Pattern SHEET = Pattern.compile("(?i).*\\.(csv|tsv|tab|txt|xls[xm]?|ods|numbers)");

    /** The way to the files beside one. */
    private interface Neighbours {
        Bytes read(String other, int mostBytes);
    }

    /** A file that need not be text. */
    public static final class Bytes {
        private final String name;
        private final byte[] content;
        private final Neighbours neighbours;

        private Bytes(String name, InputStream stream, int mostBytes, Neighbours neighbours) throws IOException {
            this.name = name;
            this.content = stream.readNBytes(mostBytes + 1);
            this.neighbours = neighbours;
            requireSmall(name, content.length, mostBytes);
        }

        private Bytes(String name, byte[] content, Neighbours neighbours) {
            this.name = name;
            this.content = content;
            this.neighbours = neighbours;
        }

        public String name() {
            return name;
        }

        public byte[] content() {
            return content.clone();
        }

        public String text() {
            StringWriter text = new StringWriter();
            try {
                new YamlUnicodeReader(new ByteArrayInputStream(content)).transferTo(text);
            } catch (IOException notUnicode) {
                throw new Refusal(name + ": this is not UTF-8 text. Save it again, choosing UTF-8 as the encoding.");
            }
            return text.toString();
        }

        private Source source() {
            return new Source(name, text(), neighbours);
        }
    }

    private final String name;
    private final String text;
    private final Neighbours beside;

    private Source(String name, String text, Neighbours beside) {
        this.name = name;
        this.text = text;
        this.beside = beside;
    }

    public static Source file(Path file) {
        return open(file, null, Limits.FILE_BYTES).source();
    }

    /** A file that, like all that it includes, must lie within the root folder. */
    public static Source file(Path file, Path root) {
        return open(file, root, Limits.FILE_BYTES).source();
    }

    /** Text that stands alone, and can include nothing. */
    public static Source text(String name, String text) {
        return typed(name, text, (other, most) -> {
            throw new Refusal("this scenario is in no folder, so there is nothing beside it to include.");
        });
    }

    /** Text that is being edited, read as if it were saved as this file within the root folder. */
    public static Source text(String text, Path file, Path root) {
        return text(text, file, root, Map.of());
    }

    /** Likewise, with texts that are read in place of other files, by those files' normalized paths. */
    public static Source text(String text, Path file, Path root, Map<Path, String> unsaved) {
        return typed(file.toString(), text, around(file, root, unsaved));
    }

    private static Neighbours around(Path file, Path root, Map<Path, String> unsaved) {
        return (other, most) -> {
            Path path = sibling(file, other);
            String text = unsaved.get(path);
            byte[] content = text == null ? open(path, root, most).content : text.getBytes(StandardCharsets.UTF_8);
            requireSmall(path.toString(), content.length, most);
            return new Bytes(path.toString(), content, around(path, root, unsaved));
        };
    }

    /** The same, telling of each file that is read by way of it. */
    public Source watched(Consumer<Bytes> read) {
        return new Source(name, text, watched(beside, read));
    }

    private static Neighbours watched(Neighbours neighbours, Consumer<Bytes> read) {
        return (other, most) -> {
            Bytes file = neighbours.read(other, most);
            read.accept(file);
            return new Bytes(file.name, file.content, watched(file.neighbours, read));
        };
    }

    /** A file in the jar, named as for {@link Class#getResource}. */
    public static Source resource(Class<?> owner, String name) {
        return bundled(owner, name, Limits.FILE_BYTES).source();
    }

    /** Whether a file of this name would be a spreadsheet. */
    public static boolean isSheet(String name) {
        return SHEET.matcher(name).matches();
    }

    private static Bytes bundled(Class<?> owner, String name, int mostBytes) {
        try (InputStream bytes = owner.getResourceAsStream(name)) {
            if (bytes == null) {
                throw new Refusal(name + ": there is no such bundled file.");
            }
            String folder = name.substring(0, name.lastIndexOf('/') + 1);
            return new Bytes(name, bytes, mostBytes, (other, most) -> bundled(owner, folder + other, most));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** Other text in this one's place. */
    public Source edited(String other) {
        return typed(name, other, beside);
    }

    /** The same, called something else in messages. */
    public Source named(String other) {
        return new Source(other, text, beside);
    }

    /** The file of this name, from this one's folder. */
    public Source beside(String other) {
        return beside.read(other, Limits.FILE_BYTES).source();
    }

    /** Likewise for a spreadsheet. */
    public Bytes bytesBeside(String other) {
        return beside.read(other, Limits.SHEET_BYTES);
    }

    private static Source typed(String name, String text, Neighbours beside) {
        requireSmall(name, text.length(), Limits.FILE_BYTES);
        return new Source(name, text, beside);
    }

    private static Bytes open(Path file, @Nullable Path root, int mostBytes) {
        String name = file.toString();
        try {
            if (root != null && !isWithin(file, root)) {
                throw new Refusal(name + " is outside the scenario's folder, so it may not be read.");
            }
            if (Files.isDirectory(file)) {
                throw new Refusal(name + " is a folder. Name a scenario file.");
            }
            try (InputStream bytes = Files.newInputStream(file)) {
                return new Bytes(name, bytes, mostBytes, (other, most) -> open(sibling(file, other), root, most));
            }
        } catch (NoSuchFileException missing) {
            throw new Refusal(name + ": there is no such file.");
        } catch (IOException failure) {
            throw new Refusal(name + ": the file cannot be read: " + FileTrouble.of(failure) + ".");
        }
    }

    /** By name first, so that the answer says nothing of what exists outside; then through any links. */
    private static boolean isWithin(Path file, Path root) throws IOException {
        return file.toAbsolutePath()
                        .normalize()
                        .startsWith(root.toAbsolutePath().normalize())
                && file.toRealPath().startsWith(root.toRealPath());
    }

    private static Path sibling(Path file, String other) {
        try {
            return file.resolveSibling(other).normalize();
        } catch (InvalidPathException invalid) {
            throw new Refusal(Words.quoted(other) + " is not a file name.");
        }
    }

    private static void requireSmall(String name, int size, int mostBytes) {
        if (size > mostBytes) {
            throw new Refusal(name + ": the file is larger than the limit of " + mostBytes + " bytes.");
        }
    }
}
