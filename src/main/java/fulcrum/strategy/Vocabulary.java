package fulcrum.strategy;

import java.math.BigDecimal;
import java.util.Optional;

/** The names that a formula may read, by their {@linkplain Words#key keys}. */
public interface Vocabulary {
    boolean knows(String key);

    /** Whether it always lies between 0 and 1, so that comparing it with 70 is a slip for 70%. */
    boolean isShare(String key);

    /** Its value, if the file fixes it. */
    Optional<BigDecimal> constant(String key);

    /** Says why this cannot be read, and what was probably meant. */
    String unknown(String typed);
}
