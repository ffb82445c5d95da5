package fulcrum.strategy;

/** Something that a decision can choose. */
public record Action(String name, Takes takes, String meaning) {
    /** What follows the action's name in a line. */
    public enum Takes {
        NOTHING,
        /** A number from 1, or {@code max}. */
        COUNT,
        /** A name from the scenario, such as that of a stat. */
        NAME,
        /** In a rules file: perhaps a way to pick one of the option's items. */
        PICK
    }

    /** What is left when a decision has nothing to choose. No line can name it. */
    public static final Action STOP = new Action("stop", "do nothing more");

    public Action(String name, String meaning) {
        this(name, Takes.NOTHING, meaning);
    }

    /** How a line writes it: "buy N". */
    public String usage() {
        return name
                + (takes == Takes.COUNT ? " N" : takes == Takes.NAME ? " NAME" : takes == Takes.PICK ? " PICK" : "");
    }
}
