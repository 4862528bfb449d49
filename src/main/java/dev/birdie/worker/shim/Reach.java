package dev.birdie.worker.shim;

import java.lang.reflect.Member;

/** What a run may get hold of by reflection. */
public interface Reach {
  /** The loader of the entry's classes. */
  ClassLoader loader();

  boolean admits(Class<?> type);

  boolean admits(Member member);
}
