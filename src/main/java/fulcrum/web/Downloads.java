package fulcrum.web;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.nio.charset.StandardCharsets.UTF_8;

import fulcrum.report.chart.ChartImage;
import fulcrum.report.data.Csv;
import fulcrum.report.folder.Names;
import fulcrum.report.folder.Page;
import fulcrum.result.Chart;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.web.job.Jobs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A tab's last result as files, the same as those that {@code --out} writes. */
record Downloads(Jobs jobs) {
    static final String PREFIX = "/results/";

    private static final Pattern ADDRESS = Pattern.compile(PREFIX
            + "(?<tab>\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12})/"
            + "(result\\.(?<whole>csv|html|zip)|(?<chart>\\d{1,6})\\.(?<part>csv|png))");

    void serve(Call call) throws IOException {
        Matcher address = ADDRESS.matcher(call.path());
        if (!address.matches()) {
            throw gone();
        }
        Result result = jobs.result(UUID.fromString(address.group("tab"))).orElseThrow(Downloads::gone);
        if (address.group("whole") != null) {
            whole(call, result, address.group("whole"));
            return;
        }
        Chart chart = result.blocks().stream()
                .skip(Integer.parseInt(address.group("chart")))
                .findFirst()
                .filter(Chart.class::isInstance)
                .map(Chart.class::cast)
                .orElseThrow(Downloads::gone);
        if (address.group("part").equals("png")) {
            call.download(Names.slug(chart.title()) + ".png", "image/png", ChartImage.png(chart));
        } else {
            csv(call, chart.title(), chart.data());
        }
    }

    private static void whole(Call call, Result result, String suffix) throws IOException {
        String name = Names.slug(result.title()) + "." + suffix;
        switch (suffix) {
            case "csv" -> csv(call, result.title(), result.data());
            case "zip" -> call.download(name, "application/zip", zip(Page.HTML.files(result)));
            default ->
                call.download(
                        name,
                        "text/html; charset=utf-8",
                        StandalonePage.of(result).getBytes(UTF_8));
        }
    }

    private static void csv(Call call, String title, ResultTable table) throws IOException {
        call.download(
                Names.slug(title) + ".csv",
                "text/csv; charset=utf-8",
                Csv.of(table).text().getBytes(UTF_8));
    }

    static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static Call.Rejection gone() {
        return new Call.Rejection(
                HTTP_NOT_FOUND,
                "The workbench no longer has that result, as happens when it is restarted. Run it again.");
    }
}
