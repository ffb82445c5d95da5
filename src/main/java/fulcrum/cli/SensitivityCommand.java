package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.sensitivity.Sensitivity;
import fulcrum.analysis.sensitivity.SensitivityReport;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Result;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Which settings and rulings move the result most?",
        footer = {"", "Example:  fulcrum sensitivity my.yaml --of rulings --metric brogan.removed"})
final class SensitivityCommand extends ResultCommand {
    private static final long USUAL_TRIALS = 500_000;

    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Option(
            names = "--of",
            paramLabel = "WHAT",
            order = 0,
            description =
                    "What to step: rules (the default: settings, rulings, tables and params), rulings, characters or all.")
    Sensitivity.@Nullable Scope scope;

    @Mixin
    VaryOption vary = new VaryOption();

    @Mixin
    MetricOption metric = new MetricOption();

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        Saved.Options saved = Saved.of(scenario, "sensitivity");
        List<Measured> metrics = saved.shown(scenario, metric.names);
        if (metrics.size() > 1) {
            throw new Refusal("Swings are ranked by one metric. Name just one.");
        }
        Effort effort = options.effort(scenario, USUAL_TRIALS, watch);
        return SensitivityReport.of(Sensitivity.of(scenario, paths(scenario, saved), metrics.get(0), effort));
    }

    /** Paths that are named stand alone, unless a scope is asked for too. */
    private List<Variation> paths(Scenario scenario, Saved.Options saved) {
        List<Variation> named = saved.grid(vary.typed, typed -> Variation.parseSteps(scenario, typed))
                .axes();
        if (scope == null) {
            List<Variation> usual = named.isEmpty() ? Sensitivity.Scope.RULES.paths(scenario) : named;
            return usual.isEmpty() ? Sensitivity.Scope.CHARACTERS.paths(scenario) : usual;
        }
        Map<String, Variation> paths = new LinkedHashMap<>();
        Stream.concat(scope.paths(scenario).stream(), vary.typed.isEmpty() ? Stream.empty() : named.stream())
                .forEach(path -> paths.put(path.slot().path(), path));
        return List.copyOf(paths.values());
    }
}
