package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.analysis.compare.Comparison;
import fulcrum.analysis.compare.ComparisonReport;
import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.variant.Variant;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import fulcrum.scenario.Typed;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "What does this change do?",
        footer = {"", "Example:  fulcrum compare my.yaml --with cost.die=2 --with 'pot=winner, tie=reroll'"})
final class CompareCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Parameters(index = "1..*", paramLabel = "OTHER", description = "Other scenarios to hold against the first.")
    List<Path> others = new ArrayList<>();

    @Option(
            names = "--with",
            paramLabel = "PATH=VALUE",
            order = 1,
            description = "A variant: one change, or several with commas between. May be repeated.")
    List<String> variants = new ArrayList<>();

    @Mixin
    MetricOption metric = new MetricOption();

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        Saved.Options saved = Saved.of(scenario, "compare");
        List<Measured> shown = saved.shown(scenario, metric.names);
        List<Comparison.Entrant> entrants = new ArrayList<>();
        for (Path path : others) {
            Scenario other = file.read(path);
            entrants.add(new Comparison.Entrant(name(path), () -> other));
        }
        List<Variant> changed = others.isEmpty() && variants.isEmpty()
                ? saved.with()
                : Variant.andTogether(Typed.each(variants, typed -> Variant.parse(scenario, typed)));
        changed.forEach(variant -> entrants.add(Comparison.Entrant.of(scenario, variant)));
        return ComparisonReport.of(
                Comparison.of(scenario, entrants, List.of(), options.effort(scenario, watch)), shown);
    }

    /** Without its folder, unless that is all that tells it from another. */
    private String name(Path path) {
        long alike = Stream.concat(Stream.of(file.file), others.stream())
                .filter(other -> Objects.equals(other.getFileName(), path.getFileName()))
                .count();
        return String.valueOf(alike > 1 ? path : path.getFileName());
    }
}
