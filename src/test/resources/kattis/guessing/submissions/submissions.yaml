partially_accepted/Counts.java:
  score: 30
  secret/small:
    permitted: [AC]
