package fulcrum.rules.oracle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a nonsense game from a seed, by the grammar in {@code random.grammar}, which explains its own notation. */
public final class RandomRules {
    private static final Pattern HOLE = Pattern.compile("<([a-zA-Z]+|:[a-z]*)(\\+?)(?:/(\\d))?>|\\$([A-Z]+)");
    private static final Map<String, List<Form>> GRAMMAR = read();
    private static final int ALL_EFFECTS = 5;

    /** Each piece of luck makes the next rarer, since the ways that a game can go multiply. */
    private static final int DAMPING = 6;

    /** @param effects how much it may do: see the grammar */
    private record Form(int effects, String text) {}

    /** @param variables their names, each of which starts with its kind in small letters */
    private record Context(List<String> variables, int effects, int depth, String indent, String exits) {
        Context with(List<String> more) {
            List<String> all = new ArrayList<>(variables);
            all.addAll(more);
            return new Context(all, effects, depth, indent, exits);
        }

        List<String> named(String kind) {
            return variables.stream()
                    .filter(name -> name.startsWith(kind + "_"))
                    .toList();
        }
    }

    private final Random random;
    private int names;
    private int luck;

    public RandomRules(long seed) {
        random = new Random(seed);
    }

    /** A whole game. */
    public String game() {
        return text("GAME");
    }

    /** A house rule for the game, which is to be saved as {@code base.rules}. */
    String houseRule() {
        return text("HOUSE");
    }

    Lineup lineup() {
        List<List<List<String>>> sides = List.of(
                List.of(List.of("ann"), List.of("bob")),
                List.of(List.of("ann", "bob"), List.of("cat")),
                List.of(List.of("ann"), List.of("bob"), List.of("cat")),
                List.of(List.of("ann", "bob"), List.of("cat", "dan")),
                // The compiler has other ways for more than a few.
                List.of(List.of("ann", "bob", "cat", "dan", "eve"), List.of("fay", "gus", "hal", "ida", "jon")));
        List<List<String>> first = any(sides);
        List<Lineup.Sheet> sheets = first.stream()
                .flatMap(List::stream)
                .map(name -> new Lineup.Sheet(
                        name,
                        any(List.of("default", "default", "default", "other", "other", "other", "other", "random")),
                        new TreeMap<>(Map.of("hp", 1 + random.nextInt(4), "mana", random.nextInt(4)))))
                .toList();
        List<List<String>> second = new ArrayList<>(first);
        Collections.reverse(second);
        List<Lineup.Meeting> meetings = List.of(
                new Lineup.Meeting(first, List.of(), random.nextInt(6) == 0 ? 2 : 1, 1),
                new Lineup.Meeting(second, random.nextBoolean() ? List.of("bob") : List.of(), 1, 2));
        return new Lineup(sheets, meetings.subList(0, random.nextInt(4) == 0 ? 2 : 1), random.nextInt(6) == 0 ? 2 : 1);
    }

    private String text(String kind) {
        return expand(kind, new Context(List.of(), ALL_EFFECTS, 0, "", ""), new ArrayList<>()) + "\n";
    }

    private String expand(String kind, Context context, List<String> declared) {
        while (true) {
            Form form = any(GRAMMAR.get(kind));
            boolean lucky = form.effects() == 2 || form.effects() == 3;
            boolean fits = form.effects() <= context.effects()
                    && (!lucky || random.nextInt(1 + luck) == 0)
                    && HOLE.matcher(form.text()).results().allMatch(hole -> fits(hole.group(1), context));
            // The deeper it is, the likelier a form with few holes.
            long holes = HOLE.matcher(form.text()).results().count();
            if (fits && random.nextDouble() < Math.pow(context.depth() < 3 ? 1 : 2.2 / context.depth(), holes)) {
                luck += lucky ? DAMPING : 0;
                return fill(form, context, declared);
            }
        }
    }

    private static boolean fits(String hole, Context context) {
        if (hole == null || hole.startsWith(":") || Character.isUpperCase(hole.charAt(0))) {
            return true;
        }
        return List.of("loop", "rule", "conflict").contains(hole)
                ? context.exits().contains(hole)
                : !context.named(hole).isEmpty();
    }

    private String fill(Form form, Context context, List<String> declared) {
        Map<String, String> fresh = new TreeMap<>();
        HOLE.matcher(form.text())
                .results()
                .filter(hole -> hole.group(4) != null)
                .forEach(hole ->
                        fresh.computeIfAbsent(hole.group(4), kind -> kind.toLowerCase(Locale.ROOT) + "_" + ++names));
        if (form.text().startsWith("let $")) {
            declared.addAll(fresh.values());
        }
        Map<String, String> chosen = new HashMap<>();
        String text = form.text().replace("\n", "\n" + context.indent());
        return HOLE.matcher(text).replaceAll(hole -> {
            String kind = hole.group(1);
            if (kind == null) {
                return fresh.get(hole.group(4));
            } else if (Character.isLowerCase(kind.charAt(0))) {
                return context.named(kind).isEmpty() ? "" : chosen.computeIfAbsent(kind, k -> any(context.named(k)));
            }
            String line = text.substring(text.lastIndexOf('\n', hole.start()) + 1, hole.start());
            String indent = text.lastIndexOf('\n', hole.start()) < 0
                    ? context.indent()
                    : line.substring(0, line.length() - line.stripLeading().length());
            Context inner = new Context(
                            context.variables(),
                            hole.group(3) == null
                                    ? context.effects()
                                    : Math.min(context.effects(), Integer.parseInt(hole.group(3))),
                            context.depth() + (kind.length() > 3 && !kind.startsWith(":") ? 0 : 1),
                            indent + (kind.startsWith(":") ? "    " : ""),
                            context.exits() + (kind.startsWith(":") ? kind : ""))
                    .with(hole.group(2).isEmpty() ? List.of() : List.copyOf(fresh.values()));
            return Matcher.quoteReplacement(
                    kind.startsWith(":") ? block(inner) : expand(kind, inner, new ArrayList<>()));
        });
    }

    private String block(Context outer) {
        StringBuilder block = new StringBuilder(":");
        Context context = outer;
        for (int left = 1 + random.nextInt(outer.depth() >= 2 ? 2 : outer.effects() == ALL_EFFECTS ? 6 : 3);
                left > 0;
                left--) {
            List<String> declared = new ArrayList<>();
            block.append('\n').append(context.indent()).append(expand("DO", context, declared));
            context = context.with(declared);
        }
        return block.toString();
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    private static Map<String, List<Form>> read() {
        try {
            Map<String, List<Form>> grammar = new HashMap<>();
            String text = Files.readString(Path.of("src/test/resources/rules/random.grammar"));
            for (String entry : text.replaceAll("(?m)^(#.*)?\n", "").split("\n(?!\t)", -1)) {
                String[] parts = entry.stripTrailing().replace("\n\t", "\n").split(" ", 3);
                for (String form : parts.length < 3 ? new String[0] : parts[2].split(" ¦ ", -1)) {
                    grammar.computeIfAbsent(parts[0], unused -> new ArrayList<>())
                            .add(new Form(Integer.parseInt(parts[1]), form));
                }
            }
            return grammar;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
