package fulcrum.scenario;

/** Where something was typed. Lines and columns count from 1; both are 0 for what is in no file, such as an option. */
public record Location(String file, int line, int column) {
    public static Location of(String origin) {
        return new Location(origin, 0, 0);
    }

    public Location shifted(int columns) {
        return line == 0 ? this : new Location(file, line, column + columns);
    }

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line + ":" + column;
    }
}
