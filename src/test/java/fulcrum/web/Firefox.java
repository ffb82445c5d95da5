package fulcrum.web;

import java.io.File;
import java.nio.file.Path;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** Starts the headless Firefox that is on the path, for a run with {@code -Dfirefox}. It downloads nothing. */
final class Firefox {
    private static final int IN_THE_GIVEN_FOLDER = 2;

    private Firefox() {}

    static boolean isWanted() {
        return Boolean.getBoolean("firefox");
    }

    static FirefoxDriver start(Path downloads) {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(program("firefox").toPath())
                .addArguments("--headless", "--width=1440", "--height=900")
                .addPreference("browser.download.folderList", IN_THE_GIVEN_FOLDER)
                .addPreference("browser.download.dir", downloads.toString())
                .addPreference("browser.download.alwaysOpenPanel", false)
                .addPreference("dom.events.testing.asyncClipboard", true);
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(program("geckodriver"))
                        .build(),
                options);
    }

    private static File program(String name) {
        return Chromium.find(name).orElseThrow(() -> new IllegalStateException("Put " + name + " on the path."));
    }
}
