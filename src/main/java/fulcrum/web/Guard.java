package fulcrum.web;

import com.sun.net.httpserver.Headers;
import java.util.List;
import java.util.Locale;

/**
 * Keeps other sites out. Any page in the user's browser can send requests to this machine, under a name of its own that
 * it points here; the browser gives it away in {@code Host} and {@code Origin}.
 */
record Guard(int port) {
    private static final int USUAL_PORT = 80;

    boolean admits(Headers request) {
        List<String> hosts = request.getOrDefault("Host", List.of());
        if (hosts.size() != 1 || !isOurs(hosts.get(0))) {
            return false;
        }
        String origin = "http://" + hosts.get(0);
        return request.getOrDefault("Origin", List.of()).stream().allMatch(origin::equalsIgnoreCase);
    }

    private boolean isOurs(String host) {
        String given = host.toLowerCase(Locale.ROOT);
        String withPort = given.contains(":") ? given : given + ":" + USUAL_PORT;
        return List.of("127.0.0.1:" + port, "localhost:" + port).contains(withPort);
    }
}
