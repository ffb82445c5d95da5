package fulcrum.web;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts the headless browser that is on the path. It downloads nothing. */
public final class Chromium {
    public static final String MISSING = "The page is tested in a browser: install chromium and chromedriver.";

    /** Selenium warns of a debugging protocol that nothing here uses. A logger keeps its level only while it is held. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private Chromium() {}

    public static boolean isInstalled() {
        return browser().isPresent() && find("chromedriver").isPresent();
    }

    public static ChromeDriver start(Path downloads) {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser().orElseThrow(() -> new IllegalStateException(MISSING)))
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()))
                .addArguments(
                        "--headless",
                        "--window-size=1440,900",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            // Chromium will not start its sandbox as root, as in a container.
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(find("chromedriver").orElseThrow())
                .build();
        return new ChromeDriver(service, options);
    }

    private static Optional<File> browser() {
        return Stream.of("chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> find(name).stream())
                .findFirst();
    }

    static Optional<File> find(String program) {
        return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }
}
