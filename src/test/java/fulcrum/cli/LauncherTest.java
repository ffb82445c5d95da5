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
        ProcessBuilder launcher = new ProcessBuilder(root.resolve("link").toString(), "run", "a b.yaml", "*");
        launcher.environment().put("JAVA_HOME", root.toString());
        launcher.environment().put("JAVA_OPTS", "-Xmx1g -Da=b");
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
                            "fulcrum.cli.Main",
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
