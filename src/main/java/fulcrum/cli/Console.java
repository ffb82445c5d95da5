package fulcrum.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fulcrum.input.FileTrouble;
import fulcrum.input.Refusal;
import fulcrum.report.text.Screen;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * The user's end of a command.
 *
 * @param screen what {@code out} can show
 * @param watched whether {@code err} is a terminal, where progress belongs
 * @param interrupted whether the user has pressed Ctrl-C
 */
public record Console(Writer out, PrintWriter err, Screen screen, boolean watched, BooleanSupplier interrupted) {
    /** Streams that are no terminal, as in a test or another program. */
    public static Console plain(Writer out, Writer err) {
        return new Console(out, new PrintWriter(err), Screen.PLAIN, false, () -> false);
    }

    /** Java cannot tell which of the two streams is a terminal, so the launcher says. */
    @SuppressWarnings("SystemConsoleNull") // Null without a terminal on JDK 17 to 21, and again from 25.
    static Console system(BooleanSupplier interrupted) {
        String told = System.getProperty("fulcrum.terminal");
        String terminal = told != null ? told : System.console() == null ? "" : "out err";
        boolean capable = !"dumb".equals(System.getenv("TERM"));
        boolean colour =
                capable && Objects.toString(System.getenv("NO_COLOR"), "").isEmpty();
        boolean unicode = !terminal.contains("ascii") && "UTF-8".equals(System.getProperty("native.encoding"));
        return new Console(
                writer(FileDescriptor.out),
                new PrintWriter(writer(FileDescriptor.err)),
                terminal.contains("out") ? new Screen(colour, unicode) : Screen.PLAIN,
                capable && terminal.contains("err"),
                interrupted);
    }

    /** Unlike {@code System.out}, this reports a full disk or a closed pipe. */
    private static Writer writer(FileDescriptor stream) {
        return new OutputStreamWriter(new FileOutputStream(stream), UTF_8);
    }

    /** Writes a result to standard output. */
    void print(String text) {
        try {
            out.write(text);
            out.flush();
        } catch (IOException failure) {
            throw new Refusal("Cannot write to standard output: " + FileTrouble.of(failure) + ".");
        }
    }

    /** Writes a note or an error to standard error. */
    void say(String message) {
        message.lines().forEach(line -> err.print(screen.safe(line) + "\n"));
        err.flush();
    }
}
