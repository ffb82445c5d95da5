package fulcrum.web;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** The page's own files and its two libraries, all from the jar. */
final class Assets {
    private static final Pattern OWN = Pattern.compile("/[a-z/-]+\\.(html|css|js|svg)");
    private static final String WEBJARS = "/META-INF/resources/webjars/";
    private static final String ACE = WEBJARS + "ace/1.23.4/src-min-noconflict/";
    private static final Map<String, String> LIBRARIES = Map.of(
            "/lib/echarts.js", WEBJARS + "echarts/5.3.1/dist/echarts.min.js",
            "/lib/ace.js", ACE + "ace.js",
            "/lib/mode-yaml.js", ACE + "mode-yaml.js",
            "/lib/ext-language-tools.js", ACE + "ext-language_tools.js",
            "/lib/ext-searchbox.js", ACE + "ext-searchbox.js");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    private Assets() {}

    static void serve(Call call) throws IOException {
        String path = call.path().equals("/") ? "/index.html" : call.path();
        try (InputStream file = OWN.matcher(path).matches()
                ? Assets.class.getResourceAsStream(LIBRARIES.getOrDefault(path, "page" + path))
                : null) {
            if (file == null) {
                throw new Call.Rejection(HTTP_NOT_FOUND, "There is no such page.");
            }
            String type = Objects.requireNonNull(TYPES.get(path.substring(path.lastIndexOf('.') + 1)));
            call.send(type + "; charset=utf-8", file.readAllBytes());
        }
    }
}
