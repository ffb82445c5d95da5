package fulcrum.spreadsheet;

import com.google.common.base.Suppliers;
import fulcrum.input.Refusal;
import fulcrum.scenario.Kind;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.Location;
import fulcrum.scenario.Node;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns the cells of one column, as people and spreadsheets write them, into what a scenario file would say. */
final class CellReader {
    private static final String MONTH = "(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\\p{L}{0,6}\\.?";
    private static final Pattern DATE =
            Pattern.compile("(?iu)\\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}([ T]\\d+:\\d+.*)?|\\d{1,2}[-/. ]+" + MONTH
                    + "([-/. ]+\\d{2,4})?|" + MONTH + "[-/. ]+\\d{1,4}(,? \\d{4})?");
    private static final Pattern ERROR = Pattern.compile("#(N/A|DIV/0!|[A-Z]+[!?])|#{3,}|Err:\\d+");
    private static final Pattern FRACTION = Pattern.compile("([-+]?)(?:(\\d{1,9}) )?(\\d{1,9}) ?[/⁄] ?([1-9]\\d{0,8})");
    private static final Pattern EITHER = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern WITH_POINT = Pattern.compile("[-+]?([1-9]\\d{0,2}([, ']\\d{3})+|\\d*)(\\.\\d+)? ?%?");
    private static final Pattern WITH_COMMA = Pattern.compile("[-+]?([1-9]\\d{0,2}([. ']\\d{3})+|\\d*)(,\\d+)? ?%?");
    private static final Pattern UNIT = Pattern.compile("^[\\p{Sc}\\p{L} ]+(?=\\d)|(?<=\\d)[\\p{Sc}\\p{L} ]+$");
    private static final Set<String> TICKS = Set.of("x", "y", "1", "✓", "✔");

    private final List<String> column;
    private final boolean pointsMarkDecimals;
    private final Supplier<Set<Character>> decimalMarks = Suppliers.memoize(this::findDecimalMarks);

    /** Whether "5 gp" and "12 gp" can be compared as 5 and 12. */
    private final Supplier<Boolean> hasOneUnit = Suppliers.memoize(this::hasOneUnit);

    CellReader(Spreadsheet sheet, int column) {
        this.column = sheet.column(column);
        this.pointsMarkDecimals = sheet.pointsMarkDecimals();
    }

    Node value(String cell, Kind<?> kind, Location at) {
        requireIntact(cell);
        if (kind instanceof Kind.Whole || kind instanceof Kind.Decimal) {
            return new Node.Text(numeral(cell), at);
        }
        if (kind instanceof Kind.YesNo) {
            String key = Words.key(cell);
            return new Node.Text(
                    TICKS.contains(key) ? "true" : key.equals("n") || key.equals("0") ? "false" : cell, at);
        }
        return kind instanceof ListOf && !cell.startsWith("[")
                ? Node.parse("[" + cell.replace(';', ',') + "]", at)
                : Node.parse(cell, at);
    }

    /** A column of nothing but dates is meant to hold them. */
    Label label(String cell) {
        if (DATE.matcher(cell).matches()
                && column.stream()
                        .allMatch(
                                other -> other.isEmpty() || DATE.matcher(other).matches())) {
            return new Label(cell, OptionalDouble.empty());
        }
        requireIntact(cell);
        String numeral = numeral(hasOneUnit.get() ? UNIT.matcher(cell).replaceAll("") : cell);
        try {
            return new Label(cell, OptionalDouble.of(Numerals.decimal(numeral).doubleValue()));
        } catch (Refusal notANumber) {
            return new Label(cell, OptionalDouble.empty());
        }
    }

    static void requireIntact(String cell) {
        if (DATE.matcher(cell).matches()) {
            throw new Refusal(Words.quoted(cell) + " is a date. A spreadsheet turns a value such as 1/4 into one:"
                    + " format the column as text, and type the value again.");
        }
        requireNoError(cell);
    }

    static void requireNoError(String cell) {
        if (cell.equals(Workbook.UNCALCULATED)) {
            throw new Refusal("this formula was saved without its result. Open the workbook and save it again.");
        }
        if (ERROR.matcher(cell).matches()) {
            throw new Refusal(Words.quoted(cell) + " is a spreadsheet's error, not a value. Mend the cell's formula.");
        }
    }

    /** With a decimal point and no grouping; or unchanged, if it is no number that needs this. */
    private String numeral(String cell) {
        String text = Normalizer.normalize(cell.replaceAll("(?<=\\d)(?=\\p{No})", " "), Normalizer.Form.NFKC)
                .replace('−', '-');
        Matcher fraction = FRACTION.matcher(text);
        if (fraction.matches()) {
            BigDecimal part =
                    new BigDecimal(fraction.group(3)).divide(new BigDecimal(fraction.group(4)), MathContext.DECIMAL64);
            BigDecimal whole = new BigDecimal(Objects.requireNonNullElse(fraction.group(2), "0"));
            return fraction.group(1) + whole.add(part).toPlainString();
        }
        boolean point = WITH_POINT.matcher(text).matches();
        if (EITHER.matcher(text).matches() ? decimalMark(cell) == '.' : point) {
            return text.replaceAll("[, ']", "");
        }
        return WITH_COMMA.matcher(text).matches() ? text.replaceAll("[. ']", "").replace(',', '.') : cell;
    }

    /** For a number such as 1,250, which the rest of its column may explain. */
    private char decimalMark(String cell) {
        if (decimalMarks.get().size() == 1) {
            return decimalMarks.get().iterator().next();
        }
        if (decimalMarks.get().isEmpty() && pointsMarkDecimals) {
            return '.';
        }
        throw new Refusal(Words.quoted(cell) + " could be a decimal, or have a thousands separator. Write "
                + cell.replaceAll("[.,]", "") + " or " + cell + "0.");
    }

    private boolean hasOneUnit() {
        return column.stream()
                        .filter(cell -> cell.chars().anyMatch(Character::isDigit))
                        .map(cell -> UNIT.matcher(cell)
                                .results()
                                .map(unit -> unit.group().strip())
                                .toList())
                        .distinct()
                        .count()
                == 1;
    }

    private Set<Character> findDecimalMarks() {
        return column.stream()
                .filter(cell -> !EITHER.matcher(cell).matches())
                .filter(cell -> WITH_POINT.matcher(cell).matches()
                        != WITH_COMMA.matcher(cell).matches())
                .map(cell -> WITH_POINT.matcher(cell).matches() ? '.' : ',')
                .collect(Collectors.toSet());
    }
}
