package fulcrum.scenario;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Matches words as people type them, and suggests the nearest when none matches. */
public final class Words {
    private static final int MOST_LISTED = 14;
    private static final int LONGEST_COMPARED = 80;
    private static final List<Map.Entry<String, String>> AMERICAN = List.of(
            Map.entry("defence", "defense"),
            Map.entry("offence", "offense"),
            Map.entry("isation", "ization"),
            Map.entry("ialise", "ialize"),
            Map.entry("armour", "armor"),
            Map.entry("honour", "honor"),
            Map.entry("valour", "valor"),
            Map.entry("vigour", "vigor"),
            Map.entry("favour", "favor"),
            Map.entry("colour", "color"),
            Map.entry("sabre", "saber"));

    /** Soft hyphens, zero-width spaces and marks of direction. Joiners are not here, since they shape a name. */
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\x{AD}\\x{61C}\\x{200B}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2060}-\\x{2069}\\x{FEFF}]");

    /** Writing a trial asks for the same few hundred keys again and again. */
    private static final Map<String, String> KEYS = new ConcurrentHashMap<>();

    private static final int MOST_KEPT = 20_000;

    private Words() {}

    /** Without the characters that cannot be seen, which come with text pasted from a page or a chat. */
    public static String visible(String text) {
        return INVISIBLE.matcher(text).replaceAll("");
    }

    /** The same for all spellings that differ only in letter case, separators, or side of the Atlantic. */
    public static String key(String text) {
        if (KEYS.size() > MOST_KEPT) {
            KEYS.clear();
        }
        return text.length() > LONGEST_COMPARED ? keyOf(text) : KEYS.computeIfAbsent(text, Words::keyOf);
    }

    private static String keyOf(String text) {
        StringBuilder joined = new StringBuilder(text.length());
        boolean gap = false;
        String lower = Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        for (int i = 0; i < lower.length(); i++) {
            char letter = lower.charAt(i);
            if (isSeparator(letter) || (letter == '.' && lower.startsWith(" ", i + 1))) {
                gap = !joined.isEmpty();
            } else if (Character.getType(letter) != Character.FORMAT) {
                joined.append(gap ? "-" : "").append(letter);
                gap = false;
            }
        }
        String key = joined.toString();
        for (Map.Entry<String, String> spelling : AMERICAN) {
            key = key.replace(spelling.getKey(), spelling.getValue());
        }
        return key;
    }

    public static boolean isSeparator(char letter) {
        return "-_\t\n−–‑".indexOf(letter) >= 0 || Character.isSpaceChar(letter);
    }

    /** The word as it is written for a constant: {@code FIRST_PASS} is "first-pass". */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Says that there is no such thing, and what was probably meant. */
    public static String unknown(String what, String typed, Collection<String> known) {
        String message = "there is no " + what + " " + quoted(typed) + ".";
        Optional<String> nearest = nearest(typed, known);
        if (nearest.isPresent()) {
            return message + " " + didYouMean(typed, nearest.get());
        }
        return known.isEmpty() ? message : message + " Choose from " + listed(known) + ".";
    }

    /** Suggests a word. The two may look alike, so it names a letter beyond ASCII that only the typed one has. */
    public static String didYouMean(String typed, String meant) {
        String question = "Did you mean " + quoted(meant) + "?";
        return typed.codePoints()
                .filter(letter -> letter > '~' && key(meant).indexOf(Character.toLowerCase(letter)) < 0)
                .mapToObj(letter -> String.format(
                        Locale.ROOT,
                        "%s What you typed holds U+%04X, %s.",
                        question,
                        letter,
                        Character.getName(letter)))
                .findFirst()
                .orElse(question);
    }

    /** As a sentence or a heading begins. */
    public static String capitalised(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** "a, b and c". */
    public static String joined(List<String> words) {
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
    }

    public static String quoted(String text) {
        return "`" + (text.length() > LONGEST_COMPARED ? text.substring(0, LONGEST_COMPARED) + "..." : text) + "`";
    }

    public static String listed(Collection<String> words) {
        return words.stream().limit(MOST_LISTED).collect(Collectors.joining(", "))
                + (words.size() > MOST_LISTED ? " and " + (words.size() - MOST_LISTED) + " more" : "");
    }

    /** The known word that is fewest slips away, unless none is near. */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        String key = key(typed);
        if (key.length() > LONGEST_COMPARED) {
            return Optional.empty();
        }
        String nearest = null;
        int fewest = Math.max(2, key.length() / 3) + 1;
        for (String word : known) {
            int slips = slips(key, key(word));
            if (slips < fewest && slips < key.length()) {
                nearest = word;
                fewest = slips;
            }
        }
        // A word that was cut short is likelier than one with two slips.
        Optional<String> cutShort = fewest > 1 ? first(known, key, String::startsWith) : Optional.empty();
        return cutShort.isPresent()
                ? cutShort
                : Optional.ofNullable(nearest).or(() -> first(known, key, String::contains));
    }

    private static Optional<String> first(Collection<String> known, String key, BiPredicate<String, String> holds) {
        return known.stream()
                .filter(word -> key.length() > 2 && holds.test(key(word), key))
                .findFirst();
    }

    /** Letters added, dropped, changed or swapped. */
    private static int slips(String a, String b) {
        int[][] slips = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    slips[i][j] = i + j;
                    continue;
                }
                int changed = slips[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                slips[i][j] = Math.min(changed, Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    slips[i][j] = Math.min(slips[i][j], slips[i - 2][j - 2] + 1);
                }
            }
        }
        return slips[a.length()][b.length()];
    }
}
