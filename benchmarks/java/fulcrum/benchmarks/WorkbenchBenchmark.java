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

/** From a slider's move to the frame that shows the first estimate, in Chromium. The driver's own delay is included. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 16)
@Measurement(iterations = 16)
@State(Scope.Benchmark)
public class WorkbenchBenchmark {
    /** Eight values of a cost come round only after the server has forgotten their samples. */
    private static final String MOVE = """
            const done = arguments[0];
            const slider = document.querySelector("[type=range]");
            const watcher = new MutationObserver(() => {
              watcher.disconnect();
              requestAnimationFrame(() => setTimeout(done));
            });
            watcher.observe(document.getElementById("score-value"), { childList: true });
            slider.value = (slider.valueAsNumber + 1) % 8;
            slider.dispatchEvent(new Event("input"));
            """;

    private static final String AWAIT_REST = """
            const done = arguments[0];
            const look = () => setTimeout(document.querySelector("#run[aria-busy=false]") ? done : look, 200);
            look();
            """;

    @Param({"duel", "session"})
    public String scenario;

    private Workbench workbench;
    private ChromeDriver browser;

    @Setup
    public void open() {
        workbench = Workbench.start(Folder.around(Path.of("scenarios/balance-of-power", scenario + ".yaml")), 0);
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
    public void sliderToFirstEstimate() {
        browser.executeAsyncScript(MOVE);
    }
}
