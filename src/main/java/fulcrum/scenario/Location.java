package fulcrum.scenario;

/** Where something was typed. Lines and columns count from 1; both are 0 for what is in no file, such as an option. */
public record Location(String file, int line, int column, boolean isCell) {
    private static final int LETTERS = 26;

    public Location(String file, int line, int column) {
        this(file, line, column, false);
    }

    /** In a spreadsheet. */
    public static Location ofCell(String file, int row, int column) {
        return new Location(file, row, column, true);
    }

    public static Location of(String origin) {
        return new Location(origin, 0, 0);
    }

    public Location shifted(int columns) {
        return line == 0 || isCell ? this : new Location(file, line, column + columns);
    }

    @Override
    public String toString() {
        if (isCell) {
            return file + ", row " + line + ", column " + letters(column);
        }
        return line == 0 ? file : file + ":" + line + ":" + column;
    }

    private static String letters(int column) {
        return column == 0 ? "" : letters((column - 1) / LETTERS) + (char) ('A' + (column - 1) % LETTERS);
    }
}
