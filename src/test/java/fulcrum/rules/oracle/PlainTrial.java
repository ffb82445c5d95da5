package fulcrum.rules.oracle;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.language.Syntax;
import fulcrum.rules.oracle.Plain.Holder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One trial, played straight from the syntax tree as the manual describes it. It shares only the parser. */
final class PlainTrial {
    static final String CHARACTER = "CHARACTER";

    /**
     * @param metrics by Fulcrum's names for them
     * @param tracked the values noted under each name
     */
    record Ending(Map<String, Double> metrics, Map<String, List<Integer>> tracked) {}

    final PlainBook book;
    final PlainExpressions expressions = new PlainExpressions(this);
    final PlainStatements statements = new PlainStatements(this);
    final Holder settings = new Holder("SETTINGS", "rules", 0);
    final Holder shared = new Holder("SHARED", "all", 0);
    final Holder scene = new Holder("SCENE", "scene", 0);
    final Map<String, List<Holder>> rows = new HashMap<>();
    final Map<Holder, String> strategies = new LinkedHashMap<>();
    final Map<Holder, List<Holder>> sides = new LinkedHashMap<>();
    final Map<Holder, String> results = new HashMap<>();
    final Map<String, List<Integer>> tracked = new HashMap<>();
    final Set<String> perfect;
    Branching luck;
    int session;
    int conflictsLeft;

    private final Lineup lineup;
    private final Map<String, Double> metrics = new TreeMap<>();

    /** @param perfect the characters who choose freely */
    PlainTrial(PlainBook book, Lineup lineup, Set<String> perfect, Branching luck) {
        this.book = book;
        this.lineup = lineup;
        this.perfect = perfect;
        this.luck = luck;
    }

    Ending play() {
        fill(settings, Role.VALUE);
        book.tables.forEach(this::readRows);
        fill(shared, Role.VALUE);
        for (Lineup.Sheet sheet : lineup.sheets()) {
            Holder character = new Holder(CHARACTER, sheet.name(), 0);
            sheet.numbers().forEach((key, number) -> character.starting.put(key, Plain.of(number)));
            fill(character, Role.VALUE);
            strategies.put(character, sheet.strategy());
            Stream.of("wins", "ties", "losses").forEach(count -> metrics.put(sheet.name() + "." + count, 0.0));
        }
        for (session = 1; session <= lineup.sessions(); session++) {
            conflictsLeft =
                    lineup.meetings().stream().mapToInt(Lineup.Meeting::repeat).sum();
            statements.play(Decl.Rule.SESSION);
            for (Lineup.Meeting meeting : lineup.meetings()) {
                for (int i = 0; i < meeting.repeat(); i++) {
                    conflictsLeft--;
                    play(meeting);
                }
            }
        }
        Stream.concat(strategies.keySet().stream(), Stream.of(shared)).forEach(this::measure);
        return new Ending(metrics, tracked);
    }

    Holder sideOf(Holder character) {
        return sides.keySet().stream()
                .filter(side -> sides.get(side).contains(character))
                .findFirst()
                .orElseThrow();
    }

    boolean isRemoved(Plain item) {
        return item instanceof Holder holder
                && holder.kind.equals(CHARACTER)
                && expressions.member(holder, "removed", false).holds();
    }

    List<Holder> standing(Predicate<Holder> among) {
        return sides.values().stream()
                .flatMap(List::stream)
                .filter(member -> among.test(member) && !isRemoved(member))
                .toList();
    }

    /** As that field holds it: a word as the row that it names. */
    Plain fitted(Holder holder, String key, Plain value) {
        Expr domain = book.fieldsOf(holder.kind)
                .get(key)
                .domain()
                .map(Decl.Domain::values)
                .orElse(null);
        return value instanceof Plain.Text && domain instanceof Expr.Name table && rows.containsKey(table.key())
                ? rows.get(table.key()).stream()
                        .filter(value::matches)
                        .findFirst()
                        .orElseThrow()
                : value;
    }

    private void play(Lineup.Meeting meeting) {
        meeting.fresh().forEach(name -> named(name).fields.putAll(named(name).starting));
        scene.fields.put("level", Plain.of(meeting.level()));
        for (List<String> names : meeting.sides()) {
            Holder side = new Holder("SIDE", names.toString(), 0);
            sides.put(side, names.stream().map(this::named).toList());
            sides.get(side).forEach(member -> fill(member, Role.EACH_CONFLICT));
            fill(side, Role.EACH_CONFLICT);
        }
        statements.play(Decl.Rule.CONFLICT);
        boolean decided = results.containsValue("win") || results.containsValue("tie");
        List<Holder> rest = sides.keySet().stream()
                .filter(side -> !decided
                        && !results.containsKey(side)
                        && !results.keySet().containsAll(sides.get(side))
                        && !standing(sides.get(side)::contains).isEmpty())
                .toList();
        sides.forEach((side, members) -> {
            String ofSide = results.getOrDefault(side, !rest.contains(side) ? "loss" : rest.size() > 1 ? "tie" : "win");
            for (Holder member : members) {
                String result = results.getOrDefault(member, ofSide);
                metrics.merge(member.name + "." + result + (result.equals("loss") ? "es" : "s"), 1.0, Double::sum);
            }
        });
        sides.clear();
        results.clear();
    }

    private Holder named(String name) {
        return strategies.keySet().stream()
                .filter(character -> character.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    private void fill(Holder holder, Role role) {
        book.fieldsOf(holder.kind).forEach((key, field) -> {
            if (field.role() == role) {
                Plain value = holder.starting.containsKey(key)
                        ? holder.starting.get(key)
                        : expressions.value(field.value().orElseThrow(), Names.of(field, holder));
                holder.fields.put(key, fitted(holder, key, value));
            }
        });
        if (role == Role.VALUE) {
            holder.starting.putAll(holder.fields);
        }
    }

    private void readRows(String key, Decl.Table table) {
        List<Holder> all = new ArrayList<>();
        for (List<Expr.Word> line : table.lines().subList(1, table.lines().size())) {
            Holder row = new Holder(key, line.get(0).text(), all.size());
            for (int i = 1; i < line.size(); i++) {
                Expr cell =
                        Syntax.expression(line.get(i).text(), line.get(i).at().location(), name -> false);
                row.starting.put(table.lines().get(0).get(i).text(), expressions.value(cell, Names.of(null, null)));
            }
            fill(row, Role.VALUE);
            all.add(row);
        }
        rows.put(key, all);
    }

    private void measure(Holder holder) {
        book.fieldsOf(holder.kind).forEach((key, field) -> {
            boolean lasts = field.role() == Role.VALUE || field.role() == Role.REPORT || key.equals("removed");
            if (lasts && expressions.member(holder, key, false) instanceof Plain.Exact number) {
                metrics.put(
                        holder.name + "." + key.substring(key.lastIndexOf('.') + 1),
                        number.value().doubleValue());
            }
        });
    }
}
