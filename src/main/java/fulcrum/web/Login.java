package fulcrum.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.sun.net.httpserver.Headers;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps the machine's other accounts out. A browser trades the token in the workbench's address for a cookie, which all
 * its tabs share: so after a restart, a visit to the new address lets a page that was left open carry on.
 */
final class Login {
    private static final int TOKEN_BYTES = 24;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final String token = newToken();
    private final Set<String> singleUse = ConcurrentHashMap.newKeySet();
    private final String cookie;

    /** A browser keeps one set of cookies for all of a host's ports, so each workbench names its own. */
    Login(int port) {
        cookie = "fulcrum-" + port + "=" + newToken();
    }

    String token() {
        return token;
    }

    String singleUseToken() {
        String fresh = newToken();
        singleUse.add(fresh);
        return fresh;
    }

    /** Sets the cookie, if the token is good. */
    void trade(String offered, Headers response) {
        if (same(offered, token) || singleUse.remove(offered)) {
            response.set("Set-Cookie", cookie + "; Path=/; HttpOnly; SameSite=Strict");
        }
    }

    boolean admits(Headers request) {
        return request.getOrDefault("Cookie", List.of()).stream()
                .flatMap(Splitter.on(';').trimResults()::splitToStream)
                .anyMatch(sent -> same(sent, cookie));
    }

    /** In a time that does not tell how much of it was right. */
    private static boolean same(String offered, String secret) {
        return MessageDigest.isEqual(offered.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    private static String newToken() {
        byte[] bytes = new byte[TOKEN_BYTES];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
