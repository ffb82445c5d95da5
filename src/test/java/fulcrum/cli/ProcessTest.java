package fulcrum.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Fulcrum among a real system's streams, folders, memory and shell. */
@EnabledOnOs(OS.LINUX)
class ProcessTest {
    private static final String MAIN = Main.class.getName();

    @TempDir
    Path folder;

    private static Call finished(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Call(process.waitFor(), out, err);
    }

    private static void assertRefused(ProcessBuilder command, String cause) throws IOException, InterruptedException {
        Call call = finished(command);
        assertThat(call.err()).contains(cause).hasLineCount(1);
        assertThat(call.status()).isEqualTo(Status.REFUSED);
    }

    @Test
    void aFullDiskGetsAMessage() throws IOException, InterruptedException {
        assertRefused(Java.running(MAIN, "--version").redirectOutput(new File("/dev/full")), "Cannot write");
    }

    @Test
    void soDoesATemporaryFolderThatCannotBeWritten() throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        String nowhere = "-Djava.io.tmpdir=/proc";
        assertRefused(Java.running(nowhere, MAIN, "odds", "d6", "--out", out.toString()), "the charts' font");
        assertThat(out).doesNotExist();
    }

    @Test
    void aTrialTooLongForTheMemoryIsRefusedBeforeThatRunsOut() throws IOException, InterruptedException {
        Path file = Files.writeString(
                folder.resolve("long.yaml"),
                Call.of("init", "balance-of-power").out()
                        + "  - {attribute: physical, sides: [hero, villain]}\n".repeat(999));
        assertRefused(Java.running("-Xmx64m", MAIN, "run", file.toString()), "steps for the memory");
    }

    @Test
    void exactInASmallHeapBlamesTheMemory() throws IOException, InterruptedException {
        assertRefused(
                Java.running("-Xmx32m", MAIN, "run", "scenarios/oneshot/party-against-mob.yaml", "--exact"),
                "needs more memory");
    }

    @Test
    void theEntryPointLoadsOnJava8AndSaysThatItIsTooOld() throws IOException, InterruptedException {
        try (InputStream entry = Main.class.getResourceAsStream("VersionCheck.class")) {
            // The eighth byte of a class file is its version, which for Java 8 is 52.
            assertThat(entry.readNBytes(8)[7]).isEqualTo((byte) 52);
        }
        Path old = Files.writeString(folder.resolve("Old.java"), """
                class Old {
                    public static void main(String[] arguments) {
                        System.setProperty("java.class.version", "55.0");
                        fulcrum.cli.VersionCheck.main(arguments);
                    }
                }
                """);
        assertRefused(Java.running(old.toString(), "--version"), "Java 17 or later is needed");
    }

    @Test
    void aTerminalGetsColourUnlessTheUserWantsNone() throws IOException, InterruptedException {
        ProcessBuilder odds = Java.running("-Dfulcrum.terminal=out", MAIN, "odds", "d6");
        odds.environment().put("TERM", "xterm");
        odds.environment().put("NO_COLOR", "");
        assertThat(finished(odds).out()).contains("\u001b[");
        odds.environment().put("NO_COLOR", "1");
        assertThat(finished(odds).out()).contains("d6").doesNotContain("\u001b");
    }

    @Test
    void bashCompletesCommandsOptionsAndGames() throws IOException, InterruptedException {
        Path script = Files.writeString(
                folder.resolve("completion"), Call.of("completion").out());
        Call bash = finished(new ProcessBuilder("bash", "-c", """
                source "$0"
                for COMP_LINE in 'fulcrum sw' 'fulcrum run --tri' 'fulcrum run --format c' 'fulcrum init one'; do
                  COMP_WORDS=($COMP_LINE)
                  COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                  _complete_fulcrum
                  echo "${COMPREPLY[@]}"
                done
                """, script.toString()));
        assertThat(bash.lines()).containsExactly("sweep", "--trials", "csv", "oneshot");
    }
}
