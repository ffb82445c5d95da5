package fulcrum.scenario;

import fulcrum.input.FileTrouble;
import fulcrum.input.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** A scenario's text, and the way to the files that it includes. */
public final class Source {
    private final String name;
    private final String text;
    private final Function<String, Source> beside;

    private Source(String name, String text, Function<String, Source> beside) {
        this.name = name;
        this.text = text;
        this.beside = beside;
    }

    public static Source file(Path file) {
        return open(file, null);
    }

    /** A file that, like all that it includes, must lie within the root folder. */
    public static Source file(Path file, Path root) {
        return open(file, root);
    }

    /** Text that stands alone, and can include nothing. */
    public static Source text(String name, String text) {
        return typed(name, text, other -> {
            throw new Refusal("this scenario is in no folder, so there is nothing beside it to include.");
        });
    }

    /** Text that is being edited, read as if it were saved as this file within the root folder. */
    public static Source text(String text, Path file, Path root) {
        return typed(file.toString(), text, other -> open(sibling(file, other), root));
    }

    /** A file in the jar, named as for {@link Class#getResource}. */
    public static Source resource(Class<?> owner, String name) {
        try (InputStream bytes = owner.getResourceAsStream(name)) {
            if (bytes == null) {
                throw new Refusal(name + ": there is no such bundled file.");
            }
            String folder = name.substring(0, name.lastIndexOf('/') + 1);
            return new Source(name, decode(name, bytes), other -> resource(owner, folder + other));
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
        return beside.apply(other);
    }

    private static Source typed(String name, String text, Function<String, Source> beside) {
        requireSmall(name, text.length());
        return new Source(name, text, beside);
    }

    private static Source open(Path file, @Nullable Path root) {
        String name = file.toString();
        try {
            if (root != null && !isWithin(file, root)) {
                throw new Refusal(name + " is outside the scenario's folder, so it may not be read.");
            }
            if (Files.isDirectory(file)) {
                throw new Refusal(name + " is a folder. Name a scenario file.");
            }
            try (InputStream bytes = Files.newInputStream(file)) {
                return new Source(name, decode(name, bytes), other -> open(sibling(file, other), root));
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

    private static String decode(String name, InputStream stream) throws IOException {
        byte[] bytes = stream.readNBytes(Limits.FILE_BYTES + 1);
        requireSmall(name, bytes.length);
        StringWriter text = new StringWriter();
        try {
            new YamlUnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
        } catch (CharacterCodingException notUnicode) {
            throw new Refusal(name + ": this is not UTF-8 text. Save it again, choosing UTF-8 as the encoding.");
        }
        return text.toString();
    }

    private static void requireSmall(String name, int size) {
        if (size > Limits.FILE_BYTES) {
            throw new Refusal(name + ": the file is larger than the limit of " + Limits.FILE_BYTES + " bytes.");
        }
    }
}
