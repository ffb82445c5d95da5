package fulcrum.report.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.report.Samples;
import fulcrum.report.data.Csv;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PageTest {
    private static final String HOSTILE = "../\"><script>alert(1)</script>|[x](y)";

    @Test
    void theHtmlPageKeepsNamesAsTextAndNeedsNoOtherFile() {
        Map<String, byte[]> files = Page.HTML.files(Samples.result(HOSTILE));
        assertThat(files)
                .containsOnlyKeys(
                        "index.html", "wins.csv", "script-alert-1-script-x-y.csv", "script-alert-1-script-x-y.png");
        assertThat(new String(files.get("index.html"), UTF_8))
                .contains("&lt;script&gt;alert(1)", "src=\"data:image/png;base64,", "href=\"wins.csv\"", "seed 7")
                .doesNotContain("<script")
                .doesNotContainPattern("src=\"(?!data:)|<link");
    }

    @Test
    void theMarkdownPageKeepsNamesAsTextAndLinksItsCharts() {
        String page = new String(Page.MARKDOWN.files(Samples.result("<b>|*")).get("README.md"), UTF_8);
        assertThat(page)
                .contains("# \\<b\\>\\|\\*\n", "| \\<b\\>\\|\\* | 50.0% ± 0.1 |\n", "](b.png)", "```sh\n<b>|*\n```");
    }

    @Test
    void aCsvFileSaysWhatStandardOutputDoes() {
        for (String name : new String[] {"=1+1", "Zoë, \"the\" bold", "6\" gun", "NA", "007", "#1"}) {
            assertThat(new String(Page.MARKDOWN.files(Samples.result(name)).get("wins.csv"), UTF_8))
                    .isEqualTo(Csv.of(Samples.table(name)).text());
        }
    }

    @Property(tries = 300, seed = "1")
    void anyTextMakesASafeFileName(@ForAll String text) {
        assertThat(Names.slug(text)).matches("[a-z0-9][a-z0-9-]{0,59}");
    }
}
