package fulcrum.cli;

import fulcrum.input.Refusal;
import fulcrum.web.Workbench;
import fulcrum.web.edit.Folder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Let me drag the sliders. Opens the workbench in a browser.")
@SuppressWarnings("NullAway.Init")
final class ServeCommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;
    private static final long MILLIS_BETWEEN_LOOKS = 100;

    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "The scenario or rules file to open, or a folder to work in. Without it, the start page.")
    @Nullable
    Path file;

    @Option(names = "--port", paramLabel = "N", description = "${DEFAULT-VALUE} by default; 0 for any that is free.")
    int port = 8420;

    @Option(names = "--no-browser", description = "Only print the address.")
    boolean noBrowser;

    @Option(names = "--browser", description = "Open a browser even when not run from a terminal.")
    boolean browser;

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new Refusal("--port must be from 0 to " + HIGHEST_PORT + ".");
        }
        Console console = Fulcrum.console(spec);
        Path place = file == null ? Path.of("") : file;
        Folder folder = Files.isDirectory(place) ? Folder.of(place) : Folder.around(place);
        try (Workbench workbench = Workbench.start(folder, port)) {
            console.print("The workbench is at " + workbench.address() + "\n");
            console.say("Press Ctrl-C to close it.");
            if ((browser || console.watched()) && !noBrowser) {
                browse(workbench.singleUseAddress(), console);
            }
            while (!console.interrupted().getAsBoolean()) {
                Thread.sleep(MILLIS_BETWEEN_LOOKS);
            }
        }
        return Status.SUCCESS;
    }

    /** Java's own way needs a window system, and the charts are drawn without one. */
    private static void browse(URI address, Console console) {
        String system = System.getProperty("os.name");
        // On Windows, `explorer` would take the equals sign in the address for the end of an argument.
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address.toString())
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address.toString());
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noOpener) {
            console.say("Open that address in a browser.");
        }
    }
}
