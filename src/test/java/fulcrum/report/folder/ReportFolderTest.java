package fulcrum.report.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.input.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFolderTest {
    @TempDir
    Path root;

    private void write(String content, String... names) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        List.of(names).forEach(name -> files.put(name, content.getBytes(UTF_8)));
        new ReportFolder(root).write(files);
    }

    private List<String> listing() throws IOException {
        try (Stream<Path> files = Files.list(root)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> !name.equals(Manifest.FILE))
                    .sorted()
                    .toList();
        }
    }

    @Test
    void aNewReportReplacesTheOldAndLeavesTheUsersFiles() throws IOException {
        write("old", "index.html", "stale.csv", "edited.csv");
        Files.writeString(root.resolve("edited.csv"), "my sums");
        Files.writeString(root.resolve("notes.txt"), "mine");
        write("new", "index.html");
        assertThat(listing()).containsExactly("edited.csv", "index.html", "notes.txt");
        assertThat(root.resolve("index.html")).hasContent("new");
    }

    @Test
    void aFileThatFulcrumDidNotWriteIsNeverOverwritten() throws IOException {
        Files.writeString(root.resolve("index.html"), "my site");
        assertThatThrownBy(() -> new ReportFolder(root).check(Page.HTML)).hasMessageContaining("did not write it");
        assertThatThrownBy(() -> write("new", "a.csv", "index.html")).isInstanceOf(Refusal.class);
        assertThat(listing()).containsExactly("index.html");
        assertThat(root.resolve("index.html")).hasContent("my site");
    }

    @Test
    void norIsOneThatTheUserHasEdited() throws IOException {
        write("old", "a.csv");
        Files.writeString(root.resolve("a.csv"), "my sums");
        assertThatThrownBy(() -> write("new", "a.csv")).hasMessageContaining("changed since Fulcrum wrote it");
        assertThat(root.resolve("a.csv")).hasContent("my sums");
    }

    @Test
    void aFailureHalfWayLeavesThePreviousReportWhole() throws IOException {
        write("old", "index.html", "a.csv");
        assertThatThrownBy(() -> write("new", "index.html", "x".repeat(300))).isInstanceOf(Refusal.class);
        assertThat(listing()).containsExactly("a.csv", "index.html");
        assertThat(root.resolve("index.html")).hasContent("old");
    }

    @Test
    void whatAKilledReportLeftIsRemovedButNotWhatIsInUseOrIsTheUsers() throws IOException {
        String running =
                ".fulcrum-" + ProcessHandle.current().parent().orElseThrow().pid() + "-1";
        for (String staging : List.of(".fulcrum-999999999-1", ".fulcrum-18446744073709551615", running)) {
            Files.writeString(
                    Files.createDirectories(root.resolve(staging + "/new")).resolve("a.csv"), "half");
        }
        Files.writeString(Files.createDirectory(root.resolve(".fulcrum-2027")).resolve("notes.txt"), "mine");
        write("new", "index.html");
        assertThat(listing()).containsExactlyInAnyOrder(".fulcrum-2027", running, "index.html");
    }

    @Test
    void aFileIsNoFolder() throws IOException {
        Path file = Files.writeString(root.resolve("file"), "");
        assertThatThrownBy(() -> new ReportFolder(file.resolve("in")).check(Page.HTML))
                .hasMessageContaining("is a file, not a folder");
    }
}
