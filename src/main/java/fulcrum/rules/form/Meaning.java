package fulcrum.rules.form;

import fulcrum.language.Decl;
import fulcrum.rules.check.Fields;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A field's comment, in its parts.
 *
 * @param why what follows "Why:", the reason for a ruling's default
 * @param leftOut what follows "Left out:", which describes a default that is worked out; or else empty
 */
record Meaning(String text, String why, String leftOut) {
    private static final Pattern PARTS = Pattern.compile("(.*?)(?:\\.? Left out: (.*?))?(?:\\.? Why: (.*))?");

    static Meaning of(Decl.Field field) {
        String named = Fields.isAny(field)
                ? "any names"
                : Fields.lastPart(field.name().text()).replace('_', ' ');
        Matcher parts = PARTS.matcher(" " + field.meaning());
        return parts.matches()
                ? new Meaning(
                        parts.group(1).isBlank() ? named : parts.group(1).strip(),
                        Objects.requireNonNullElse(parts.group(3), "the rules file rules so"),
                        Objects.requireNonNullElse(parts.group(2), ""))
                : new Meaning(field.meaning(), "the rules file rules so", "");
    }
}
