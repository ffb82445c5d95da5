package fulcrum.cli;

import java.io.Writer;

/** Runs the quick commands once, so that the launcher can archive the classes they load and start them sooner. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] unused) {
        Console silent = Console.plain(Writer.nullWriter(), Writer.nullWriter());
        for (String format : new String[] {"table", "csv", "json"}) {
            Fulcrum.run(silent, "odds", "4d6kh3", "--format", format);
            Fulcrum.run(silent, "odds", "6d8cs>=4", "--trials", "1M", "--seed", "1", "--format", format);
        }
        Main.main(new String[] {"--help"});
    }
}
