package fulcrum.report.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import fulcrum.report.Samples;
import fulcrum.result.Cell;
import fulcrum.result.ResultTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "=1+1     | '=1+1",
                "@sum(A1) | '@sum(A1)",
                "-2+3     | '-2+3",
                "-2       | -2",
                "#1       | \"#1\"",
                "Zoë      | Zoë",
                "a,b      | \"a,b\"",
                "a\"b     | \"a\"\"b\"",
            })
    void aNameStaysTextInCsv(String name, String written) {
        assertThat(Csv.of(Samples.table(name)).text())
                .isEqualTo("subject,value,low,high\n" + written + ",0.5,0.499,0.501\nbob,0.05,0.049,0.051\n");
    }

    @Test
    void everyColumnHasANameOfItsOwn() {
        ResultTable table = ResultTable.titled("Wins", "", "ann", "ann")
                .row(Cell.text("a"), Cell.text("b"), Cell.text("c"))
                .build();
        assertThat(Csv.of(table).text()).isEqualTo("name,ann,ann-2\na,b,c\n");
    }

    @Test
    void jsonHoldsTheTidyTableTheDetailsAndTheProvenance() {
        JsonObject json =
                JsonParser.parseString(Json.of(Samples.result("=\"x"))).getAsJsonObject();
        assertThat(json.getAsJsonArray("data").get(0))
                .isEqualTo(JsonParser.parseString("{subject: '=\"x', value: 0.5, low: 0.499, high: 0.501}"));
        assertThat(json.getAsJsonArray("sections").get(1).toString()).contains("\"kind\":\"bars\"");
        assertThat(json.getAsJsonObject("provenance").get("seed").getAsLong()).isEqualTo(7);
    }
}
