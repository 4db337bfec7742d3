package dev.bridgegame.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bridgegame.bridge.*;
import java.math.*;
import java.security.*;
import java.util.concurrent.atomic.*;
import javax.crypto.*;
import javax.crypto.spec.*;

/** Provably fair bridges of one shape. */
public class FairBridge {
    private final int floors;
    private final int doors;
    private final int safeDoors;

    public FairBridge(int floors, int doors, int safeDoors) {
        this.floors = floors;
        this.doors = doors;
        this.safeDoors = safeDoors;
    }

    public static String newServerSeed() {
        return hex(new BigInteger(256, new SecureRandom()));
    }

    /** The house publishes this before the player chooses a seed. */
    public static String commitment(String serverSeed) throws GeneralSecurityException {
        return hex(new BigInteger(1, MessageDigest.getInstance("SHA-256").digest(serverSeed.getBytes(UTF_8))));
    }

    /** The nonce counts the rounds of a server seed, so that no bridge is played twice. */
    public Bridge make(String serverSeed, String clientSeed, long nonce) throws GeneralSecurityException {
        Mac hmac = Mac.getInstance("HmacSHA256");
        hmac.init(new SecretKeySpec(serverSeed.getBytes(UTF_8), "HmacSHA256"));
        AtomicInteger calls = new AtomicInteger();
        BridgeMaker maker = new BridgeMaker(bound -> {
            byte[] hash = hmac.doFinal((clientSeed + ":" + nonce + ":" + calls.getAndIncrement()).getBytes(UTF_8));
            return new BigInteger(1, hash).mod(BigInteger.valueOf(bound)).intValue();
        });
        return maker.makeBridge(floors, doors, safeDoors);
    }

    /** The player's check, once the house has shown its seed. */
    public boolean wasFair(Bridge played, String commitment, String serverSeed, String clientSeed, long nonce)
            throws GeneralSecurityException {
        return commitment(serverSeed).equals(commitment)
                && make(serverSeed, clientSeed, nonce).equals(played);
    }

    private static String hex(BigInteger value) {
        return String.format("%064x", value);
    }

    public static void main(String[] args) throws GeneralSecurityException {
        FairBridge shape = new FairBridge(5, 4, 2);
        String serverSeed = "example"; // A real one is newServerSeed().
        String commitment = commitment(serverSeed);
        Bridge bridge = shape.make(serverSeed, "lucky", 0);
        System.out.println(commitment);
        System.out.println(bridge.layout());
        System.out.println("Fair: " + shape.wasFair(bridge, commitment, serverSeed, "lucky", 0));
    }
}
