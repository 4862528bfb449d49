package dev.birdie.trim.rewrite;

import dev.birdie.trim.syntax.Node;

/** One way to shorten code; it is shown every node, and offers what it could do there. */
interface Rewrite {
  void visit(Node node, Offers offers);
}
