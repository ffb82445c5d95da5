package fulcrum;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the arrows between the packages. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("fulcrum");

    @ParameterizedTest(name = "{0} may use {1}")
    @CsvSource({
        "input,    input",
        "result,   input",
        "dice,     input",
        "program,  input dice",
        "engine,   input dice program",
        "scenario, input",
        "language, input dice scenario",
        "strategy, input program scenario language",
        "spreadsheet, input scenario",
        "game,     spreadsheet input dice program scenario language strategy",
        "rules,    input dice program engine scenario language strategy game",
        "analysis, spreadsheet input dice program engine scenario language strategy game rules result",
        "report,   input result",
    })
    void aPackageUsesOnlyThoseBelowIt(String name, String below) {
        String[] allowed = Stream.of((name + " " + below).split(" "))
                .map(other -> "fulcrum." + other + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("fulcrum." + name + "..")
                .should()
                .dependOnClassesThat(resideInAPackage("fulcrum..")
                        .and(resideInAnyPackage(allowed).negate()))
                .check(PRODUCT);
    }

    @Test
    void noJavaSourceNamesAShippedGame() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.UTF_8)
                            .doesNotContainPattern("(?i)oneshot|balance.?of.?power"));
        }
    }

    @Test
    void thePackagesFormNoCycle() {
        slices().matching("fulcrum.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    /** So that a command that draws no chart and writes no file does not wait for these to load. */
    @ParameterizedTest
    @CsvSource({
        "org.knowm.xchart.., fulcrum.report.chart",
        "java.awt..,         fulcrum.report.chart",
        "tech.tablesaw..,    fulcrum.spreadsheet",
        "org.dhatim..,       fulcrum.spreadsheet",
        "picocli..,          fulcrum.cli..",
    })
    void aHeavyLibraryStaysInOnePackage(String library, String home) {
        classes()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .onlyDependOnClassesThat()
                .resideOutsideOfPackage(library)
                .check(PRODUCT);
    }
}
