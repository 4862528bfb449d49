accepted/least-first:
  model_solution: true
partial/{Three,Four}*.java:
  sample:
    permitted: [AC]
  secret/*-least:
    required: [WA]
