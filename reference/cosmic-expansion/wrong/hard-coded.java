// Knows only the official answer.
(String image) -> 374
