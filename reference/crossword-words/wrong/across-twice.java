// Assumes as many words down as across.
(String s) -> 2 * (("#" + s + "#").split("  +").length - 1)
