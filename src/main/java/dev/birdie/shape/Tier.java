package dev.birdie.shape;

import java.util.function.LongFunction;

/**
 * A batch of inputs that no earlier tier held, numbered from 0 to {@code count - 1}.
 *
 * @param covers what this tier and those before it exhaust, such as "every grid up to 4×4"
 */
public record Tier(String covers, long count, LongFunction<String> input) {}
