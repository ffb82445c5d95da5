package fulcrum.spreadsheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.game.Actor;
import fulcrum.game.Examples;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Rewrite;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
    private static final String SCENARIO = """
            game: oneshot
            rosters: {foes: {file: %s, labels: [cost]}}
            weapons: {club: {type: heavy, power: 3}}
            conflicts: [{sides: ["Elf, Dark", ogre]}]
            """;
    private static final String CLEAN = "Name,Cost,Strength,Weapon\n\"Elf, Dark\",0.25,4,club\nOgre,1200,9,club\n";

    @TempDir
    Path folder;

    private Scenario read(String sheet, String more) throws IOException {
        Files.writeString(folder.resolve("foes.csv"), sheet);
        return open(SCENARIO.formatted("foes.csv") + more);
    }

    private Scenario open(String yaml) throws IOException {
        return Scenario.read(Source.file(Files.writeString(folder.resolve("s.yaml"), yaml)));
    }

    private static void assertIsTheCleanSheet(Scenario scenario) {
        assertThat(scenario.cast()).map(Actor::name).containsExactly("Elf, Dark", "Ogre");
        assertThat(Numerals.decimal(scenario.resolve("elf, dark.strength").shown()))
                .isEqualByComparingTo("4");
        assertThat(Numerals.decimal(scenario.resolve("ogre.strength").shown())).isEqualByComparingTo("9");
        assertThat(scenario.rosters().ofCharacters().get(0).entries())
                .map(row -> row.labels().get("cost").number().orElseThrow())
                .containsExactly(0.25, 1200.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "\uFEFFNAME;COST;stats.strength;weapon\r\nElf, Dark;0,25;+4;Club\r\n;;;\r\nOgre;1.200;9,0;club",
                "My foes, second draft\n\nWeapon\tStrength\tName\tCost\nclub\t4\tElf, Dark\t1/4\n\nclub\t9\tOgre\t1200\n",
                "sep=,\r,,Cost,Strength,Weapon,\r,\"Elf,\nDark\",¼,'+4,club,\r,Ogre,\"1,200\",9,club\r",
                "Name,Cost,Strength,Weapon\n\"Elf, Dark\",0.25 gp,4,club\nName,Cost,Strength,Weapon\nOgre,1200 gp,9,club"
            })
    void aSheetAsPeopleSaveItReadsLikeACleanOne(String sheet) throws IOException {
        assertIsTheCleanSheet(read(sheet, ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Ogre,1200,9|Ogre,4-Jan,9|row 5, column B: `4-Jan` is a date",
                "Ogre,1200,9|Ogre,1200,01/04/2024|row 5, column C: `01/04/2024` is a date",
                "Ogre,1200,9|Ogre,1200,#REF!|row 5, column C: `#REF!` is a spreadsheet's error",
                "Ogre,1200,9|Ogre,1200,NA|row 5, column C: `NA` is not a number",
                "Ogre,1200,9|Ogre,1200,\"0,5\"|row 5, column C: `stats.strength` must be a whole number",
                "Ogre,1200,9|Ogre, Big,1200,9|row 5, column E: `club` is in a column with no heading",
                "Ogre,|,|row 5, column A: this row has no name",
                "Ogre,|Total,|row 5, column A: this last row looks like a sum",
                "Ogre,|\"elf, DARK\",|row 5, column A: `elf, DARK` is already on row 4",
                "Strength|Strenght|row 3, column C: there is no field `Strenght`. Did you mean `strength`?",
                "Strength|Notes|labels: [Notes]",
                "Strength|weapon|row 3, column D: this says the same as the column `weapon`",
                "Cost|Speed|there is no column in",
            })
    void aMistakeIsGivenWithItsCell(String right, String wrong, String message) {
        assertThatThrownBy(() -> read("A title\n\n" + CLEAN.replace(right, wrong), ""))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    @Test
    void aNumberThatCouldBeReadTwoWaysIsRefused() {
        assertThatThrownBy(() -> read("Name;Cost;Weapon\nElf, Dark;1;club\nOgre;1.200;club", ""))
                .hasMessageContaining("row 3, column B: `1.200` could be a decimal");
    }

    @Test
    void aWorkbookReadsLikeACleanSheetUnlessACellIsADate() throws IOException {
        assertIsTheCleanSheet(workbook("<c r=\"B4\"><f>1/4</f><v>0.25000000000000006</v></c>", ""));
        assertThatThrownBy(() -> workbook("<c r=\"B4\" s=\"1\"><v>45295</v></c>", ""))
                .hasMessageContaining("foes.xlsx, row 4, column B: `2024-01-04` is a date");
        assertThatThrownBy(() -> workbook("", ", sheet: Fose")).hasMessageContaining("Did you mean `Foes`?");
    }

    @Test
    void anEntryChangesItsRowAndEveryCellHasAPath() throws IOException {
        Scenario scenario = read(CLEAN + "St. John,1,2,club\n", "characters: {ogre: {stats: {speed: 2}}}");
        assertThat(scenario.resolve("ogre.speed").shown()).isEqualTo("2");
        assertThat(scenario.resolve("ogre.strength").shown()).isEqualTo("9");
        assertThat(scenario.resolve("St. John.strength").shown()).isEqualTo("2");
        Scenario changed = scenario.set("St. John.speed=7", "sides=[St. John, ogre]");
        assertThat(changed.resolve("St. John.speed").shown()).isEqualTo("7");
        assertThat(changed.resolve("St. John.strength").shown()).isEqualTo("2");
        assertThat(Examples.read(changed.yaml()).resolve("St. John.strength").shown())
                .isEqualTo("2");
    }

    @Test
    void onlyTheRowsThatPlayAreCharacters() throws IOException {
        String rows = IntStream.range(2, Spreadsheet.MOST_ROWS)
                .mapToObj(row -> "extra " + row + ",1,3,club\n")
                .collect(Collectors.joining());
        assertThat(read(CLEAN + rows, "").characters()).hasSize(2);
        assertThatThrownBy(() -> read(CLEAN + rows + "one more,1,3,club", "")).hasMessageContaining("limit of 20000");
    }

    @Test
    void aTableMayBeASheetWithChangesBesideIt() throws IOException {
        Files.writeString(folder.resolve("foes.csv"), CLEAN);
        Files.writeString(folder.resolve("arms.tsv"), "Weapon\tType\tDamage\nClub\theavy\t3\nAxe\theavy\t5\n");
        Scenario scenario = open(SCENARIO.formatted("foes.csv")
                .replace(
                        "{club: {type: heavy, power: 3}}",
                        "{file: arms.tsv, columns: {damage: power}, axe: {power: 6}}"));
        assertThat(scenario.resolve("club.power").shown()).isEqualTo("3");
        assertThat(scenario.resolve("axe.power").shown()).isEqualTo("6");
        assertThat(scenario.resolve("axe.type").shown()).isEqualTo("heavy");
    }

    @Test
    void writingACellIntoTheScenarioKeepsItsSheet() throws IOException {
        Files.writeString(folder.resolve("foes.csv"), CLEAN);
        Files.writeString(folder.resolve("arms.csv"), "Name,Type,Power\nClub,heavy,3\nAxe,heavy,5\n");
        Scenario scenario = open(SCENARIO.formatted("foes.csv").replace("{club: {type: heavy, power: 3}}", "arms.csv"));
        Source text = scenario.sources().get(0);
        for (String change : List.of("axe.power=9", "ogre.speed=1")) {
            text = Rewrite.of(text, scenario.change(change));
        }
        Scenario saved = Scenario.read(text);
        assertThat(Stream.of("axe.power", "club.power", "ogre.speed", "ogre.strength")
                        .map(path -> saved.resolve(path).shown()))
                .containsExactly("9", "3", "1", "9");
    }

    @Test
    void aColumnMayNameAnAttributeOfTheDesignersOwn() throws IOException {
        Files.writeString(folder.resolve("cast.csv"), "Name,Physical,attributes.Social\nKnight,4,2\n");
        Scenario scenario = open("""
                game: balance-of-power
                rosters: {cast: cast.csv}
                characters: {brogan: {attributes: {physical: 3}}}
                conflicts: [{sides: [brogan, knight], attribute: physical}]
                """);
        assertThat(scenario.resolve("knight.attributes.physical").shown()).isEqualTo("4");
        assertThat(scenario.resolve("knight.attributes.social").shown()).isEqualTo("2");
    }

    private Scenario workbook(String elfsCost, String options) throws IOException {
        String rows = "<row r=\"1\">" + text("A1", "My foes") + "</row><row r=\"3\">" + text("A3", "Name")
                + text("B3", "Cost") + text("C3", "Strength") + text("D3", "Weapon") + "</row><row r=\"4\">"
                + text("A4", "Elf, Dark") + elfsCost + "<c r=\"C4\"><v>4</v></c>" + text("D4", "club")
                + "</row><row r=\"5\">" + text("A5", "Ogre") + "<c r=\"B5\"><v>1200</v></c><c r=\"C5\"><v>9</v></c>"
                + text("D5", "club") + "</row>";
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        String links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        Map<String, String> parts = Map.of(
                "[Content_Types].xml",
                "<Types><Override PartName=\"/xl/workbook.xml\" ContentType=\"" + type + "sheet.main+xml\"/>"
                        + "<Override PartName=\"/xl/styles.xml\" ContentType=\"" + type + "styles+xml\"/></Types>",
                "xl/workbook.xml",
                "<workbook xmlns:r=\"" + links
                        + "\"><sheets><sheet name=\"Foes\" sheetId=\"1\" r:id=\"a\"/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id=\"a\" Target=\"foes.xml\"/></Relationships>",
                "xl/styles.xml",
                "<styleSheet><cellXfs><xf numFmtId=\"0\"/><xf numFmtId=\"16\"/></cellXfs></styleSheet>",
                "xl/foes.xml",
                "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("foes.xlsx")))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return open(SCENARIO.formatted("foes.xlsx" + options));
    }

    private static String text(String cell, String text) {
        return "<c r=\"" + cell + "\" t=\"inlineStr\"><is><t>" + text + "</t></is></c>";
    }
}
