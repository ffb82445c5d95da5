package fulcrum.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fulcrum.web.edit.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.logging.LogType;

/** Gives each test the workbench in a real browser, with {@link Duel} open in a folder of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class BrowserTest {
    Screen screen;
    Workbench workbench;
    Path folder;
    Path file;
    Path downloads;

    private int port;

    @BeforeAll
    void startBrowser(@TempDir Path downloads) {
        this.downloads = downloads;
        if (Firefox.isWanted()) {
            screen = new Screen(Firefox.start(downloads));
            return;
        }
        if (!Chromium.isInstalled()) {
            System.err.println("Skipped. " + Chromium.MISSING);
        }
        assumeTrue(Chromium.isInstalled(), Chromium.MISSING);
        screen = new Screen(Chromium.start(downloads));
    }

    @AfterAll
    void stopBrowser() {
        if (screen != null) {
            screen.browser().quit();
        }
    }

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        this.folder = folder;
        file = Duel.write(folder);
        Files.deleteIfExists(downloads.resolve(Duel.NAME));
        workbench = Workbench.start(Folder.around(file), 0);
        port = workbench.address().getPort();
        screen.open(workbench);
    }

    /** A request that was refused, or that found no server, is logged too. */
    @AfterEach
    void noScriptFailed() {
        screen.browser().get("about:blank");
        workbench.close();
        if (Firefox.isWanted()) {
            // Its driver keeps no log.
            return;
        }
        assertThat(screen.browser().manage().logs().get(LogType.BROWSER).getAll())
                .allSatisfy(entry -> assertThat(entry.getMessage())
                        .containsPattern("/(api|results)/.*Failed to load resource|beforeunload")
                        .doesNotContain("status of 400", "status of 500"));
    }

    void open(String text) throws IOException {
        Files.writeString(file, text);
        screen.open(workbench);
    }

    /** On the same port, under the open page. The browser then visits its address, as {@code serve} has it do. */
    void startAgain() {
        startAgainUnvisited();
        screen.browser()
                .executeAsyncScript(
                        "fetch(arguments[0]).then(() => arguments[1]())",
                        workbench.address().toString());
    }

    void startAgainUnvisited() {
        workbench = Workbench.start(Folder.around(file), port);
    }
}
