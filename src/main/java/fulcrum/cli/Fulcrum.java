package fulcrum.cli;

import fulcrum.input.Refusal;
import fulcrum.report.folder.Page;
import fulcrum.result.Provenance;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code fulcrum} command: picks the subcommand, and turns every failure into a message and an exit status. */
@Command(
        name = "fulcrum",
        description = "Plays a tabletop game's conflicts millions of times, and says whether they are balanced.",
        synopsisSubcommandLabel = "COMMAND",
        commandListHeading = "%nCommands:%n",
        footer = {"", "Start with:  fulcrum init GAME my.yaml && fulcrum run my.yaml   (fulcrum init lists the games)"})
public final class Fulcrum {
    private record Entry(String name, Class<? extends Callable<Integer>> type) {}

    /** In the order that help lists them. */
    private static final List<Entry> COMMANDS = List.of(
            new Entry("run", RunCommand.class),
            new Entry("trace", TraceCommand.class),
            new Entry("report", ReportCommand.class),
            new Entry("sweep", SweepCommand.class),
            new Entry("compare", CompareCommand.class),
            new Entry("tune", TuneCommand.class),
            new Entry("sensitivity", SensitivityCommand.class),
            new Entry("matrix", MatrixCommand.class),
            new Entry("price", PriceCommand.class),
            new Entry("tournament", TournamentCommand.class),
            new Entry("builds", BuildsCommand.class),
            new Entry("options", OptionsCommand.class),
            new Entry("solve", SolveCommand.class),
            new Entry("odds", OddsCommand.class),
            new Entry("bench", BenchCommand.class),
            new Entry("serve", ServeCommand.class),
            new Entry("init", InitCommand.class),
            new Entry("check", CheckCommand.class),
            new Entry("rules", RulesCommand.class),
            new Entry("strategies", StrategiesCommand.class),
            new Entry("schema", SchemaCommand.class),
            new Entry("completion", CompletionCommand.class));

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private final Console console;

    private Fulcrum(Console console) {
        this.console = console;
    }

    /** Runs one command line in this process, and gives its exit status. */
    public static int run(Console console, String... typed) {
        String[] arguments = Arguments.tidied(typed);
        CommandLine line = commandLine(console, arguments[0]);
        StringWriter help = new StringWriter();
        try {
            int status = line.setOut(new PrintWriter(help)).execute(arguments);
            if (!help.getBuffer().isEmpty()) {
                console.print(help.toString());
            }
            return status;
        } catch (Refusal | VirtualMachineError | LinkageError failure) {
            return fail(console, failure);
        }
    }

    /** Reading a command's annotations takes time, so if {@code wanted} names a command the others are left out. */
    static CommandLine commandLine(Console console, String wanted) {
        CommandLine line = new CommandLine(new Fulcrum(console));
        line.getCommandSpec().version("Fulcrum " + Provenance.VERSION);
        List<Entry> named =
                COMMANDS.stream().filter(entry -> entry.name().equals(wanted)).toList();
        for (Entry entry : named.isEmpty() ? COMMANDS : named) {
            line.addSubcommand(entry.name(), entry.type());
        }
        for (CommandLine command : line.getSubcommands().values()) {
            command.getCommandSpec().usageMessage().abbreviateSynopsis(true).sortOptions(false);
        }
        return line.setErr(console.err())
                .registerConverter(Path.class, new Converters.File())
                .registerConverter(ResultCommand.Format.class, Converters.word(ResultCommand.Format.class))
                .registerConverter(Page.class, Converters.word(Page.class))
                .setColorScheme(Help.defaultColorScheme(console.screen().colour() ? Help.Ansi.ON : Help.Ansi.OFF))
                .setUsageHelpWidth(100)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setSubcommandsCaseInsensitive(true)
                .setOptionsCaseInsensitive(true)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler((mistake, arguments) -> refuse(console, mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> fail(console, failure));
    }

    static Console console(CommandSpec command) {
        return ((Fulcrum) command.root().userObject()).console;
    }

    private static int refuse(Console console, ParameterException mistake) {
        console.say(
                mistake instanceof UnmatchedArgumentException unmatched
                        ? Arguments.explain(unmatched)
                        : String.valueOf(mistake.getMessage())
                                .replaceFirst("positional parameter at index \\S+ \\((\\w+)\\)", "$1"));
        console.say("See: " + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return Status.REFUSED;
    }

    static int fail(Console console, Throwable failure) {
        if (failure instanceof ExceptionInInitializerError && failure.getCause() != null) {
            return fail(console, failure.getCause());
        }
        if (failure instanceof UnsatisfiedLinkError) {
            console.say("This Java lacks a part that charts need. Install a full JDK. " + failure.getMessage());
            return Status.REFUSED;
        }
        if (failure instanceof Refusal) {
            console.say(String.valueOf(failure.getMessage()));
            return Status.REFUSED;
        }
        if (failure instanceof OutOfMemoryError) {
            console.say("This job needs more memory than Java may use. Make it smaller, or allow more with"
                    + " JAVA_OPTS=-Xmx8g.");
            return Status.REFUSED;
        }
        console.say("Fulcrum has a fault, which is not your mistake: " + failure);
        if (Boolean.getBoolean("fulcrum.debug")) {
            failure.printStackTrace(console.err());
        }
        console.say("To see where, run it again with JAVA_OPTS=-Dfulcrum.debug=true.");
        return Status.FAULT;
    }
}
