package fulcrum.benchmarks;

import fulcrum.web.Chromium;
import fulcrum.web.Workbench;
import fulcrum.web.edit.Folder;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openqa.selenium.chrome.ChromeDriver;

/** From a slider's move, or a keystroke in a rules file, to the frame that shows the first estimate, in Chromium. The driver's own delay is included. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 16)
@Measurement(iterations = 16)
@State(Scope.Benchmark)
public class WorkbenchBenchmark {
    /** Eight values of a cost come round only after the server has forgotten their samples. */
    private static final String MOVE = """
            const slider = document.querySelector("[type=range]");
            slider.value = (slider.valueAsNumber + 1) % 8;
            slider.dispatchEvent(new Event("input"));
            """;

    /** The server knows rules by their text, so even a new comment has them read, compiled and played afresh. */
    private static final String TYPE = """
            document.querySelector("#files :nth-child(2)").click();
            ace.edit("editor").session.insert({ row: 0, column: 0 }, "#\\n");
            """;

    private static final String AWAIT_ESTIMATE = """
            const done = arguments[0];
            const watcher = new MutationObserver(() => {
              watcher.disconnect();
              requestAnimationFrame(() => setTimeout(done));
            });
            watcher.observe(document.getElementById("score-value"), { childList: true });
            """;

    private static final String AWAIT_REST = """
            const done = arguments[0];
            const look = () => setTimeout(document.querySelector("#run[aria-busy=false]") ? done : look, 200);
            look();
            """;

    /** A slider is moved in a shipped game. The others are the examples with the shortest and the longest rules, and a house rule of Balance of Power. */
    @Param({
        "balance-of-power/duel",
        "balance-of-power/session",
        "jackpot/seven-sixes",
        "d20/party",
        "house-rules/reroll"
    })
    public String scenario;

    private Workbench workbench;
    private ChromeDriver browser;

    @Setup
    public void open() {
        workbench = Workbench.start(Folder.around(Path.of("scenarios", scenario + ".yaml")), 0);
        browser = Chromium.start(Path.of("target").toAbsolutePath());
        browser.get(workbench.address().toString());
    }

    @Setup(Level.Iteration)
    public void rest() {
        browser.executeAsyncScript(AWAIT_REST);
    }

    @TearDown
    public void close() {
        browser.quit();
        workbench.close();
    }

    @Benchmark
    public void changeToFirstEstimate() {
        browser.executeAsyncScript(AWAIT_ESTIMATE + (scenario.startsWith("balance-of-power") ? MOVE : TYPE));
    }
}
