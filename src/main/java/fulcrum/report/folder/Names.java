package fulcrum.report.folder;

import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Turns anyone's text into a name that is safe on every file system, in every locale, and in a link. */
public final class Names {
    private static final int LONGEST = 60;
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)[0-9]");

    private Names() {}

    /** {@code ../Zoë's Wounds} becomes {@code zoe-s-wounds}. */
    public static String slug(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-");
        String slug = plain.substring(0, Math.min(plain.length(), LONGEST)).replaceAll("^-|-$", "");
        if (slug.isEmpty()) {
            return "untitled";
        }
        return WINDOWS_DEVICE.matcher(slug).matches() ? slug + "-1" : slug;
    }

    /** The wanted name, or else the first of {@code wanted-2}, {@code wanted-3}... that can be claimed. */
    static String unique(String wanted, Predicate<String> claim) {
        String name = wanted;
        for (int copy = 2; !claim.test(name); copy++) {
            name = wanted + "-" + copy;
        }
        return name;
    }
}
