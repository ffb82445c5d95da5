package fulcrum.game.balanceofpower;

import fulcrum.dice.Roll;
import fulcrum.input.Refusal;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Locale;

/** A step of the ladder: {@code d8}, or a die with faces of its own, such as {@code d{0,0,1,4,4,6}}. */
record Die(String name, List<Integer> faces) {
    static final int MOST_FACES = 100;
    static final Kind<Die> KIND = new Kind.Text<>("a die, such as d8 or d{0,0,1,4,4,6}", text -> parse(text.text()));

    private static Die parse(String text) {
        String name = text.chars().allMatch(Character::isDigit) ? "d" + text : text.toLowerCase(Locale.ROOT);
        List<Integer> faces = Roll.parse(name)
                .faces()
                .orElseThrow(
                        () -> new Refusal(Words.quoted(text) + " is not one plain die, such as d8 or d{0,0,1,4,4,6}."
                                + " For dice that explode, set `explode: true`."));
        if (faces.size() > MOST_FACES) {
            throw new Refusal("a die on the ladder may have at most " + MOST_FACES + " faces.");
        }
        return new Die(name, faces);
    }

    int top() {
        return faces.get(faces.size() - 1);
    }

    /** Its position among these, or -1. */
    int stepOn(List<Die> ladder) {
        return ladder.stream().map(Die::faces).toList().indexOf(faces);
    }
}
