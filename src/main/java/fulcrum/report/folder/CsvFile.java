package fulcrum.report.folder;

import fulcrum.report.data.Csv;
import fulcrum.result.Table;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.io.csv.CsvWriteOptions;

/** A table as a CSV file, through Tablesaw. */
final class CsvFile {
    private CsvFile() {}

    static String of(Table table) {
        tech.tablesaw.api.Table frame = tech.tablesaw.api.Table.create(table.title());
        Set<String> taken = new HashSet<>();
        for (Csv.Field field : Csv.of(table).fields()) {
            // A data frame needs every column named, and no two alike but for their case.
            String wanted = field.name().isBlank() ? "name" : field.name().strip();
            String name = Names.unique(wanted, candidate -> taken.add(candidate.toLowerCase(Locale.ROOT)));
            frame.addColumns(StringColumn.create(name, field.values()));
        }
        StringWriter text = new StringWriter();
        frame.write().csv(CsvWriteOptions.builder(text).lineEnd("\n").build());
        return text.toString();
    }
}
