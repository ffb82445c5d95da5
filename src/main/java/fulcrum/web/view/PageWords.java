package fulcrum.web.view;

import java.util.List;
import java.util.regex.Pattern;

/** The analyses advise in the command line's terms. This puts that advice in the page's. */
public final class PageWords {
    private record Advice(Pattern said, String instead) {}

    private static final List<Advice> ADVICE = List.of(
            advice(" \\(--budget\\)| In a shell, put it in quotes\\.", ""),
            advice(" Sample it instead: leave out --exact, .*? digits\\.| Only --exact decides .*?\\.", ""),
            advice(" To tune for several ways .*? --against-strategies\\.|^To tune .*--against-strategies\\.", ""),
            advice(", or try --exact", ""),
            advice("--where needs", "A story needs"),
            advice("Try another --seed", "Try another `seed`"),
            advice("--vs needs", "An opposing roll needs"),
            advice("look further with --trials", "raise `trials`, under Play"),
            advice("([Mm]ore) --trials", "$1 `trials`, under Play,"),
            advice("as in --target '(.*?)'", "as in `$1`"),
            advice("as with --for (.*)\\.", "such as $1."),
            advice("Use --with or --vary", "Say what to price"),
            advice("--out DIR draws it, and --format csv lists it", "the CSV above lists them"),
            advice("With --out DIR, it is drawn, and grid.csv has", "The CSV above has"),
            advice("--format csv", "the CSV above"));

    private PageWords() {}

    private static Advice advice(String said, String instead) {
        return new Advice(Pattern.compile(said), instead);
    }

    public static String of(String text) {
        String worded = text;
        for (Advice advice : ADVICE) {
            worded = advice.said().matcher(worded).replaceAll(advice.instead());
        }
        return worded;
    }
}
