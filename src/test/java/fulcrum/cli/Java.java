package fulcrum.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A second Java process with Fulcrum's classes, for what only a process of its own can show. */
final class Java {
    private Java() {}

    static ProcessBuilder running(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }
}
