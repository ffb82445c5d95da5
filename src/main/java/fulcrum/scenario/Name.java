package fulcrum.scenario;

/**
 * A name as it was typed.
 *
 * @param key what it is compared by: see {@link Words#key}
 */
public record Name(String text, String key, Location at) {
    public static Name of(String text, Location at) {
        return new Name(text, Words.key(text), at);
    }

    public boolean matches(Name other) {
        return key.equals(other.key);
    }

    @Override
    public String toString() {
        return text;
    }
}
