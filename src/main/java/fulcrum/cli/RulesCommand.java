package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.analysis.manual.RuleList;
import fulcrum.game.Game;
import fulcrum.input.Refusal;
import fulcrum.result.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Lists a game's settings, rulings and metrics.")
final class RulesCommand extends ResultCommand {
    @Mixin
    GameOption game = new GameOption();

    @Option(names = "--source", description = "Print the game's rules file instead, to read or to copy.")
    boolean source;

    @Override
    public Integer call() {
        if (!source) {
            return super.call();
        }
        Game chosen = game.find();
        if (chosen.sources().isEmpty()) {
            throw new Refusal(chosen.title() + " is written in Java, so it has no rules file.");
        }
        Fulcrum.console(spec).print(chosen.sources().get(0).text());
        return Status.SUCCESS;
    }

    @Override
    Result answer(Watch watch) {
        return RuleList.of(game.find());
    }
}
