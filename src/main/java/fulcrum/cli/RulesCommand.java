package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.analysis.manual.RuleList;
import fulcrum.result.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Lists a game's settings, rulings and metrics.")
final class RulesCommand extends ResultCommand {
    @Mixin
    GameOption game = new GameOption();

    @Override
    Result answer(Watch watch) {
        return RuleList.of(game.find());
    }
}
