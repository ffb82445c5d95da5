package fulcrum.web.view;

import java.util.List;
import java.util.Map;

/** The analyses advise in the command line's terms. This puts that advice in the page's. */
public final class PageWords {
    /** Each regular expression, and what replaces it. */
    private static final List<Map.Entry<String, String>> ADVICE = List.of(
            Map.entry(" \\(--budget\\)| In a shell, put it in quotes\\.", ""),
            Map.entry(" Sample it instead: leave out --exact, .*? digits\\.| Only --exact decides .*?\\.", ""),
            Map.entry(" To tune for several ways .*? --against-strategies\\.|^To tune .*--against-strategies\\.", ""),
            Map.entry(", or try --exact", ""),
            Map.entry("--where needs", "A story needs"),
            Map.entry("--vs needs", "An opposing roll needs"),
            Map.entry("look further with --trials", "raise `trials`, under Play"),
            Map.entry("([Mm]ore) --trials", "$1 `trials`, under Play,"),
            Map.entry("as in --target '(.*?)'", "as in `$1`"),
            Map.entry("as with --for (.*)\\.", "such as $1."),
            Map.entry("Use --with or --vary", "Say what to price"),
            Map.entry("--out DIR draws it, and --format csv lists it", "the CSV above lists them"),
            Map.entry("With --out DIR, it is drawn, and grid.csv has", "The CSV above has"),
            Map.entry("--format csv", "the CSV above"));

    private PageWords() {}

    public static String of(String text) {
        String worded = text;
        for (Map.Entry<String, String> advice : ADVICE) {
            worded = worded.replaceAll(advice.getKey(), advice.getValue());
        }
        return worded;
    }
}
