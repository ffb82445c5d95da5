package fulcrum.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import fulcrum.report.folder.Page;
import fulcrum.result.Result;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A result's page with no folder around it: each link to a file of the folder holds that file instead. */
final class StandalonePage {
    /** The user's own text cannot match, since the page escapes its angle brackets. */
    private static final Pattern LINK = Pattern.compile("<a href=\"([^\"]+\\.csv)\">");

    private StandalonePage() {}

    static String of(Result result) {
        Map<String, byte[]> files = Page.HTML.files(result);
        String page = new String(Objects.requireNonNull(files.get(Page.HTML.file())), UTF_8);
        return LINK.matcher(page).replaceAll(link -> Matcher.quoteReplacement(embedded(link.group(1), files)));
    }

    private static String embedded(String name, Map<String, byte[]> files) {
        String content = Base64.getEncoder().encodeToString(Objects.requireNonNull(files.get(name)));
        return "<a download=\"" + name + "\" href=\"data:text/csv;charset=utf-8;base64," + content + "\">";
    }
}
