package fulcrum.analysis.manual;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import fulcrum.game.Format;
import fulcrum.game.Game;
import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.Kind;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.MapOf;
import fulcrum.spreadsheet.SheetOptions;
import java.util.List;
import java.util.stream.Stream;

/**
 * A JSON Schema of a game's files, read from its declarations. It knows each key and word in its usual spelling. It
 * requires no key, since any may come from an included file.
 */
public final class Schema {
    private static final String PERCENTAGE = "^[+-]?[0-9.]+ ?%$";

    private Schema() {}

    public static String of(Game game) {
        JsonObject schema = new JsonObject();
        // The newest draft that YAML editors support in full.
        schema.addProperty("$schema", "http://json-schema.org/draft-07/schema#");
        schema.addProperty("title", game.title() + " scenario");
        schema.asMap().putAll(of(new Format(game).form()).asMap());
        JsonObject sections = schema.getAsJsonObject("properties");
        JsonObject sheet = anyOf(typed("string"), of(SheetOptions.FORM));
        with(sections.getAsJsonObject(Format.ROSTERS.name()), "additionalProperties", sheet);
        game.sections().stream()
                .filter(table -> table.kind() instanceof MapOf<?> rows && rows.value() instanceof Form)
                .forEach(table -> allowSheet(sections.getAsJsonObject(table.name())));
        schema.getAsJsonObject("properties").getAsJsonObject("game").addProperty("const", game.name());
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(schema) + "\n";
    }

    /** A table may be a sheet's name, or have a sheet's options beside its rows. */
    private static void allowSheet(JsonObject table) {
        with(table, "type", array(List.of("object", "string", "null")));
        with(table, "properties", of(SheetOptions.FORM).get("properties"));
    }

    private static JsonObject of(Kind<?> kind) {
        if (kind instanceof Form form) {
            return keys(form.fields(), "");
        }
        if (kind instanceof MapOf<?> map) {
            return with(typed("object", "null"), "additionalProperties", of(map.value()));
        }
        if (kind instanceof ListOf<?> list) {
            return list(list);
        }
        if (kind instanceof Kind.Whole whole) {
            return within(typed("integer"), whole.min(), whole.max());
        }
        if (kind instanceof Kind.Decimal decimal) {
            JsonObject number = within(typed("number", "string"), decimal.min(), decimal.max());
            number.addProperty("pattern", PERCENTAGE);
            return number;
        }
        if (kind instanceof Kind.OneOf<?> choice) {
            return with(new JsonObject(), "enum", array(choice.words()));
        }
        if (kind instanceof Kind.YesNo) {
            return anyOf(typed("boolean"), with(new JsonObject(), "enum", array(List.of("yes", "no", "on", "off"))));
        }
        return kind instanceof Kind.Text ? typed("string", "number", "boolean", "null") : new JsonObject();
    }

    /** The fields whose names start with the prefix. Each may be written {@code cost.die} or nested, at any dot. */
    private static JsonObject keys(List<Field<?>> fields, String prefix) {
        JsonObject properties = new JsonObject();
        JsonObject dotted = new JsonObject();
        for (Field<?> field : fields) {
            if (field.name().startsWith(prefix)) {
                String name = field.name().substring(prefix.length());
                for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
                    String group = name.substring(0, dot);
                    properties.asMap().computeIfAbsent(group, absent -> keys(fields, prefix + group + "."));
                }
                properties.add(name, described(field));
                if (field.kind() instanceof MapOf || field.kind() instanceof Form) {
                    dotted.add("^" + name + "\\.", new JsonObject());
                }
            }
        }
        JsonObject schema = with(with(typed("object", "null"), "properties", properties), "patternProperties", dotted);
        schema.addProperty("additionalProperties", false);
        return schema;
    }

    /** With what an editor shows when the pointer rests on the key. */
    private static JsonObject described(Field<?> field) {
        JsonObject schema = of(field.kind());
        schema.addProperty(
                "description",
                field.meaning()
                        + (field.kind() instanceof Kind.Single
                                ? " (" + field.kind().describe() + ")."
                                : ".")
                        + (field.defaultWords().isEmpty() ? "" : " Default: " + field.defaultWords() + ".")
                        + (field.isRuling() ? " A ruling: " + field.why() + "." : ""));
        return schema;
    }

    /** One item may stand for a list of one. */
    private static JsonObject list(ListOf<?> list) {
        JsonObject array = with(typed("array", "null"), "items", of(list.item()));
        array.addProperty("minItems", list.fewest());
        array.addProperty("maxItems", list.most());
        return list.fewest() > 1 ? array : anyOf(array, of(list.item()));
    }

    private static JsonObject typed(String... types) {
        return with(new JsonObject(), "type", array(List.of(types)));
    }

    private static JsonObject within(JsonObject number, int min, int max) {
        number.addProperty("minimum", min);
        number.addProperty("maximum", max);
        return number;
    }

    private static JsonObject anyOf(JsonObject... choices) {
        JsonArray all = new JsonArray();
        Stream.of(choices).forEach(all::add);
        return with(new JsonObject(), "anyOf", all);
    }

    private static JsonArray array(List<String> words) {
        JsonArray array = new JsonArray();
        words.forEach(array::add);
        return array;
    }

    private static JsonObject with(JsonObject schema, String keyword, JsonElement value) {
        schema.add(keyword, value);
        return schema;
    }
}
