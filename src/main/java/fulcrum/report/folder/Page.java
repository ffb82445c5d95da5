package fulcrum.report.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import fulcrum.result.Result;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The page that a report opens with. */
public enum Page {
    /** One file that needs no other, for a browser. */
    HTML("index.html"),
    /** For a code host, which shows it beside its charts. */
    MARKDOWN("README.md");

    private final String file;

    Page(String file) {
        this.file = file;
    }

    public String file() {
        return file;
    }

    /** As it is typed, and so as the shell completes it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Every file of the report, by name. */
    public Map<String, byte[]> files(Result result) {
        Attachments attachments = new Attachments(result);
        Map<String, byte[]> files = new LinkedHashMap<>(attachments.files());
        files.put(file, text(result, attachments).getBytes(UTF_8));
        return files;
    }

    private String text(Result result, Attachments attachments) {
        if (this == MARKDOWN) {
            return Markdown.of(result, attachments);
        }
        StringOutput html = new StringOutput();
        TemplateEngine.createPrecompiled(ContentType.Html)
                .render("page.jte", Map.of("result", result, "attachments", attachments), html);
        return html.toString();
    }
}
