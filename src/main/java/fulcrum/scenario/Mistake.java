package fulcrum.scenario;

/** Something wrong or doubtful in a scenario, and where it is. */
public record Mistake(Location at, String message) {
    @Override
    public String toString() {
        return at + ": " + message;
    }
}
