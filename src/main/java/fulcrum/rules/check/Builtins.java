package fulcrum.rules.check;

import fulcrum.language.Decl.Owner;
import java.util.List;
import java.util.Map;

/** The names that every rules file has. */
public final class Builtins {
    public static final String ORIGINAL = "original";
    public static final String ME = "me";
    public static final String REMOVED = "removed";
    public static final String RESULT = "result";
    public static final String SIDE = "side";
    public static final String STRATEGY = "strategy";
    public static final String EXPLODING = "exploding";
    public static final String IN_CONFLICTS = "in-conflicts";

    /** Under {@code shared:}, it says which conflicts are walkovers. */
    public static final String UNOPPOSED = "unopposed";

    /** A strategy line that takes any legal option at random, unless an option has this name. */
    public static final String ANYTHING = "anything";

    /** @param usage how it is called, for a message */
    record Signature(int fewest, int most, String usage) {}

    static final Map<String, Signature> FUNCTIONS = Map.ofEntries(
            one("count", "xs"),
            one("sum", "xs"),
            Map.entry("min", new Signature(1, Integer.MAX_VALUE, "min(a, b)")),
            Map.entry("max", new Signature(1, Integer.MAX_VALUE, "max(a, b)")),
            one("any", "x in xs where CONDITION"),
            one("all", "CONDITION for x in xs"),
            one("first", "xs"),
            one("last", "xs"),
            one("floor", "x"),
            one("ceil", "x"),
            one("round", "x"),
            one("abs", "x"),
            one("faces", "d6"),
            Map.entry("highest", new Signature(2, 2, "highest(pool, n)")),
            Map.entry("lowest", new Signature(2, 2, "lowest(pool, n)")),
            one("pool", "[1, 1, 2]"),
            one("subsets", "pool"),
            one("chance", "40%"),
            one("random", "xs"),
            one("shuffled", "xs"),
            one("draw", "deck"),
            one("starting", "c.hp"),
            one("odds", "CONDITION"),
            one("average", "EXPRESSION"),
            one("distinct", "xs"),
            one(EXPLODING, "d6"),
            one("bounded", "d6"),
            one("given", "c.hp"),
            one(IN_CONFLICTS, "EXPRESSION"),
            Map.entry("allowed", new Signature(2, 2, "allowed(c, \"option\")")),
            Map.entry("picks", new Signature(3, 3, "picks(c, \"decision\", \"option\")")),
            Map.entry("text", new Signature(1, Integer.MAX_VALUE, "text(a, b)")),
            Map.entry("joined", new Signature(2, 2, "joined(xs, \", \")")),
            Map.entry("nearest", new Signature(2, 2, "nearest(word, words)")),
            Map.entry("unknown", new Signature(3, 3, "unknown(\"stat\", word, words)")));

    static final Map<String, Type> GLOBALS = Map.of(
            "sides",
            Type.listOf(Type.SIDE),
            "everyone",
            Type.listOf(Type.CHARACTER),
            "cast",
            Type.listOf(Type.CHARACTER),
            "contested",
            Type.TRUTH,
            "session",
            Type.NUMBER,
            "conflicts-left",
            Type.NUMBER,
            "characters",
            Type.listOf(Type.CHARACTER),
            "sessions",
            Type.NUMBER,
            "conflict-number",
            Type.NUMBER,
            "conflicts-planned",
            Type.NUMBER);

    private static final Map<Owner, Map<String, Type>> MEMBERS = Map.of(
            Owner.CHARACTER,
            Map.of(
                    "side",
                    Type.SIDE,
                    "foes",
                    Type.listOf(Type.CHARACTER),
                    "allies",
                    Type.listOf(Type.CHARACTER),
                    "name",
                    Type.WORD,
                    "entry",
                    Type.WORD,
                    STRATEGY,
                    Type.WORD,
                    REMOVED,
                    Type.TRUTH,
                    RESULT,
                    Type.words(List.of("win", "tie", "loss"))),
            Owner.SIDE,
            Map.of(
                    "members",
                    Type.listOf(Type.CHARACTER),
                    "standing",
                    Type.listOf(Type.CHARACTER),
                    "leader",
                    Type.CHARACTER),
            Owner.TABLE,
            Map.of("name", Type.WORD));

    private Builtins() {}

    public static boolean isGlobal(String key) {
        return GLOBALS.containsKey(key);
    }

    public static boolean isMember(Owner owner, String key) {
        return members(owner).containsKey(key);
    }

    static Map<String, Type> members(Owner owner) {
        return MEMBERS.getOrDefault(owner, Map.of());
    }

    private static Map.Entry<String, Signature> one(String name, String argument) {
        return Map.entry(name, new Signature(1, 1, name + "(" + argument + ")"));
    }
}
