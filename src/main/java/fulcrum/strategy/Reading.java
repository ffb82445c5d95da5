package fulcrum.strategy;

/**
 * A variable that a decision's conditions can read.
 *
 * @param name as a {@linkplain Words#key key}: "conflicts-left", "foe.power"
 * @param share whether it always lies between 0 and 1
 */
public record Reading(String name, boolean share, String meaning) {
    public Reading(String name, String meaning) {
        this(name, false, meaning);
    }
}
