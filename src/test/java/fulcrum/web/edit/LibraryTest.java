package fulcrum.web.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    @Test
    void everyExampleIsInTheGalleryAndIsSoundInAnEmptyFolder(@TempDir Path root) throws IOException {
        Folder folder = Folder.of(root);
        List<Library.Example> examples = Library.shelves().stream()
                .flatMap(shelf -> shelf.examples().stream())
                .toList();
        try (Stream<Path> files = Files.walk(Path.of("scenarios"))) {
            assertThat(examples.stream().map(example -> Path.of("scenarios", example.game(), example.name())))
                    .containsExactlyInAnyOrderElementsOf(
                            files.filter(file -> file.toString().endsWith(".yaml"))
                                    .toList());
        }
        for (Library.Example example : examples) {
            example.sheets()
                    .forEach(sheet -> folder.addSheet(sheet.name(), sheet.text().getBytes(UTF_8)));
            Edits edits = new Edits(
                    new Original(example.name(), example.text(), example.game()),
                    example.text(),
                    List.of(),
                    example.rules().stream()
                            .map(rules -> new EditedRules(rules.name(), rules.text()))
                            .toList());
            assertThat(new EditedScenario(folder, edits).playable().cast())
                    .as(example.name())
                    .isNotEmpty();
        }
    }
}
