package fulcrum.cli;

import java.io.StringWriter;
import java.util.List;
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

    List<String> lines() {
        return out.lines().toList();
    }
}
