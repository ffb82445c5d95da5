package fulcrum.engine.exact;

import fulcrum.program.Step;
import java.util.List;

/**
 * The open decisions that are taken at one moment: a single one, unless they are secret. A joint action is a number with
 * a digit for each, the first one's lowest.
 */
final class JointChoice {
    private static final int MOST_ACTIONS = 1 << 30;

    final List<Step.Choose> parts;

    /** For each part, the registers of its result, its written action and its actions' legal flags. */
    final int[] results;

    final int[] written;
    final int[][] legal;

    private final int[] strides;

    JointChoice(List<Step.Choose> parts, Code code) {
        this.parts = parts;
        results = parts.stream().mapToInt(part -> code.register(part.result())).toArray();
        written =
                parts.stream().mapToInt(part -> code.register(part.asWritten())).toArray();
        legal = parts.stream()
                .map(part -> part.legal().stream().mapToInt(code::register).toArray())
                .toArray(int[][]::new);
        strides = new int[parts.size()];
        long actions = 1;
        for (int part = 0; part < strides.length; part++) {
            strides[part] = (int) actions;
            actions *= legal[part].length;
            if (actions > MOST_ACTIONS) {
                throw new TooManyStates();
            }
        }
    }

    /** What one of a part's actions adds to a joint action. */
    int digit(int part, int action) {
        return strides[part] * action;
    }

    int actionOf(int part, int joint) {
        return strides.length == 1 ? joint : joint / strides[part] % legal[part].length;
    }
}
