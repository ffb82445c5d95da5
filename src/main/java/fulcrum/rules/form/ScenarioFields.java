package fulcrum.rules.form;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.rules.check.Analysis;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Rulebook;
import fulcrum.rules.check.Type;
import fulcrum.rules.check.Type.Sort;
import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Location;
import fulcrum.scenario.MapOf;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Node;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a scenario may write for each field of a rules file. */
public final class ScenarioFields {
    private final Analysis analysis;
    private final Mistakes mistakes;
    private final IdentityHashMap<Decl.Field, Field<?>> byDeclaration = new IdentityHashMap<>();
    private final SceneSides sides = new SceneSides();
    private final Map<Owner, List<Field<?>>> byOwner = new EnumMap<>(Owner.class);
    private final Map<String, Field<Named<FormValues>>> tables = new LinkedHashMap<>();

    public ScenarioFields(Analysis analysis, Mistakes mistakes) {
        this.analysis = analysis;
        this.mistakes = mistakes;
        Rulebook book = analysis.book();
        for (Owner owner : List.of(Owner.SETTINGS, Owner.CHARACTER, Owner.SIDE, Owner.SCENE, Owner.SHARED)) {
            byOwner.put(owner, declare(book.fields(owner), ""));
        }
        book.tables()
                .forEach((key, table) -> tables.put(
                        key,
                        Field.of(
                                spelt(table.name().text()),
                                new MapOf<>(new Form("column", declare(table.fields(), ""))),
                                table.meaning().isEmpty() ? "rows to add or change, by name" : table.meaning())));
    }

    /** As scenarios and results spell a name of the rules. */
    public static String spelt(String name) {
        return name.replace('_', '-');
    }

    public List<Field<?>> of(Owner owner) {
        return byOwner.getOrDefault(owner, List.of());
    }

    /** The kind of what a scenario writes in this field. */
    public Type typeOf(Field<?> field) {
        return byDeclaration.entrySet().stream()
                .filter(entry -> entry.getValue().equals(field))
                .map(entry -> analysis.typeOf(entry.getKey()))
                .findAny()
                .orElse(Type.UNKNOWN);
    }

    public SceneSides sides() {
        return sides;
    }

    /** The declaration of a setting that is a whole number. */
    @SuppressWarnings("unchecked") // Its kind says so.
    public Optional<Field<Integer>> wholeSetting(String key) {
        return analysis.book()
                .fields(Owner.SETTINGS)
                .find(key)
                .map(byDeclaration::get)
                .filter(field -> field.kind() instanceof Kind.Whole)
                .map(field -> (Field<Integer>) field);
    }

    /** By their keys. */
    public Map<String, Field<Named<FormValues>>> tables() {
        return Collections.unmodifiableMap(tables);
    }

    /** What the section gives for the field of this whole name: a number, word, roll or name, or a list of those. */
    public Optional<?> given(FormValues section, Fields fields, String key) {
        return fields.isOpen(Fields.groupOf(key))
                ? chosen(section, fields, Fields.groupOf(key)).flatMap(named -> named.find(Fields.lastPart(key)))
                : around(section, fields, key)
                        .flatMap(inner -> fields.find(key)
                                .map(byDeclaration::get)
                                .filter(inner::has)
                                .flatMap(inner::find));
    }

    /** Whether the section writes anything for this field or group. */
    public boolean writes(FormValues section, Fields fields, String key) {
        return typed(section, fields, key)
                .filter(node ->
                        !(node instanceof Node.Mapping map && map.entries().isEmpty()))
                .isPresent();
    }

    /** The section that holds the field: this one, or a part of it, unless that is left out. */
    public Optional<FormValues> around(FormValues section, Fields fields, String key) {
        return fields.owner() == Owner.SCENE ? sides.around(section, key) : Optional.of(section);
    }

    private Optional<Node> typed(FormValues section, Fields fields, String key) {
        boolean inOpen = fields.isOpen(Fields.groupOf(key));
        String open = inOpen ? Fields.groupOf(key) : key;
        Optional<Field<?>> field = fields.find(fields.isOpen(open) ? open + "." + Fields.ANY : key)
                .<Field<?>>map(byDeclaration::get)
                .or(() -> sides.part(key).filter(unused -> fields.owner() == Owner.SCENE));
        return around(section, fields, key)
                .flatMap(inner -> field.flatMap(inner::typed))
                .flatMap(node -> inOpen && node instanceof Node.Mapping names
                        ? names.find(Fields.lastPart(key))
                        : Optional.of(node));
    }

    /** The names that the section gives in a group of its own choosing. */
    public List<String> names(FormValues section, Fields fields, String group) {
        return chosen(section, fields, group).map(Named::names).orElse(List.of());
    }

    /** Where the section gives the field, or else where the section is. */
    public Location at(FormValues section, Fields fields, String key) {
        return typed(section, fields, key).map(Node::at).orElse(section.at());
    }

    /** The rows of the rules file's own tables, as a scenario would write them. */
    public Node.Mapping rows() {
        Location start = analysis.book().start().location();
        Node.Mapping all = new Node.Mapping(List.of(), start);
        for (Rulebook.Table table : analysis.book().tables().values()) {
            for (List<List<Expr.Word>> lines : table.lines()) {
                for (List<Expr.Word> row : lines.subList(Math.min(1, lines.size()), lines.size())) {
                    List<Name> path = List.of(
                            name(spelt(table.name().text()), table.name().at()),
                            name(row.get(0).text(), row.get(0).at()));
                    all = put(all, path, Optional.empty());
                    for (int i = 1; i < row.size(); i++) {
                        all = withCell(
                                all,
                                path,
                                table.fields()
                                        .fitting(Words.key(lines.get(0).get(i).text()))
                                        .get(0),
                                table,
                                row.get(i));
                    }
                }
            }
        }
        return all;
    }

    private Node.Mapping withCell(Node.Mapping all, List<Name> row, String key, Rulebook.Table table, Expr.Word cell) {
        if (cell.text().isEmpty()) {
            return all;
        }
        boolean bareList = table.fields()
                        .find(key)
                        .map(analysis::typeOf)
                        .filter(Type::hasItems)
                        .isPresent()
                && !cell.text().startsWith("[");
        Location at = cell.at().location();
        Node value = bareList || cell.text().startsWith("[")
                ? Node.parse(bareList ? "[" + cell.text() + "]" : cell.text(), at)
                : new Node.Text(cell.text(), at);
        return put(
                all,
                Stream.concat(row.stream(), Stream.of(key.split("\\.", -1)).map(part -> name(part, cell.at())))
                        .toList(),
                Optional.of(value));
    }

    private static Node.Mapping put(Node.Mapping mapping, List<Name> path, Optional<Node> value) {
        Name first = path.get(0);
        Node inner = mapping.find(first.key()).orElse(new Node.Mapping(List.of(), first.at()));
        return mapping.with(
                first,
                path.size() == 1
                        ? value.orElse(inner)
                        : put((Node.Mapping) inner, path.subList(1, path.size()), value));
    }

    private static Name name(String text, Place at) {
        return Name.of(text, at.location());
    }

    private Optional<Named<?>> chosen(FormValues section, Fields fields, String group) {
        return fields.find(group + "." + Fields.ANY)
                .map(byDeclaration::get)
                .flatMap(section::find)
                .map(value -> (Named<?>) value);
    }

    /** @param part the key of the part of a scene whose fields these are, or else empty */
    private List<Field<?>> declare(Fields fields, String part) {
        List<Field<?>> declared = new ArrayList<>();
        for (Decl.Field field : fields.all()) {
            List<String> parts = SceneSides.partsAround(fields, field.name().key());
            int depth = parts.indexOf(part) + 1;
            if (depth == 0 && !part.isEmpty()) {
                continue;
            }
            if (depth < parts.size()) {
                String inner = parts.get(depth);
                if (sides.part(inner).isEmpty()) {
                    declared.add(sides.declarePart(
                            inner,
                            within(part, inner),
                            declare(fields, inner),
                            analysis.book().meaningOf(inner)));
                }
                continue;
            }
            String name = within(part, spelt(field.name().text()));
            if (field.role() == Role.ONE_SIDE || field.role() == Role.NAMED_SIDES) {
                declared.add(sides.declare(field, name, of(Owner.SIDE)));
                byDeclaration.put(field, declared.get(declared.size() - 1));
            }
            Type type = analysis.typeOf(field);
            boolean written = (field.role() == Role.VALUE || field.role() == Role.RULING)
                    && !type.is(Sort.MAP, Sort.GROUP, Sort.SIDE);
            if (written
                    && (Fields.isAny(field)
                            || !fields.isOpen(Fields.groupOf(field.name().key())))) {
                Meaning meaning = Meaning.of(field);
                Field<?> own = declare(field, name, meaning, FieldKinds.of(type, field));
                declared.add(field.role() == Role.RULING ? own.ruling(meaning.why()) : own);
                byDeclaration.put(field, declared.get(declared.size() - 1));
            }
        }
        return declared;
    }

    private static String within(String part, String name) {
        return name.substring(part.isEmpty() ? 0 : part.length() + 1);
    }

    private <T> Field<?> declare(Decl.Field field, String name, Meaning meaning, Kind<T> kind) {
        if (Fields.isAny(field)) {
            Field<Named<T>> group = Field.of(Fields.groupOf(name), new MapOf<>(kind), meaning.text());
            return field.qualifier()
                    .flatMap(other ->
                            analysis.book().fields(field.owner()).find(((Expr.Name) other).key() + "." + Fields.ANY))
                    .map(byDeclaration::get)
                    .map(group::zeroForEach)
                    .orElseGet(() -> group.otherwise(field.typed()));
        }
        Field<T> plain = Field.of(name, kind, meaning.text());
        if (field.value().isPresent()
                && (!meaning.leftOut().isEmpty() || field.value().get() instanceof Expr.None)) {
            return plain.otherwise(meaning.leftOut());
        }
        if (field.value().isEmpty()) {
            return plain.required();
        }
        Expr value = field.value().get();
        try {
            return literal(value)
                    .filter(node -> !node.isBlank())
                    .map(node -> plain.byDefault(node.shown()))
                    .or(() -> settingNamed(value, field).map(plain::following))
                    .orElseGet(() -> plain.otherwise(field.typed()));
        } catch (InvalidScenario outside) {
            outside.mistakes()
                    .forEach(mistake ->
                            mistakes.add(value.at().mistake("the default does not fit: " + mistake.message())));
            return plain;
        }
    }

    /** The setting whose value it simply takes, if that has a plain default. */
    private Optional<Field<?>> settingNamed(Expr value, Decl.Field field) {
        boolean inFull = value instanceof Expr.Member member
                && member.owner() instanceof Expr.Name owner
                && owner.key().equals("rules");
        String key = inFull ? ((Expr.Member) value).name().key() : value instanceof Expr.Name name ? name.key() : "";
        boolean own = !inFull
                && field.owner() != Owner.TABLE
                && !key.equals(field.name().key())
                && !analysis.book().fields(field.owner()).fitting(key).isEmpty();
        return analysis.book()
                .fields(Owner.SETTINGS)
                .find(key)
                .filter(unused -> !own && field.owner() != Owner.TABLE)
                .<Field<?>>map(byDeclaration::get)
                .filter(setting -> setting.defaultNode().isPresent());
    }

    private static Optional<Node> literal(Expr value) {
        Location at = value.at().location();
        if (value instanceof Expr.Call call
                && call.name().key().equals("pool")
                && call.arguments().size() == 1) {
            return literal(call.arguments().get(0));
        } else if (value instanceof Expr.Listed list) {
            List<Node> items = list.items().stream()
                    .flatMap(item -> literal(item).stream())
                    .toList();
            return Optional.<Node>of(new Node.Items(items, at))
                    .filter(unused -> items.size() == list.items().size());
        } else if (value instanceof Expr.Numeral numeral) {
            return Optional.of(new Node.Text(
                    numeral.percent()
                            ? numeral.number().movePointRight(2).toPlainString() + "%"
                            : numeral.number().toPlainString(),
                    at));
        }
        String text = value instanceof Expr.Truth truth
                ? Boolean.toString(truth.holds())
                : value instanceof Expr.Word word
                        ? word.text()
                        : value instanceof Expr.Dice dice ? dice.roll().text() : "";
        return Optional.<Node>of(new Node.Text(text, at))
                .filter(unused -> !text.isEmpty() && "[{".indexOf(text.charAt(0)) < 0);
    }
}
