package fulcrum.cli;

import fulcrum.analysis.manual.Schema;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(description = "Prints a game's JSON Schema, for an editor.")
@SuppressWarnings("NullAway.Init")
final class SchemaCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    GameOption game = new GameOption();

    @Override
    public Integer call() {
        Fulcrum.console(spec).print(Schema.of(game.find()));
        return Status.SUCCESS;
    }
}
