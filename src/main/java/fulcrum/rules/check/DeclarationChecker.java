package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.language.Hook;
import fulcrum.language.SourceError;
import fulcrum.language.Stmt;
import fulcrum.language.StrategyLine;
import fulcrum.language.Syntax;
import fulcrum.rules.check.Type.Sort;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Goes through a game's declarations, checking each. */
record DeclarationChecker(Checker checker) {
    private static final Set<Effects.Effect> LUCK = Set.of(Effects.Effect.ROLLS, Effects.Effect.GAMBLES);

    private static final Set<String> SECTIONS = Stream.concat(
                    Draft.ANALYSES.stream(),
                    Stream.of(
                            "game",
                            "title",
                            "include",
                            "rules",
                            "params",
                            "characters",
                            "strategies",
                            "conflicts",
                            "sessions",
                            "measures",
                            "stop-if",
                            "trials",
                            "seed",
                            "rosters",
                            "teams",
                            "scene"))
            .collect(Collectors.toSet());

    /** The keys that every scenario already has, where each owner's fields are written. */
    private static final Map<Owner, Set<String>> TAKEN = Map.of(
            Owner.CHARACTER, Set.of("count", "strategy", "name"),
            Owner.SCENE, Set.of("name", "repeat", "fresh", "sides"),
            Owner.SHARED, SECTIONS,
            Owner.TABLE, Set.of("name"));

    private static final Map<String, Type> DOMAINS = Map.of(
            "numbers",
            Type.NUMBER,
            "words",
            Type.WORD,
            "dice",
            Type.DICE,
            "single-dice",
            Type.DICE,
            "characters",
            Type.CHARACTER);

    void checkAll() {
        Rulebook book = checker.book;
        if (!book.rules().containsKey(Decl.Rule.CONFLICT)) {
            checker.complain(book.start(), "a game needs a `conflict:`, with what happens in one indented under it.");
        }
        book.owners().forEach(fields -> fields.all().forEach(field -> checkName(fields, field)));
        Stream.of(
                        book.owners().flatMap(fields -> fields.all().stream()),
                        book.reports().stream(),
                        book.readings().values().stream())
                .flatMap(fields -> fields)
                .forEach(field -> checker.typeOf(field, field.name().at()));
        book.tables().values().forEach(this::table);
        book.rules().values().stream()
                .filter(rule -> rule.name().key().endsWith(":") && Hook.of(rule).isEmpty())
                .forEach(rule -> checker.call(rule, List.of(), rule.name()));
        book.requirements().forEach(require -> {
            checker.expressions.condition(require.condition(), Scope.of(null));
            checker.requireOnly(Set.of(), require.condition(), Scope.of(null), "`require`");
        });
        book.studies().forEach(this::study);
        book.build().ifPresent(this::build);
        book.decisions().values().forEach(decision -> checkUncalled(decision, decision.name(), decision.parameters()));
        book.strategies().forEach(this::strategy);
        new AnalysisChecker(checker).checkAll();
        book.rules().values().forEach(rule -> checkUncalled(rule, rule.name(), rule.parameters()));
    }

    Type field(Decl.Field field) {
        if (field.role() == Role.ONE_SIDE || field.role() == Role.NAMED_SIDES) {
            return field.role() == Role.ONE_SIDE ? Type.SIDE : Type.listOf(Type.SIDE);
        }
        Fields own = checker.book
                .owners()
                .filter(fields -> fields.owner() == field.owner())
                .max(Comparator.comparing(fields ->
                        fields.all().stream().anyMatch(other -> other.name().equals(field.name()))))
                .orElseThrow();
        Scope<Type> scope = Scope.<Type>of(field).ownedBy(own, Type.owning(own));
        Type value = field.value()
                .map(expression -> checker.expressions.check(expression, scope))
                .orElse(Type.NONE);
        boolean fixed = field.owner() == Owner.SETTINGS
                || field.owner() == Owner.TABLE
                || field.role() == Role.REPORT
                || field.role() == Role.AVERAGE;
        field.value()
                .ifPresent(expression -> checker.requireOnly(
                        fixed && field.role() != Role.MEANS ? Set.of() : LUCK,
                        expression,
                        scope,
                        Words.quoted(field.name().text())));
        if (field.role() == Role.REPORT || field.role() == Role.AVERAGE) {
            field.qualifier().ifPresent(counted -> checker.expressions.condition(counted, scope));
            checker.expressions.requireNumber(field.value().orElseThrow(), value);
        }
        boolean decimal = field.value().orElse(null) instanceof Expr.Numeral numeral
                && numeral.number().scale() > 0;
        Type given = decimal ? Type.FRACTION : value;
        return field.domain()
                .map(domain -> within(domain, field, given, scope))
                .orElse(given.is(Sort.NONE) ? Type.UNKNOWN : given);
    }

    private Type within(Decl.Domain domain, Decl.Field field, Type given, Scope<Type> scope) {
        Expr values = domain.values();
        Type item = values instanceof Expr.Name name && !checker.book.tables().containsKey(name.key())
                ? DOMAINS.get(name.key())
                : null;
        if (item == null
                && values instanceof Expr.Listed list
                && !list.items().isEmpty()
                && list.items().stream().allMatch(Expr.Word.class::isInstance)) {
            item = Type.words(
                    list.items().stream().map(word -> ((Expr.Word) word).text()).toList());
        } else if (item == null) {
            item = checker.expressions.items(values, scope).each();
            item = values.children().stream()
                            .anyMatch(end -> end instanceof Expr.Numeral numeral
                                    && numeral.number().scale() > 0)
                    ? Type.FRACTION
                    : item;
        }
        Type each = domain.each() ? given.each() : given;
        if (item.isNumeric() && each.is(Sort.FRACTION)) {
            item = Type.FRACTION;
        }
        if (field.value().isPresent()) {
            Expr value = field.value().get();
            checker.expressions.checkWord(item, value);
            boolean named = each.is(Sort.WORD) && item.is(Sort.ROW, Sort.CHARACTER);
            if (domain.each() != given.hasItems() && !given.is(Sort.NONE, Sort.UNKNOWN)) {
                checker.complain(
                        values.at(),
                        domain.each()
                                ? "`of` is for a list or a pool. Write `in` for one value."
                                : "`in` is for one value. Write `of` for a list or a pool.");
            } else if (!named
                    && !each.is(Sort.NONE, Sort.UNKNOWN)
                    && !item.is(Sort.UNKNOWN)
                    && item.or(each).is(Sort.UNKNOWN)) {
                checker.complain(
                        value.at(),
                        "this default is " + each.sort().noun + ", but a scenario is to write " + item.sort().noun
                                + ".");
            }
        }
        item = item.words().isEmpty() ? item : withWordsSet(field, item);
        return domain.each() ? Type.holding(given.is(Sort.POOL) ? Sort.POOL : Sort.LIST, item) : item;
    }

    /** Play may set a field to words that a scenario may not write, though not to a slip for one that it may. */
    private Type withWordsSet(Decl.Field field, Type listed) {
        String name = Fields.lastPart(field.name().key());
        Type type = listed;
        for (Stmt statement : Stmt.all(checker.book
                        .routines()
                        .flatMap(routine -> Effects.statementsOf(routine).stream())
                        .toList())
                .toList()) {
            if (statement instanceof Stmt.Assign assign
                    && assign.target()
                            .all()
                            .anyMatch(part -> part instanceof Expr.Member member
                                    ? member.name().key().equals(name)
                                    : part.mentions(name))) {
                List<String> words = assign.value()
                        .all()
                        .flatMap(part -> part instanceof Expr.Word word ? Stream.of(word.text()) : Stream.empty())
                        .toList();
                List<String> added = words.stream()
                        .filter(word -> word.length() < 5
                                || Words.nearest(word, listed.words()).isEmpty())
                        .toList();
                type = type.or(words.isEmpty() ? Type.WORD : added.isEmpty() ? listed : Type.words(added));
            }
        }
        return type;
    }

    private void checkName(Fields fields, Decl.Field field) {
        String first = field.name().key().split("\\.", -1)[0];
        boolean written = field.role() == Role.VALUE || first.equals("name");
        if (written && TAKEN.getOrDefault(field.owner(), Set.of()).contains(first)) {
            checker.complain(
                    field.name().at(),
                    "every scenario already has a " + Words.quoted(first) + " here. Give this field another name.");
        } else if (fields.isGroup(field.name().key())) {
            checker.complain(
                    field.name().at(), Words.quoted(field.name().text()) + " is both a field and a group. Rename one.");
        } else if (field.owner() == Owner.SHARED
                && checker.book.fields(Owner.SETTINGS).fitting(first).contains(first)) {
            checker.complain(field.name().at(), Words.quoted(first) + " is also a setting. Rename one.");
        } else if ((field.role() == Role.EACH_CONFLICT || field.role() == Role.IN_PLAY)
                && field.value().isEmpty()) {
            checker.complain(
                    field.name().at(),
                    (field.role() == Role.IN_PLAY ? "no scenario sets this" : "this starts every conflict afresh")
                            + ", so it needs a value to start from.");
        }
    }

    private void table(Rulebook.Table table) {
        String key = table.name().key();
        if (SECTIONS.contains(key)
                || checker.book.fields(Owner.SHARED).fitting(key).contains(key)) {
            checker.complain(
                    table.name().at(),
                    "a scenario already has a section " + Words.quoted(key) + ". Give this table another name.");
        }
        for (List<List<Expr.Word>> lines :
                table.lines().stream().filter(lines -> !lines.isEmpty()).toList()) {
            List<Expr.Word> header = lines.get(0);
            for (int i = 0; i < header.size(); i++) {
                Expr.Word column = header.get(i);
                if (i == 0
                        ? !Words.key(column.text()).equals("name")
                        : table.fields().fitting(Words.key(column.text())).size() != 1) {
                    checker.complain(
                            column.at(),
                            i == 0
                                    ? "a table's first column is `name`."
                                    : Words.unknown(
                                                    "field of this table named",
                                                    column.text(),
                                                    table.fields().spellings())
                                            + " Each column is declared above the rows.");
                }
            }
            Set<String> seen = new HashSet<>();
            for (List<Expr.Word> row : lines.subList(1, lines.size())) {
                if (row.size() != header.size()) {
                    checker.complain(
                            row.get(row.size() - 1).at(),
                            "this row has " + row.size() + " cells, and the header has " + header.size()
                                    + ". Leave a cell empty for its default.");
                } else if (Words.key(row.get(0).text()).isEmpty()
                        || !seen.add(Words.key(row.get(0).text()))) {
                    checker.complain(row.get(0).at(), "each row needs a name of its own.");
                }
            }
        }
    }

    private void checkUncalled(Decl callee, Expr.Name name, List<Expr.Name> parameters) {
        if (!checker.isChecked(callee)) {
            checker.checkBody(callee, parameters, Collections.nCopies(parameters.size(), Type.UNKNOWN), name);
        }
    }

    private void strategy(Decl.Strategy strategy) {
        for (Decl.Lines list : strategy.lists()) {
            Decl.Decision decision =
                    checker.book.decisions().get(list.decision().key());
            if (decision == null) {
                List<String> known = checker.book.decisions().values().stream()
                        .map(other -> other.name().text())
                        .toList();
                checker.complain(
                        list.decision().at(),
                        Words.unknown("decision", list.decision().text(), known));
                continue;
            }
            for (Expr.Word text : list.lines()) {
                try {
                    StrategyLine line =
                            Syntax.strategyLine(text.text(), text.at().location(), Lines.names(checker.book, Set.of()));
                    new LineChecker(checker, checker.analysis).check(decision, line, key -> true);
                } catch (SourceError error) {
                    error.addTo(checker.mistakes());
                }
            }
        }
    }

    private void study(Decl.Study study) {
        Scope<Type> scope = Scope.of(study);
        for (Decl.Axis axis : study.axes()) {
            scope = scope.with(
                    axis.name(), checker.expressions.items(axis.values(), scope).each());
        }
        Type type = new StatementChecker(checker).body(study.body(), scope);
        checker.analysis.studied.put(study, type);
        if (!type.isNumeric() && !type.is(Sort.UNKNOWN, Sort.WORD)) {
            checker.complain(
                    study.at(),
                    "a study ends with a condition or a number, and this one gives " + type.sort().noun + "."
                            + (type.is(Sort.DICE) ? " Write `roll` before them." : ""));
        }
        for (Stmt line : Stmt.all(study.body()).toList()) {
            for (Expr part : line.expressions()) {
                checker.requireOnly(LUCK, part, scope, "a study");
            }
        }
    }

    private void build(Decl.Build build) {
        Fields own = checker.book.fields(Owner.CHARACTER);
        Scope<Type> scope = Scope.<Type>of(build).ownedBy(own, Type.CHARACTER);
        for (Decl.Axis choice : build.choices()) {
            String key = choice.name().key();
            List<String> fitting = own.fitting(key);
            if (own.find(fitting.size() == 1 ? fitting.get(0) : key)
                    .filter(field -> field.role() == Role.VALUE)
                    .isEmpty()) {
                checker.complain(
                        choice.name().at(),
                        Words.unknown(
                                "field that a scenario sets named",
                                choice.name().text(),
                                own.spellings()));
            }
            checker.expressions.items(choice.values(), scope);
        }
        build.conditions().forEach(condition -> {
            checker.expressions.condition(condition, scope);
            checker.requireOnly(Set.of(), condition, scope, "a build");
        });
    }
}
