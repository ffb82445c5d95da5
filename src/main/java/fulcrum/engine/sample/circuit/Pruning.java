package fulcrum.engine.sample.circuit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Drops whatever no result depends on, and folds gates that have one reader into that reader. */
final class Pruning {
    private final Deque<Node> pending = new ArrayDeque<>();

    private Pruning() {}

    static void prune(Region root) {
        Pruning pruning = new Pruning();
        pruning.needResults(root);
        while (!pruning.pending.isEmpty()) {
            pruning.needInputs(pruning.pending.pop());
        }
        sweep(root);
    }

    private void needResults(Region region) {
        for (Item item : region.items) {
            if (item instanceof Region inner) {
                needResults(inner);
            } else if (item instanceof Task task && task.outputs.isEmpty()) {
                need(task);
            }
        }
    }

    private void read(Wire wire) {
        Node node = wire.node;
        if (!wire.isConstant() && node.readers++ == 0) {
            node.needed = true;
            pending.push(node);
        }
    }

    private void needInputs(Node node) {
        for (Wire input : node.inputs) {
            read(input);
        }
        if (node.suppliedBy != null) {
            need(node.suppliedBy);
        }
        if (node.carriedBy != null) {
            need(node.carriedBy);
        }
    }

    private void need(Task task) {
        if (!task.needed) {
            task.needed = true;
            task.inputs.forEach(this::read);
            need(task.region);
        }
    }

    private void need(Carry carry) {
        if (!carry.needed) {
            carry.needed = true;
            read(carry.initial);
            read(carry.next);
            need(carry.region);
        }
    }

    private void need(Region region) {
        if (!region.needed && region.parent != null) {
            region.needed = true;
            need(region.busy());
            need(region.parent);
        }
    }

    private static void sweep(Region region) {
        List<Item> items = region.items;
        for (int i = items.size() - 1; i >= 0; i--) {
            Item item = items.get(i);
            if (item.needed && item instanceof Region inner) {
                sweep(inner);
            } else if (item.needed && item instanceof Node gate && gate.isPair()) {
                absorbAnInput(gate);
            }
        }
        items.removeIf(item -> !item.needed);
        region.carries.removeIf(carry -> !carry.needed);
    }

    private static void absorbAnInput(Node gate) {
        for (int i = 1; i >= 0 && gate.absorbed == null; i--) {
            Node input = gate.inputs[i].node;
            if (input.isPair() && input.readers == 1 && input.region == gate.region) {
                gate.absorbed = gate.inputs[i];
                input.needed = false;
            }
        }
    }
}
