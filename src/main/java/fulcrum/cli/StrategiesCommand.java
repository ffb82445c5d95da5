package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.analysis.manual.StrategyList;
import fulcrum.result.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Lists a game's built-in strategies, and the words for writing your own.")
final class StrategiesCommand extends ResultCommand {
    @Mixin
    GameOption game = new GameOption();

    @Override
    Result answer(Watch watch) {
        return StrategyList.of(game.find());
    }
}
