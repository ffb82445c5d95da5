package fulcrum.rules.oracle;

import fulcrum.language.Decl;
import fulcrum.language.StrategyLine;
import fulcrum.language.Syntax;
import fulcrum.scenario.Mistakes;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The declarations of some files, each of which extends the one before. */
final class PlainBook {
    /** By the kind of their holder, and then by name. */
    final Map<String, Map<String, Decl.Field>> fields = new HashMap<>();

    final Map<String, Decl.Field> readings = new HashMap<>();
    final Map<String, Decl.Table> tables = new LinkedHashMap<>();
    final Map<String, Decl> routines = new HashMap<>();
    final IdentityHashMap<Decl, Decl> originals = new IdentityHashMap<>();
    private final Map<List<String>, List<StrategyLine>> lines = new HashMap<>();

    PlainBook(List<String> files) {
        Mistakes mistakes = new Mistakes();
        files.forEach(text ->
                Syntax.file("plain.rules", text, mistakes).declarations().forEach(this::add));
        mistakes.refuseIfAny();
    }

    Map<String, Decl.Field> fieldsOf(String kind) {
        return fields.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
    }

    List<StrategyLine> lines(String strategy, Decl.Decision decision) {
        return lines.getOrDefault(List.of(strategy, decision.name().key()), List.of());
    }

    private void add(Decl declaration) {
        if (declaration instanceof Decl.Field field) {
            (field.role() == Decl.Role.READING
                            ? readings
                            : fieldsOf(field.owner().name()))
                    .put(field.name().key(), field);
        } else if (declaration instanceof Decl.Table table) {
            tables.put(table.name().key(), table);
            table.fields()
                    .forEach(field ->
                            fieldsOf(table.name().key()).put(field.name().key(), field));
        } else if (declaration instanceof Decl.Rule rule) {
            originals.put(rule, routines.put(rule.name().key(), rule));
        } else if (declaration instanceof Decl.Decision decision) {
            originals.put(decision, routines.put(decision.name().key(), decision));
        } else if (declaration instanceof Decl.Strategy strategy) {
            for (Decl.Lines list : strategy.lists()) {
                lines.put(
                        List.of(strategy.name().key(), list.decision().key()),
                        list.lines().stream()
                                .map(line -> Syntax.strategyLine(
                                        line.text(), line.at().location(), key -> false))
                                .toList());
            }
        }
    }
}
