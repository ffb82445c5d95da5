package fulcrum.cli;

import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One command line, run in this process. */
record Call(int status, String out, String err) {
    static Call of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Fulcrum.run(
                Console.plain(out, err),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Call(status, out.toString(), err.toString());
    }

    /** The same, where the decimal mark is a comma. */
    static Call inGerman(Object... arguments) {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            return of(arguments);
        } finally {
            Locale.setDefault(usual);
        }
    }

    List<String> lines() {
        return out.lines().toList();
    }
}
