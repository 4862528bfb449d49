package dev.birdie.worker.rewrite;

import dev.birdie.worker.syntax.Node;

/** One way to shorten code; it is shown every node, and offers what it could do there. */
interface Rewrite {
  void visit(Node node, Offers offers);
}
