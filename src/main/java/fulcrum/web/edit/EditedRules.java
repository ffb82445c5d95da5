package fulcrum.web.edit;

import java.util.Objects;

/** A rules file whose text in the page is not the one in the folder. Its name is its path from that folder. */
public record EditedRules(String name, String text) {
    public EditedRules {
        Objects.requireNonNull(name);
        Objects.requireNonNull(text);
    }
}
