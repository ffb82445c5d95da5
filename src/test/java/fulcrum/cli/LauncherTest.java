package fulcrum.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shell launcher, in a copy of the project whose {@code java} echoes its arguments and whose {@code mvn} counts. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path root;

    private Path project;

    @BeforeEach
    void copyProject() throws IOException {
        project = Files.createDirectories(root.resolve("my games")).toRealPath();
        Files.copy(Path.of("fulcrum"), project.resolve("fulcrum"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.writeString(project.resolve("pom.xml"), "");
        Files.createSymbolicLink(root.resolve("link"), Path.of("my games/fulcrum"));
        stub("java", "printf '%s\\n' \"$@\"");
        stub("mvn", """
                echo chatter; echo built >> builds; sleep 0.2
                for word; do case $word in -Dfulcrum.jar=*) echo jar > "${word#*=}" ;; esac; done
                """);
    }

    private void stub(String name, String script) throws IOException {
        Path file = Files.createDirectories(root.resolve("bin")).resolve(name);
        Files.writeString(file, "#!/bin/sh\n" + script);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Process start() throws IOException {
        return start("JAVA_OPTS", "-Xmx1g -Da=b");
    }

    private Process start(String variable, String value) throws IOException {
        ProcessBuilder launcher = new ProcessBuilder(root.resolve("link").toString(), "run", "a b.yaml", "*");
        launcher.environment().put("JAVA_HOME", root.toString());
        launcher.environment().put(variable, value);
        launcher.environment().merge("PATH", root.resolve("bin").toString(), (path, stubs) -> stubs + ":" + path);
        return launcher.start();
    }

    private static List<String> output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
    }

    @Test
    void twoAtOnceBuildOnceAndPassTheirArgumentsWhole() throws IOException {
        for (Process process : List.of(start(), start())) {
            assertThat(output(process))
                    .doesNotContain("chatter")
                    .endsWith(
                            "-Xmx1g",
                            "-Da=b",
                            "-cp",
                            project + "/target/fulcrum.jar",
                            "fulcrum.cli.VersionCheck",
                            "run",
                            "a b.yaml",
                            "*");
        }
        assertThat(project.resolve("builds")).hasContent("built");
    }

    @Test
    void inAReleaseItRunsTheJarBesideItAndBuildsNothing() throws IOException {
        Files.move(project.resolve("pom.xml"), project.resolve("fulcrum.jar"));
        assertThat(output(start())).contains(project + "/fulcrum.jar");
        assertThat(project.resolve("builds")).doesNotExist();
    }

    @Test
    void theProgramIsToldHowItWasCalled() throws IOException {
        assertThat(output(start())).contains("-Dfulcrum.command=" + root.resolve("link"));
    }

    /** The real Java, given the launcher's options and asked only for its version. */
    private void useRealJava(String... more) throws IOException {
        stub("java", """
                echo >> "${0%%/*}/starts"
                case "$*" in *TrainingRun*) exit 1 ;; esac
                for word; do shift; case $word in -cp) done=1 ;; esac; [ -n "$done" ] || set -- "$@" "$word"; done
                exec '%s/bin/java' "$@" %s -version
                """.formatted(System.getProperty("java.home"), String.join(" ", more)));
    }

    @ParameterizedTest
    @CsvSource({
        "_JAVA_OPTIONS,     -XX:+UseG1GC",
        "JAVA_OPTS,         -Xmx32m",
        "JAVA_TOOL_OPTIONS, -XX:MaxHeapSize=32m",
        "JDK_JAVA_OPTIONS,  -Xmx32m -XX:+UseParallelGC",
    })
    void theUsersCollectorAndHeapWin(String variable, String options) throws IOException, InterruptedException {
        useRealJava();
        assertThat(start(variable, options).waitFor()).isZero();
    }

    @Test
    void aJavaMayLackTheOptionsOfItsJit() throws IOException, InterruptedException {
        useRealJava("-XX:OnlyInAnotherJit=1");
        assertThat(start("JAVA_OPTS", "").waitFor()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Xmx1k", "-Xmx2gb", "-XX:+NoSuchOption"})
    void optionsThatJavaRefusesAreNotAMissedTarget(String options) throws IOException, InterruptedException {
        useRealJava();
        Process refused = start("JAVA_OPTS", options);
        assertThat(output(refused)).isEmpty();
        assertThat(refused.getErrorStream()).asString(UTF_8).contains("Java cannot start");
        assertThat(refused.waitFor()).isEqualTo(Status.REFUSED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-Xmx64m"})
    void afterTheFirstRunJavaIsStartedOnce(String options) throws IOException, InterruptedException {
        useRealJava();
        start("JAVA_OPTS", options).waitFor();
        Files.delete(root.resolve("bin/starts"));
        start("JAVA_OPTS", options).waitFor();
        assertThat(Files.readAllLines(root.resolve("bin/starts"))).hasSize(1);
    }

    @Test
    void eachJavaHasAnArchiveOfItsOwn() throws IOException {
        stub("java", """
                for word; do
                  case $word in -XX:SharedArchiveFile=*) archive=${word#*=} ;; esac
                done
                case $1 in -Xshare:dump) echo "$0" > "$archive" ;; *) cat "${archive:-/dev/null}" ;; esac
                """);
        List<Path> homes = List.of(root.resolve("a/Home"), root.resolve("b/Home"));
        for (Path home : homes) {
            Files.copy(
                    root.resolve("bin/java"),
                    Files.createDirectories(home.resolve("bin")).resolve("java"),
                    StandardCopyOption.COPY_ATTRIBUTES);
        }
        for (Path home : List.of(homes.get(0), homes.get(1), homes.get(0))) {
            assertThat(output(start("JAVA_HOME", home.toString()))).containsExactly(home + "/bin/java");
        }
    }

    @Test
    void aStaleJarIsNeverRun() throws IOException, InterruptedException {
        output(start());
        Files.setLastModifiedTime(project.resolve("target/fulcrum.jar"), FileTime.fromMillis(0));
        stub("mvn", "echo no such symbol; exit 1");
        Process failed = start();
        assertThat(output(failed)).isEmpty();
        assertThat(failed.getErrorStream()).asString(UTF_8).contains("no such symbol", "the build failed");
        assertThat(failed.waitFor()).isEqualTo(2);
    }
}
