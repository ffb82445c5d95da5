package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.analysis.tournament.Solitaire;
import fulcrum.analysis.tournament.Tournament;
import fulcrum.analysis.tournament.TournamentReport;
import fulcrum.result.Result;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Does one strategy dominate? Every strategy against every other, playing each side in turn.")
final class TournamentCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            split = ",",
            order = 1,
            description = "Only these take part; optimal may. By default, the file's and the built-in ones.")
    List<String> strategies = new ArrayList<>();

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        if (Solitaire.fits(file.read())) {
            return Solitaire.of(
                    file.read(), strategies, options.effortForEach(file.read(), Tournament.USUAL_TRIALS, watch));
        }
        Tournament tournament = Tournament.of(file.read(), strategies);
        return TournamentReport.of(tournament, options.effortForEach(file.read(), tournament.usualTrials(), watch));
    }
}
