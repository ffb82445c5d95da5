package fulcrum.web.source;

import static java.util.stream.Collectors.joining;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Rulebook;
import fulcrum.scenario.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The names that a rules file may use, with their meanings, for completion and for hovering. */
public final class Glossary {
    /** @param usage how it is declared or called */
    public record Term(String name, String kind, String usage, String meaning) {}

    /** The language's own words. */
    public static final List<Term> BUILT_IN = Source.resource(Glossary.class, "glossary.txt")
            .text()
            .lines()
            .map(line -> line.split(" \\| ", -1))
            .map(cells -> new Term(cells[1].replaceAll("^\\w\\.|\\W.*", ""), cells[0], cells[1], cells[2]))
            .toList();

    private Glossary() {}

    /** A sound rules file, each of whose paragraphs is a task in a comment, and then a way to do it. */
    static Source recipes() {
        return Source.resource(Glossary.class, "recipes.rules");
    }

    /** The recipes, and then the language's own words. */
    public static List<Term> guide() {
        Stream<Term> recipes = Stream.of(recipes().text().split("\\R\\R"))
                .map(paragraph -> paragraph.split("\\R", 2))
                .map(parts -> new Term(
                        "", "recipe", parts[1].stripTrailing().stripIndent(), parts[0].replaceFirst(" *# ", "")));
        return Stream.concat(recipes, BUILT_IN.stream()).toList();
    }

    /** The file's own names come first. */
    static List<Term> of(Rulebook book) {
        List<Term> terms = new ArrayList<>();
        book.owners()
                .flatMap(owner -> owner.all().stream())
                .filter(field -> !Fields.isAny(field))
                .forEach(field -> terms.add(field(field)));
        book.tables()
                .values()
                .forEach(table -> terms.add(
                        new Term(table.name().text(), "table", table.name().text(), table.meaning())));
        book.rules().values().stream()
                .filter(rule -> !rule.name().key().endsWith(":"))
                .forEach(rule -> terms.add(called("rule", rule.name(), rule.parameters(), rule.meaning())));
        for (Decl.Decision decision : book.decisions().values()) {
            terms.add(called("decision", decision.name(), decision.parameters(), decision.meaning()));
            decision.options()
                    .forEach(option -> terms.add(new Term(
                            option.name().text(),
                            "option",
                            decision.name().text() + ": " + option.name().text(),
                            option.meaning())));
        }
        terms.addAll(BUILT_IN);
        return terms;
    }

    private static Term field(Decl.Field field) {
        String name = field.name().text();
        String kind = field.owner() == Decl.Owner.SETTINGS
                ? field.role() == Decl.Role.RULING ? "ruling" : "setting"
                : field.owner().name().toLowerCase(Locale.ROOT) + " field";
        String joint = field.role() == Decl.Role.MEANS ? " means " : " = ";
        return new Term(
                Fields.lastPart(name),
                kind,
                field.typed().isEmpty() ? name : name + joint + field.typed(),
                field.meaning());
    }

    private static Term called(String kind, Expr.Name name, List<Expr.Name> parameters, String meaning) {
        String usage = parameters.stream().map(Expr.Name::text).collect(joining(", ", name.text() + "(", ")"));
        return new Term(name.text(), kind, usage, meaning);
    }
}
