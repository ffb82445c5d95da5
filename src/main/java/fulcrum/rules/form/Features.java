package fulcrum.rules.form;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.rules.check.Analysis;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Rulebook;
import fulcrum.rules.check.Type;
import fulcrum.rules.check.Type.Sort;
import fulcrum.strategy.Action;
import fulcrum.strategy.Feature;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists the numbers that a decision's lines can read, of the decider, its parameters, the foes and each option's item. */
final class Features {
    private final Analysis analysis;
    private final Rulebook book;
    private final Map<String, Feature> found = new LinkedHashMap<>();
    private Optional<Action> ofItem = Optional.empty();

    private Features(Analysis analysis) {
        this.analysis = analysis;
        this.book = analysis.book();
    }

    /** @param actions one for each of the decision's options */
    static List<Feature> of(Analysis analysis, Decl.Decision decision, List<Action> actions) {
        Features features = new Features(analysis);
        features.addSituation(decision);
        for (int i = 0; i < actions.size(); i++) {
            Decl.Option option = decision.options().get(i);
            features.ofItem = Optional.of(actions.get(i));
            option.items().ifPresent(items -> features.addValue(items.item().text(), analysis.itemOf(option)));
        }
        return List.copyOf(features.found.values());
    }

    private void addSituation(Decl.Decision decision) {
        Map<String, Type> variables = new LinkedHashMap<>(analysis.variablesOf(decision));
        variables.remove(decision.parameters().get(0).text());
        variables.forEach(this::addValue);
        List<Decl.Field> own = characterFields();
        addFields("", "", own);
        addFields("", "", book.fields(Owner.SHARED).all());
        addFields("side.", "", book.fields(Owner.SIDE).all());
        add("conflicts_left", "", Sort.NUMBER);
        if (analysis.canRemove()) {
            add("count(foes)", "", Sort.NUMBER);
            add("count(allies)", "", Sort.NUMBER);
        }
        if (variables.values().stream().noneMatch(type -> type.is(Sort.CHARACTER))) {
            own.stream()
                    .filter(field -> analysis.isChanged(field) && isNumber(field))
                    .forEach(field -> add("sum(foe." + field.name().text() + " for foe in foes)", "", Sort.NUMBER));
        }
    }

    private void addValue(String name, Type type) {
        if (type.isNumeric()) {
            add(name, "", type.sort());
        } else if (type.is(Sort.CHARACTER, Sort.ROW)) {
            addFields(
                    name + ".",
                    name + " != none",
                    type.is(Sort.ROW) ? type.fields().orElseThrow().all() : characterFields());
        } else if (type.hasItems()) {
            add("count(" + name + ")", "", Sort.NUMBER);
            if (type.each().is(Sort.NUMBER)) {
                String guard = "count(" + name + ") > 0";
                add("sum(" + name + ")", "", Sort.NUMBER);
                add("max(" + name + ")", guard, Sort.NUMBER);
                add("min(" + name + ")", guard, Sort.NUMBER);
                add("max(" + name + ") - min(" + name + ")", guard, Sort.NUMBER);
            }
        }
    }

    private void addFields(String prefix, String guard, Collection<Decl.Field> fields) {
        for (Decl.Field field : fields) {
            Type type = analysis.typeOf(field);
            String name = prefix + field.name().text();
            if (isNumber(field)) {
                add(name, guard, type.sort());
            } else if (type.hasItems() && analysis.isChanged(field) && guard.isEmpty()) {
                addValue(name, type);
            }
        }
    }

    private boolean isNumber(Decl.Field field) {
        return analysis.typeOf(field).isNumeric()
                && field.role() != Decl.Role.REPORT
                && field.role() != Decl.Role.AVERAGE
                && !Fields.isAny(field)
                && !field.name().key().equals(Builtins.REMOVED);
    }

    private List<Decl.Field> characterFields() {
        // A reading hides the field or the group of its name.
        return Stream.concat(
                        book.readings().values().stream(),
                        book.fields(Owner.CHARACTER).all().stream()
                                .filter(field -> !book.readings()
                                        .containsKey(Fields.groupOf(field.name().key()))))
                .toList();
    }

    private void add(String value, String guard, Sort sort) {
        found.computeIfAbsent(
                ofItem.map(Action::name).orElse("") + ":" + value,
                unused -> Feature.of(value, guard, ofItem, sort == Sort.FRACTION));
    }
}
