package fulcrum.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        description = "Prints tab completion for bash and zsh.",
        footer = {"", "Turn it on with:  source <(fulcrum completion)"})
@SuppressWarnings("NullAway.Init")
final class CompletionCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Override
    public Integer call() {
        Console console = Fulcrum.console(spec);
        console.print(AutoComplete.bash(spec.root().name(), Fulcrum.commandLine(console, "")));
        return Status.SUCCESS;
    }
}
