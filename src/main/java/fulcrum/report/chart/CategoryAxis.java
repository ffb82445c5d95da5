package fulcrum.report.chart;

import java.awt.Graphics2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Where categories lie along the x axis: at their values if all are numbers, and otherwise evenly, in order. */
final class CategoryAxis {
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?%?");
    private static final List<Integer> ROUND_STRIDES = List.of(1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000);

    private final Map<String, Double> places = new HashMap<>();
    private final List<String> inOrder;
    private final double gap;

    CategoryAxis(List<String> categories) {
        boolean numeric =
                categories.stream().allMatch(name -> NUMBER.matcher(name).matches());
        for (String name : categories) {
            places.put(name, numeric ? Double.parseDouble(name.replace("%", "")) : places.size());
        }
        inOrder = categories.stream()
                .sorted((a, b) -> Double.compare(place(a), place(b)))
                .toList();
        double least = Double.MAX_VALUE;
        for (int i = 1; i < inOrder.size(); i++) {
            least = Math.min(least, place(inOrder.get(i)) - place(inOrder.get(i - 1)));
        }
        gap = least > 0 && least < Double.MAX_VALUE ? least : 1;
    }

    double place(String category) {
        return Objects.requireNonNull(places.get(category));
    }

    List<String> inOrder() {
        return inOrder;
    }

    /** The least distance between neighbours. */
    double gap() {
        return gap;
    }

    double start() {
        return place(inOrder.get(0)) - gap / 2;
    }

    double end() {
        return place(inOrder.get(inOrder.size() - 1)) + gap / 2;
    }

    /** Names as many steps as there is room for, at round numbers where they lie close. */
    void label(Graphics2D canvas, Overlay at) {
        double pixels = at.area().getWidth() * gap / (end() - start());
        int longest = Math.max(70, (int) pixels - 8);
        int room = 10
                + inOrder.stream()
                        .mapToInt(name -> Math.min(longest, ChartStyle.width(name, ChartStyle.SMALL)))
                        .max()
                        .orElse(0);
        boolean even = (end() - start()) / gap < 1.5 * inOrder.size();
        int stride = ROUND_STRIDES.stream()
                .filter(round -> !even || round * pixels >= room)
                .findFirst()
                .orElse(1);
        double free = Double.NEGATIVE_INFINITY;
        for (String name : inOrder) {
            int x = at.x(place(name));
            if (Math.round(Math.floor(place(name) / gap + 1e-6)) % stride == 0 && x >= free) {
                ChartStyle.write(
                        canvas,
                        ChartStyle.fitted(name, ChartStyle.SMALL, longest),
                        ChartStyle.SMALL,
                        ChartStyle.SOFT,
                        x,
                        at.area().getMaxY() + 8,
                        0.5);
                free = x + room - 4;
            }
        }
    }
}
