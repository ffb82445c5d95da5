package fulcrum.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The page, as a user sees and works it. */
record Screen(RemoteWebDriver browser) {
    private static final Duration PATIENCE = Duration.ofSeconds(45);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(40);

    /** Waits until the check passes, and fails with its last complaint if it never does. */
    static void soon(ThrowingCallable check) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                check.call();
                return;
            } catch (Throwable notYet) {
                if (System.nanoTime() - deadline > 0) {
                    throw new AssertionError("It never came right.", notYet);
                }
                LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            }
        }
    }

    void open(Workbench workbench) {
        browser.get(workbench.address().toString());
        shows("#run .method", "150,000 trials");
        soon(() -> assertThat(all(".control")).isNotEmpty());
        soon(() -> assertThat(find("#run").getDomAttribute("aria-busy")).isEqualTo("false"));
    }

    WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }

    /** A result is drawn again as its estimate settles, so an element may be gone by the time that it is read. */
    String text(String selector) {
        AtomicReference<String> text = new AtomicReference<>();
        soon(() -> text.set(find(selector).getText()));
        return text.get();
    }

    void shows(String selector, String... words) {
        soon(() -> assertThat(find(selector).getText()).contains(words));
    }

    void says(String selector, String words) {
        soon(() -> assertThat(find(selector).getText()).isEqualTo(words));
    }

    void click(String selector) {
        soon(() -> find(selector).click());
    }

    /** The selector of a control's row, which is brought into view. */
    String control(String path) {
        fill("#find", path);
        return "[data-path='" + path + "']";
    }

    /** The selector of the box in which a control's value is typed. */
    String box(String path) {
        return control(path) + " input:not([type=range])";
    }

    void fill(String selector, String text) {
        // In one call, Firefox would keep Control held.
        find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"));
        find(selector).sendKeys(text);
    }

    void slideUp(String path) {
        find(control(path) + " [type=range]").sendKeys(Keys.ARROW_RIGHT);
    }

    void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    void typeAtEndOf(int line, String text) {
        browser.executeScript("const e = ace.edit('editor'); e.gotoLine(arguments[0], Infinity); e.focus()", line);
        press(text);
    }

    /** Rests the pointer on a character in the editor. */
    void hover(int line, int column) {
        String coordinate = "return Math.round(ace.edit('editor').renderer"
                + ".textToScreenCoordinates(arguments[0] - 1, arguments[1] - 1)[arguments[2]]) + 3";
        int[] at = Stream.of("pageX", "pageY")
                .mapToInt(axis -> ((Number) browser.executeScript(coordinate, line, column, axis)).intValue())
                .toArray();
        new Actions(browser).moveToLocation(at[0], at[1]).perform();
    }

    /** Replaces text all through the editor, as its search box does. */
    void retype(String old, String fresh) {
        browser.executeScript(
                "const e = ace.edit('editor'); e.setValue(e.getValue().replaceAll(arguments[0], () => arguments[1]), -1)",
                old,
                fresh);
    }

    /** Makes the server as slow as a test likes: no reply reaches the page until {@link #releaseReplies}. */
    void holdReplies() {
        browser.executeScript("""
                const [send, released] = [fetch, new Promise((release) => (window.release = release))];
                window.fetch = (...request) => released.then(() => send(...request));
                """);
    }

    void releaseReplies() {
        browser.executeScript("release()");
    }

    /** What a tab's Copy command puts on the clipboard, which only Firefox lets a test read back. */
    String copied(String tab) {
        if (Firefox.isWanted()) {
            says(tab + " .state .copy", "Copy command");
            browser.executeScript("return navigator.clipboard.writeText('nothing yet')");
            click(tab + " .state .copy");
            String read = "return navigator.clipboard.readText()";
            soon(() -> assertThat(browser.executeScript(read)).isNotEqualTo("nothing yet"));
            return (String) browser.executeScript(read);
        }
        browser.executeScript("navigator.clipboard.writeText = async (text) => (window.copied = text)");
        click(tab + " .state .files button");
        return (String) browser.executeScript("return window.copied");
    }

    String yaml() {
        return (String) browser.executeScript("return ace.edit('editor').getValue()");
    }
}
